package dijkstra_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func rough(r *rand.Rand) float64 { return r.Float64() * []float64{1, 1e18, math.MaxFloat64}[r.IntN(3)] }

func quarters(r *rand.Rand) float64 {
	if r.IntN(10) == 0 {
		return math.Inf(1)
	}
	return float64(r.IntN(12)) / 4
}

func TestModelOnFloats(t *testing.T) {
	t.Run("rough", func(t *testing.T) { st.Model(t, subject, rough, false) })
	for _, estimates := range []bool{false, true} {
		t.Run("quarters", func(t *testing.T) { st.Model(t, subject, quarters, estimates) })
		t.Run("routes", func(t *testing.T) { st.Routes(t, subject, quarters, estimates) })
	}
}

// Batches and limits must not change which invalid cost is met, nor when. A dense
// search without a limit has neither, so it is the model.
func TestInvalidCostsInBatches(t *testing.T) {
	st.Shrink(t)
	r := rand.New(rand.NewPCG(1, 2))
	costs := func(r *rand.Rand) float64 {
		return []float64{-1, -1e-30, math.NaN(), float64(r.IntN(9)), r.Float64()}[min(r.IntN(60), 3+r.IntN(2))]
	}
	failures := 0
	for range st.Rounds(100) {
		g := st.RandomGraph(r, 40, costs)
		target := st.State(r.IntN(g.Size))
		ask := func(kind st.Kind, limit int) string {
			s := subject(st.Spec[float64]{Kind: kind, Size: g.Size, Next: g.Next(st.Hashed)})
			s.Start(0)
			for *s.MaxStates = limit; ; *s.MaxStates += 2 {
				if d, err := s.To(background, target); err != dijkstra.ErrLimit || *s.MaxStates > g.Size {
					return fmt.Sprint(d, err)
				}
			}
		}
		want := ask(st.Dense, 0)
		for _, kind := range []st.Kind{st.Hashed, st.Keyed, st.FloatKeyed, st.Dense} {
			st.Equal(t, fmt.Sprint(kind, g), []string{ask(kind, 0), ask(kind, 1)}, []string{want, want})
		}
		if strings.Contains(want, "invalid") {
			failures++
		}
	}
	if failures < st.Rounds(10) {
		t.Errorf("only %d searches met an invalid cost", failures)
	}
}

func TestInfiniteCostIsNoMove(t *testing.T) {
	st.Shrink(t)
	const n = 10
	for _, kind := range st.Kinds {
		s := subject(st.Spec[float64]{Kind: kind, Size: 2 * n, Next: func(s st.State, visit func(st.State, float64)) {
			visit(st.State((s.Node()+1)%n), 1)
			visit(st.State(s.Node()+n), math.Inf(1))
		}})
		s.Start(0)
		s.AddStart(st.State(n), math.Inf(1))
		err := s.Run(background)
		_, stored := s.Stats()
		st.Equal(t, string(kind), []any{err, stored}, []any{nil, n})
		for path := range s.SimplePaths(background, st.Is(n)) {
			t.Errorf("%s: the path %v", kind, path)
		}
		st.Equal(t, "SimplePaths", s.Err(), nil)
	}
}

// While A* has states reopened, Dist must be exactly what the Path adds up to. It is
// asked from inside Next, on graphs large enough for the kept steps to grow.
func TestDistIsTheCostOfPathWithFloats(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		g := st.RandomGraph(r, 150, (*rand.Rand).Float64)
		g.Edges = append(g.Edges, g.Reverse().Edges...)
		var s *dijkstra.Search[st.State, float64]
		s = dijkstra.NewKeyed(dijkstra.Func(func(from st.State, visit func(st.State, float64)) {
			for state, dist := range s.Settled() {
				total := 0.0
				for _, to := range s.Path(state)[1:] {
					total += g.Edges[to.Move()-1].Cost
				}
				if total != dist {
					t.Fatalf("the path to %v costs %v, and Dist is %v", state, total, dist)
				}
			}
			g.Next(st.Keyed)(from, visit)
		}), st.Spec[float64]{}.LongNode)
		guess := r.Perm(g.Size)
		s.Estimate = func(s st.State) float64 { return float64(guess[s.Node()] % 3) }
		s.Start(0)
		st.Equal(t, "Run", s.Run(background), nil)
	}
}

const planeWidth = 1 << 12

func cellAt(p image.Point) st.State {
	return st.State((p.X+planeWidth/2)*planeWidth + p.Y + planeWidth/2)
}

