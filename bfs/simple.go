package bfs

import (
	"context"
	"iter"

	"github.com/statespace/statespace/internal/store"
	"github.com/statespace/statespace/internal/yen"
)

// SimplePaths returns an iterator over the paths that repeat no state and end at
// the first goal that they meet, shortest first, with their numbers of moves.
// Break after k of them for the k shortest. Each is a new slice, and moves count
// as in [Paths]. Check [Search.Err] after the loop.
//
// It uses the starts, keys and limits of the search, but not its tree, and each
// loop begins again from the shortest path. By Yen's algorithm, a path of n
// states costs up to n searches, made only when the next path is asked for. All
// the moves that they reach are kept in memory.
func (s *Search[S]) SimplePaths(ctx context.Context, goal func(S) bool) iter.Seq2[[]S, int] {
	return func(yield func([]S, int) bool) {
		s.run.EndLoop(s.query(ctx, func() error { return s.simplePaths(ctx, goal, yield) }))
	}
}

func (s *Search[S]) simplePaths(ctx context.Context, goal func(S) bool, yield func([]S, int) bool) error {
	for s.radius() < 0 {
		if !s.step() {
			return s.whyNoGoal()
		}
	}
	graph := yen.NewGraph(store.Like(s.store), s.run.Limit(), func(from S, visit func(S, int)) error {
		s.run.CountExpansion()
		s.next(from, func(to S) { visit(to, 1) })
		s.run.MayGoOn()
		return s.run.Err()
	}, goal)
	for id := int32(1); id < s.records.Len() && s.depth(id) == 0; id++ {
		graph.AddStart(s.state(id), 1)
	}
	arcs := Func(func(from int32, visit func(int32)) { graph.Next(from, func(to int32, _ int) { visit(to) }) })
	return graph.List(ctx, NewKeyed(arcs, graph.Key), func(path []S, _ int) bool { return yield(path, len(path)-1) })
}
