package dijkstra_test

import (
	"context"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

var background = context.Background()

func subject[C dijkstra.Cost](spec st.Spec[C]) st.Subject[st.State, C] {
	space := spaceOf(spec.Next, spec.Fail)
	switch spec.Kind {
	case st.Hashed:
		return expose(dijkstra.New(space))
	case st.Keyed:
		return expose(dijkstra.NewKeyed(space, spec.LongNode))
	case st.FloatKeyed:
		return expose(dijkstra.NewKeyed(space, spec.FloatNode))
	case st.Dense:
		return expose(dijkstra.NewDense(space, spec.Size, spec.Node))
	}
	return expose(dijkstra.NewInts(space, spec.Size))
}

func spaceOf[S any, C dijkstra.Cost](next func(S, func(S, C)), fail func(context.Context) error) dijkstra.Space[S, C] {
	if fail == nil {
		return dijkstra.Func(next)
	}
	return dijkstra.TryFunc(func(ctx context.Context, s S, visit func(S, C)) error {
		next(s, visit)
		return fail(ctx)
	})
}

func expose[S any, C dijkstra.Cost](s *dijkstra.Search[S, C]) st.Subject[S, C] {
	return st.Subject[S, C]{
		Search:     s,
		MaxStates:  &s.MaxStates,
		Stats:      func() (int64, int) { return s.Stats().Expanded, s.Stats().Stored },
		OnProgress: func(f func(int64, int)) { s.Progress = func(n dijkstra.Stats) { f(n.Expanded, n.Stored) } },
		Estimate:   &s.Estimate,
		AddStart:   s.AddStart,
		IDAStar:    s.IDAStar,
		AllShortest: func(ctx context.Context, goal func(S) bool) (st.Paths[S, C], error) {
			return s.AllShortest(ctx, goal)
		},
		Bidirectional: func(ctx context.Context, backward st.Search[S, C]) ([]S, C, error) {
			return dijkstra.Bidirectional(ctx, s, backward.(*dijkstra.Search[S, C]))
		},
	}
}

// Each pair of a state type and a cost type takes seconds to compile, so the tests keep to few.
//
// Costs for random graphs. Small ones tie, narrow and huge ones overflow, and
// sums of quarters are exact.
func free(r *rand.Rand) int      { return r.IntN(5) / 4 }
func small(r *rand.Rand) int     { return r.IntN(4) }
func narrow(r *rand.Rand) uint8  { return uint8(r.IntN(140)) }
func wide(r *rand.Rand) int      { return r.IntN(1 << (1 + r.IntN(bits.UintSize-14))) }
func huge(r *rand.Rand) int      { return r.Int() >> r.IntN(4) }
func rough(r *rand.Rand) float64 { return r.Float64() * []float64{1, 1e18, math.MaxFloat64}[r.IntN(3)] }
func quarters(r *rand.Rand) float64 {
	if r.IntN(10) == 0 {
		return math.Inf(1)
	}
	return float64(r.IntN(12)) / 4
}

func TestModel(t *testing.T) {
	t.Run("small", func(t *testing.T) { st.Model(t, subject, small, false) })
	t.Run("narrow", func(t *testing.T) { st.Model(t, subject, narrow, false) })
	t.Run("wide", func(t *testing.T) { st.Model(t, subject, wide, false) })
	t.Run("huge", func(t *testing.T) { st.Model(t, subject, huge, false) })
	t.Run("rough", func(t *testing.T) { st.Model(t, subject, rough, false) })
	t.Run("quarters", func(t *testing.T) { st.Model(t, subject, quarters, false) })
}

func TestModelWithEstimate(t *testing.T) {
	t.Run("small", func(t *testing.T) { st.Model(t, subject, small, true) })
	t.Run("narrow", func(t *testing.T) { st.Model(t, subject, narrow, true) })
	t.Run("wide", func(t *testing.T) { st.Model(t, subject, wide, true) })
	t.Run("huge", func(t *testing.T) { st.Model(t, subject, huge, true) })
	t.Run("quarters", func(t *testing.T) { st.Model(t, subject, quarters, true) })
}

func TestRoutes(t *testing.T) {
	for _, estimates := range []bool{false, true} {
		t.Run("free", func(t *testing.T) { st.Routes(t, subject, free, estimates) })
		t.Run("small", func(t *testing.T) { st.Routes(t, subject, small, estimates) })
		t.Run("narrow", func(t *testing.T) { st.Routes(t, subject, narrow, estimates) })
		t.Run("quarters", func(t *testing.T) { st.Routes(t, subject, quarters, estimates) })
	}
}

func TestStops(t *testing.T) {
	t.Run("plain", func(t *testing.T) { st.Stops(t, subject, small, false) })
	t.Run("estimate", func(t *testing.T) { st.Stops(t, subject, small, true) })
}

func TestMeetings(t *testing.T)  { st.Meetings(t, subject, free) }
func TestContracts(t *testing.T) { st.Contracts(t, subject) }

func TestStartLetsGoOfStates(t *testing.T) {
	st.Shrink(t)
	type space = dijkstra.Space[st.Parcel, int]
	type search = dijkstra.Search[st.Parcel, int]
	for name, newSearch := range map[string]func(space) *search{
		"hashed": dijkstra.New[st.Parcel, int],
		"keyed":  func(s space) *search { return dijkstra.NewKeyed(s, st.ParcelPayload) },
		"dense":  func(s space) *search { return dijkstra.NewDense(s, st.Parcels, st.ParcelNode) },
	} {
		wild := func(p st.Parcel) int { return []int{0, 900, math.MaxInt}[p.Node%11/5] }
		t.Run(name+" FuncAt", func(t *testing.T) {
			st.Release(t, func(next func(st.Parcel, func(st.Parcel, int))) st.Subject[st.Parcel, int] {
				return expose(newSearch(dijkstra.FuncAt(func(p st.Parcel, at int, visit func(st.Parcel, int)) {
					next(p, func(to st.Parcel, step int) { visit(to, at+step) })
				})))
			})
		})
		for _, estimate := range []func(st.Parcel) int{nil, wild} {
			t.Run(name, func(t *testing.T) {
				st.Release(t, func(next func(st.Parcel, func(st.Parcel, int))) st.Subject[st.Parcel, int] {
					s := newSearch(dijkstra.Func(next))
					s.Estimate = estimate
					return expose(s)
				})
			})
		}
	}
}

func TestZeroSearch(t *testing.T) {
	var s dijkstra.Search[int, int]
	st.Panics(t, "must come from New", func() { s.Start(0) })
	st.Equal(t, "Stats", s.Stats(), dijkstra.Stats{})
}

func TestFloatStates(t *testing.T) {
	halving := dijkstra.Func(func(x float64, visit func(float64, int)) {
		visit(x/2, 3)
		visit(x-1, 1)
	})
	path, cost, err := dijkstra.ShortestPath(halving, 3, func(x float64) bool { return x == 0.25 })
	st.Equal(t, "path", fmt.Sprint(path, cost, err), "[3 1.5 0.5 0.25] 7 <nil>")
	var moves []float64
	halving.Next(3, func(x float64, _ int) { moves = append(moves, x) })
	st.Equal(t, "moves", moves, []float64{1.5, 2})
}

func TestErrorsAreThoseOfBFS(t *testing.T) {
	st.Equal(t, "errors", []error{dijkstra.ErrNoPath, dijkstra.ErrLimit}, []error{bfs.ErrNoPath, bfs.ErrLimit})
}

func TestRestartedLoopAllocatesNothing(t *testing.T) {
	s := dijkstra.New(dijkstra.Func(func(n int, visit func(int, int)) {
		visit((n+1)%1000, 2)
		visit((n+2)%1000, 5)
	}))
	for _, s.Estimate = range []func(int) int{nil, func(n int) int { return n % 7 }} {
		count := 0
		allocs := testing.AllocsPerRun(1, func() {
			s.Start(0)
			s.AddStart(5, 3)
			count = 0
			for range s.All(background) {
				count++
			}
		})
		st.Equal(t, "allocations and states", []any{allocs, count}, []any{0.0, 1000})
	}
}

// numbers is an endless space.
var numbers = dijkstra.Func(func(n int, visit func(int, int)) {
	visit(n+1, 1)
	visit(n*2, 3)
})
