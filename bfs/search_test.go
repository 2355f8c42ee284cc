package bfs_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

var background = context.Background()

func unit(*rand.Rand) int { return 1 }

func subject(spec st.Spec[int]) st.Subject[st.State, int] {
	return subjectOn(withoutCosts(spec.Next, spec.Fail), spec)
}

func subjectOn(space bfs.Space[st.State], spec st.Spec[int]) st.Subject[st.State, int] {
	switch spec.Kind {
	case st.Hashed:
		return expose(bfs.New(space))
	case st.Keyed:
		return expose(bfs.NewKeyed(space, spec.LongNode))
	case st.FloatKeyed:
		return expose(bfs.NewKeyed(space, spec.FloatNode))
	case st.Dense:
		return expose(bfs.NewDense(space, spec.Size, spec.Node))
	}
	return expose(bfs.NewInts(space, spec.Size))
}

// withoutCosts allocates nothing for each state, and is therefore for one goroutine only.
func withoutCosts[S any](next func(S, func(S, int)), fail func(context.Context) error) bfs.Space[S] {
	var plain func(S)
	weighted := func(to S, _ int) { plain(to) }
	space := bfs.Func(func(s S, visit func(S)) {
		plain = visit
		next(s, weighted)
	})
	if fail == nil {
		return space
	}
	return bfs.TryFunc(func(ctx context.Context, s S, visit func(S)) error {
		space.Next(s, visit)
		return fail(ctx)
	})
}

func expose[S any](s *bfs.Search[S]) st.Subject[S, int] {
	return st.Subject[S, int]{
		Search:     s,
		MaxStates:  &s.MaxStates,
		Stats:      func() (int64, int) { return s.Stats().Expanded, s.Stats().Stored },
		OnProgress: func(f func(int64, int)) { s.Progress = func(n bfs.Stats) { f(n.Expanded, n.Stored) } },
		AllShortest: func(ctx context.Context, goal func(S) bool) (st.Paths[S, int], error) {
			return s.AllShortest(ctx, goal)
		},
		Bidirectional: func(ctx context.Context, backward st.Search[S, int]) ([]S, int, error) {
			path, err := bfs.Bidirectional(ctx, s, backward.(*bfs.Search[S]))
			return path, max(len(path)-1, 0), err
		},
	}
}

func TestModel(t *testing.T)     { st.Model(t, subject, unit, false) }
func TestRoutes(t *testing.T)    { st.Routes(t, subject, unit, false) }
func TestMeetings(t *testing.T)  { st.Meetings(t, subject, unit) }
func TestStops(t *testing.T)     { st.Stops(t, subject, unit, false) }
func TestContracts(t *testing.T) { st.Contracts(t, subject) }

func TestRestartedLoopAllocatesNothing(t *testing.T) {
	s := bfs.New(bfs.Func(func(n int, visit func(int)) { visit((n + 1) % 1000) }))
	sum := 0
	allocs := testing.AllocsPerRun(1, func() {
		s.Start(0)
		sum = 0
		for _, d := range s.All(background) {
			sum += d
		}
	})
	st.Equal(t, "allocations and sum", []any{allocs, sum}, []any{0.0, 999 * 1000 / 2})
}

func TestFirstVisitWinsTies(t *testing.T) {
	moves := map[string][]string{"S": {"B", "A"}, "A": {"T"}, "B": {"T"}}
	space := bfs.Func(func(s string, visit func(string)) {
		for _, to := range moves[s] {
			visit(to)
		}
	})
	path, err := bfs.ShortestPath(space, "S", func(s string) bool { return s == "T" })
	st.Equal(t, "path", []any{path, err}, []any{[]string{"S", "B", "T"}, nil})
	path, err = bfs.ShortestPath(space, "A", func(s string) bool { return s == "S" })
	st.Equal(t, "no path", []any{path, err}, []any{[]string(nil), bfs.ErrNoPath})
}

func TestZeroSearchPanics(t *testing.T) {
	st.Panics(t, "must come from New", func() { new(bfs.Search[int]).Start(0) })
	st.Panics(t, "before Start", func() { new(bfs.Search[int]).Run(background) })
	st.Equal(t, "Stats", new(bfs.Search[int]).Stats(), bfs.Stats{})
}

func TestNextOfATryFunc(t *testing.T) {
	space := bfs.TryFunc(func(_ context.Context, n int, visit func(int)) error {
		visit(n + 1)
		return map[int]error{1: errors.New("down")}[n]
	})
	var got []int
	space.Next(0, func(n int) { got = append(got, n) })
	st.Equal(t, "moves", got, []int{1})
	st.Panics(t, "down", func() { space.Next(1, func(int) {}) })
}

// numbers is an endless space.
var numbers = bfs.Func(func(n int, visit func(int)) {
	visit(n + 1)
	visit(n * 2)
})
