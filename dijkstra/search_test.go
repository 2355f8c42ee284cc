package dijkstra_test

import (
	"context"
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

// Costs for random graphs. Small ones tie, and huge ones overflow.
func free(r *rand.Rand) int  { return r.IntN(5) / 4 }
func small(r *rand.Rand) int { return r.IntN(4) }
func wide(r *rand.Rand) int  { return r.IntN(1 << (1 + r.IntN(bits.UintSize-14))) }
func huge(r *rand.Rand) int  { return r.Int() >> r.IntN(4) }

func TestModel(t *testing.T) {
	t.Run("small", func(t *testing.T) { st.Model(t, subject, small, false) })
	t.Run("wide", func(t *testing.T) { st.Model(t, subject, wide, false) })
	t.Run("huge", func(t *testing.T) { st.Model(t, subject, huge, false) })
}

func TestModelWithEstimate(t *testing.T) {
	t.Run("small", func(t *testing.T) { st.Model(t, subject, small, true) })
	t.Run("wide", func(t *testing.T) { st.Model(t, subject, wide, true) })
	t.Run("huge", func(t *testing.T) { st.Model(t, subject, huge, true) })
}

func TestRoutes(t *testing.T) {
	for _, estimates := range []bool{false, true} {
		t.Run("free", func(t *testing.T) { st.Routes(t, subject, free, estimates) })
		t.Run("small", func(t *testing.T) { st.Routes(t, subject, small, estimates) })
		t.Run("huge", func(t *testing.T) { st.Routes(t, subject, huge, estimates) })
	}
}

func TestStops(t *testing.T) {
	t.Run("plain", func(t *testing.T) { st.Stops(t, subject, small, false) })
	t.Run("estimate", func(t *testing.T) { st.Stops(t, subject, small, true) })
}

func TestMeetings(t *testing.T)  { st.Meetings(t, subject, free) }
func TestContracts(t *testing.T) { st.Contracts(t, subject) }

func TestZeroSearch(t *testing.T) {
	var s dijkstra.Search[int, int]
	st.Panics(t, "must come from New", func() { s.Start(0) })
	st.Equal(t, "Stats", s.Stats(), dijkstra.Stats{})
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
