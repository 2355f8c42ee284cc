package bfs_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestLongChain(t *testing.T) {
	const n = 100_000
	s := bfs.New(bfs.Func(func(i int, visit func(int)) { visit(i + 1) }))
	s.MaxStates = n // nothing past the goal is needed
	s.Start(1)
	last := func(i int) bool { return i == n }
	paths, err := s.AllShortest(background, last)
	st.Equal(t, "error", err, nil)
	st.Equal(t, "count", fmt.Sprint(paths.Count()), "1 <nil>")
	var dists []int
	for _, d := range s.SimplePaths(background, last) {
		dists = append(dists, d)
	}
	st.Equal(t, "simple paths", fmt.Sprint(dists, s.Err()), fmt.Sprint([]int{n - 1}, nil))
}

func TestBidirectionalGrowsTheSmallerSide(t *testing.T) {
	down := bfs.New(bfs.Func(func(n int, visit func(int)) { visit(2 * n); visit(2*n + 1) }))
	up := bfs.New(bfs.Func(func(n int, visit func(int)) {
		if n > 1 {
			visit(n / 2)
		}
	}))
	down.MaxStates = 10
	down.Start(2)
	up.Start(1 << 20)
	path, err := bfs.Bidirectional(background, down, up)
	st.Equal(t, "path", []any{len(path), err}, []any{20, nil})
	down.Start(2)
	up.Start(1 << 20)
	path, err = bfs.Bidirectional(background, up, down)
	st.Equal(t, "the other way round", []any{len(path), err}, []any{20, nil})
	up.Start(3 << 20)
	_, err = bfs.Bidirectional(background, down, up)
	st.Equal(t, "an exhausted side", err, bfs.ErrNoPath)
	st.Panics(t, "two searches", func() { bfs.Bidirectional(background, up, up) })

	wrong := bfs.New(bfs.Func(func(n int, visit func(int)) { visit(n - 1) }))
	wrong.Start(9)
	st.Panics(t, "not the reverse", func() { bfs.Bidirectional(background, down, wrong) })
}

func TestTheFirstSimplePathIsThatOfFind(t *testing.T) {
	for goal := 2; goal < 200; goal++ {
		isGoal := func(n int) bool { return n == goal }
		s := bfs.New(bfs.TryFunc(func(_ context.Context, n int, visit func(int)) error {
			numbers.Next(n, visit)
			return nil
		}))
		s.Start(1)
		s.Find(background, isGoal)
		want := []any{s.Path(goal), s.Stats().Expanded}
		s.Start(1)
		var got []any
		for path := range s.SimplePaths(background, isGoal) {
			got = []any{path, s.Stats().Expanded}
			break
		}
		st.Equal(t, "path and calls of Next", got, want)
	}
}

// With the race detector, this also shows that All does not touch the search.
func TestPathsDoNotCallNextWhereValuesAreEqual(t *testing.T) {
	calls := 0
	s := bfs.NewKeyed(bfs.Func(func(from st.State, visit func(st.State)) {
		calls++
		for range 2 {
			visit(st.WithMove(from.Node()+1, 5))
		}
	}), st.State.Node)
	s.Start(0)
	paths, _ := s.AllShortest(background, st.Is(8))
	listed := make(chan int)
	go func() { listed <- len(slices.Collect(paths.All())) }()
	calls = 0
	s.Start(0)
	s.To(background, 8)
	st.Equal(t, "paths", <-listed, 1<<8)
	st.Equal(t, "calls of Next", int64(calls), s.Stats().Expanded)
}

func TestAllShortestIsQuickWhereStatesHoldTheirHistory(t *testing.T) {
	const turns = 50
	s := bfs.NewKeyed(bfs.Func(func(moves string, visit func(string)) {
		visit(moves + "L")
		visit(moves + "R")
	}), func(moves string) int { return len(moves) })
	s.Start("")
	paths, _ := s.AllShortest(background, func(moves string) bool { return len(moves) == turns })
	st.Equal(t, "calls of Next", s.Stats().Expanded, 2*turns)
	ends := map[string]bool{}
	for path := range paths.All() {
		for i := range turns {
			st.Equal(t, "the state before "+path[i+1], path[i], path[i+1][:i])
		}
		if ends[path[turns]] = true; len(ends) == 20 {
			break
		}
	}
	st.Equal(t, "different paths", len(ends), 20)
}