// octileSearch returns a started search on an open plane, with straight moves that
// cost 1 and diagonal ones that cost √2. Kind 0 has no estimate, and the others
// have the usual ways to write it.
func octileSearch(goal image.Point, kind int) *dijkstra.Search[st.State, float32] {
	s := dijkstra.New(dijkstra.Func(func(c st.State, visit func(st.State, float32)) {
		for _, d := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			visit(c+st.State(d.X*planeWidth+d.Y), []float32{1, math.Sqrt2}[d.X*d.X*d.Y*d.Y])
		}
	}))
	if kind > 0 {
		s.Estimate = func(cell st.State) float32 {
			c := image.Pt(int(cell)/planeWidth, int(cell)%planeWidth).Sub(image.Pt(planeWidth/2, planeWidth/2))
			dx, dy := float32(max(c.X-goal.X, goal.X-c.X)), float32(max(c.Y-goal.Y, goal.Y-c.Y))
			long, short := max(dx, dy), min(dx, dy)
			return []float32{long + (math.Sqrt2-1)*short, long - short + math.Sqrt2*short, dx + dy + (math.Sqrt2-2)*short}[kind-1]
		}
	}
	s.Start(cellAt(image.Point{}))
	return s
}

func TestAllShortestWithARoundedEstimate(t *testing.T) {
	size := 20
	if st.IsLong() {
		size = 40
	}
	for x := range size {
		for y := range x + 1 {
			goal := image.Pt(x, y)
			var answers [4]string
			for kind := range answers {
				paths, err := octileSearch(goal, kind).AllShortest(background, func(c st.State) bool { return c == cellAt(goal) })
				st.Equal(t, "error", err, nil)
				count, err := paths.Count()
				states := paths.States()
				slices.Sort(states)
				answers[kind] = fmt.Sprint(paths.Dist(), count, err, states)
				st.Equal(t, fmt.Sprint(goal, kind), answers[kind], answers[0])
			}
		}
	}
}

func TestRoundedEstimateCausesNoExplosion(t *testing.T) {
	goals := []image.Point{{24, 12}, {13, 3}, {37, 36}, {90, 1}, {70, 40}}
	if st.IsLong() {
		goals = append(goals, image.Pt(300, 170))
	}
	for _, goal := range goals {
		isGoal := func(c st.State) bool { return c == cellAt(goal) }
		want := float64(goal.X) + (math.Sqrt2-1)*float64(goal.Y)
		area := (goal.X - goal.Y + 1) * (goal.Y + 1) // of the cells on shortest paths
		for kind := 1; kind <= 3; kind++ {
			check := func(query string, s *dijkstra.Search[st.State, float32], got float32, err error, most int) {
				if err != nil || math.Abs(float64(got)/want-1) > 1e-5 || s.Stats().Expanded > int64(most) {
					t.Errorf("%s to %v with estimate %d: %v, %v after %d expansions", query, goal, kind, got, err, s.Stats().Expanded)
				}
			}
			s := octileSearch(goal, kind)
			s.Progress = func(stats dijkstra.Stats) {
				if stats.Expanded > 1e6 {
					t.Fatalf("a million expansions to %v with estimate %d", goal, kind)
				}
			}
			_, got, err := s.IDAStar(background, isGoal)
			check("IDAStar", s, got, err, 3*goal.X)

			s.Start(cellAt(image.Point{}))
			got, err = s.To(background, cellAt(goal))
			check("To", s, got, err, 4*area)

			s.Start(cellAt(image.Point{}))
			listed := 0
			for _, got = range s.SimplePaths(background, isGoal) {
				listed++
				if listed == 3 {
					break
				}
			}
			check("SimplePaths", s, got, s.Err(), 4*area)
		}
	}
}

func TestTiesInFloat32(t *testing.T) {
	st.Long(t)
	allOctilePaths[float32](t)
	againstDecimals[float32](t)
	withinAgainstDecimals[float32](t)
	st.Equal(t, "tenths", []int{movesWithin(line[float32](0.1), 1000), movesWithin(line[float32](0.01), 100)}, []int{10_000, 10_000})
	st.Equal(t, "a long route", countTies(slices.Repeat([]float32{0.01}, 10_000), []float32{100}, []float32{100.001}), 2)
}

func TestSimplePathsWithRounding(t *testing.T) {
	st.SimpleRoutes(t, subject, func(r *rand.Rand) float64 { return float64(1+r.IntN(9)) / 10 })
}
