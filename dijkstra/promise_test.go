package dijkstra_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

// A Next that ranges over a map gives its moves in another order each time.
func TestTheOrderOfMovesOnlyBreaksTies(t *testing.T) {
	eachGraph(func(r *rand.Rand, g st.Graph[int], goal int) {
		kind := st.Kinds[r.IntN(len(st.Kinds))]
		estimate := []func(st.State) int{nil, st.RandomEstimate(r, g, []int{goal}, false)}[r.IntN(2)]
		answers := func(shuffles bool) (all []any) {
			newSearch := func(g st.Graph[int], start int, estimate func(st.State) int) st.Subject[st.State, int] {
				s := subject(st.Spec[int]{Kind: kind, Size: g.Size, Next: func(from st.State, visit func(st.State, int)) {
					var moves []func()
					g.Next(kind)(from, func(to st.State, cost int) { moves = append(moves, func() { visit(to, cost) }) })
					if shuffles {
						r.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
					}
					for _, move := range moves {
						move()
					}
				}})
				*s.Estimate = estimate
				s.Start(st.State(start))
				return s
			}
			s := newSearch(g, 0, estimate)
			dist, err := s.To(background, st.State(goal))
			total, isLegal := g.PathCost(kind, map[int]int{0: 0}, s.Path(st.State(goal)))
			all = append(all, dist, err, total, isLegal)
			if paths, err := s.AllShortest(background, st.Is(goal)); err == nil {
				all = append(all, fmt.Sprint(paths.Count()), slices.Sorted(slices.Values(st.Nodes(paths.States()))))
			}
			var routes []string
			for path, cost := range s.SimplePaths(background, st.Is(goal)) {
				routes = append(routes, fmt.Sprint(cost, st.Nodes(path)))
			}
			_, deepened, _ := s.IDAStar(background, st.Is(goal))
			_, met, _ := newSearch(g, 0, nil).Bidirectional(background, newSearch(g.Reverse(), goal, nil).Search)
			return append(all, slices.Sorted(slices.Values(routes)), deepened, met)
		}
		st.Equal(t, fmt.Sprint(kind, g), answers(true), answers(false))
	})
}

// The model test lowers the size at which batches begin. This one passes the real size.
func TestNextIsCalledInOrderInALargeSearch(t *testing.T) {
	const n = 530
	for _, estimate := range []func(image.Point) int{nil, func(p image.Point) int { return 2*n - p.X - p.Y }} {
		var calls []image.Point
		grid := weightedGrid(n)
		s := dijkstra.New(dijkstra.Func(func(p image.Point, visit func(image.Point, int)) {
			calls = append(calls, p)
			grid.Next(p, visit)
		}))
		s.Estimate = estimate
		s.Start(image.Point{})
		err := dijkstra.ErrLimit
		for err == dijkstra.ErrLimit && s.MaxStates < 2*n*n {
			s.MaxStates += 9001
			err = s.Run(background)
		}
		st.Equal(t, "Run", err, nil)
		var settled []image.Point
		for p := range s.Settled() {
			settled = append(settled, p)
		}
		st.Equal(t, "calls", []any{len(calls), slices.Equal(calls, settled)}, []any{n * n, true})
	}
}
