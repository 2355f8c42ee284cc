package dijkstra_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestFuncAtAgainstBruteForce(t *testing.T) {
	rules := map[string]func(at, cost float64) float64{
		"timetable":  func(at, cost float64) float64 { return math.Ceil(at/(cost+1))*(cost+1) + cost },
		"bottleneck": func(at, cost float64) float64 { return max(at, cost/10) },
		"interest":   func(at, cost float64) float64 { return at*1.1 + cost },
	}
	for _, name := range slices.Sorted(maps.Keys(rules)) {
		t.Run(name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(1, 2))
			for round := range 1000 {
				if round == 500 {
					st.Shrink(t)
				}
				checkFuncAt(t, r, rules[name])
			}
		})
	}
}

func checkFuncAt(t *testing.T, r *rand.Rand, rule func(at, cost float64) float64) {
	g := st.RandomGraph(r, 9, func(r *rand.Rand) float64 { return float64(r.IntN(9)) })
	begin, target := float64(r.IntN(3)), st.State(r.IntN(g.Size))
	earliest := func(from int, at float64) map[int]float64 {
		best := map[int]float64{from: at}
		for range g.Size {
			for _, e := range g.Edges {
				at, reached := best[e.From]
				if old, known := best[e.To]; reached && (!known || rule(at, e.Cost) < old) {
					best[e.To] = rule(at, e.Cost)
				}
			}
		}
		return best
	}
	arrival := func(path []st.State) float64 {
		at := begin
		for i, s := range path[1:] {
			e := g.Edges[s.Move()-1]
			st.Equal(t, "a move", [2]int{e.From, e.To}, [2]int{path[i].Node(), s.Node()})
			at = rule(at, e.Cost)
		}
		return at
	}
	space := dijkstra.FuncAt(func(s st.State, at float64, visit func(st.State, float64)) {
		g.Next(st.Keyed)(s, func(to st.State, cost float64) { visit(to, rule(at, cost)) })
	})
	var spec st.Spec[float64]
	s := dijkstra.NewKeyed(space, spec.LongNode)
	if r.IntN(2) == 0 {
		s = dijkstra.NewDense(space, g.Size, spec.Node)
	}
	best := earliest(0, begin)
	want, exists := best[target.Node()]
	if r.IntN(2) == 0 { // an inconsistent estimate that is low enough along the best paths
		guess := map[int]float64{}
		for node := range g.Size {
			guess[node] = math.Floor(r.Float64() * (want - best[node]))
		}
		s.Estimate = func(s st.State) float64 { return guess[s.Node()] }
	}
	s.Start()
	s.AddStart(st.State(0), begin)

	got, err := 0.0, dijkstra.ErrLimit
	for s.MaxStates = 1; err == dijkstra.ErrLimit && s.MaxStates <= g.Size; s.MaxStates++ {
		got, err = s.To(background, target)
		for state, dist := range s.Settled() {
			if at := arrival(s.Path(state)); dist != at {
				t.Fatalf("Dist to %v is %v, but its path arrives at %v", state, dist, at)
			}
		}
	}
	s.MaxStates = 0
	path, total, idaErr := s.IDAStar(background, st.Is(target.Node()))
	st.Equal(t, fmt.Sprint("To and IDAStar on ", g), []any{got, err == nil, idaErr}, []any{want, exists, err})
	if exists {
		st.Equal(t, "arrivals", []any{arrival(s.Path(target)), arrival(path), math.Abs(total-want) < 1e-9}, []any{want, total, true})
	}
	st.Equal(t, "Run", s.Run(background), nil)
	for state, dist := range s.Settled() {
		st.Equal(t, "after Run", []float64{dist, arrival(s.Path(state))}, []float64{best[state.Node()], dist})
	}
}
