package bfs

import (
	"context"
	"iter"

	"github.com/statespace/statespace/internal/store"
	"github.com/statespace/statespace/internal/yen"
)

// SimplePaths returns an iterator over the paths that repeat no state and end at
// the first goal that they meet, shortest first, with their numbers of moves.
// Break after k of them for the k shortest. Each is a new slice. Two moves between the
// same states make two paths. Check [Search.Err] after the loop.
//
// If a state is a place and a counter, a path can still visit a place twice. Skip such
// paths in your loop if you do not want them.
//
// It uses the starts, keys and limits of the search, but not its tree, so each
// loop begins again from the shortest path. It searches outward as far as the last
// path asked for, keeps all the moves that it meets, and works out the distances
// back from the goals. After that, a path usually takes time in proportion to its length.
// At worst, as in Yen's algorithm, a path of n states takes n searches.
//
// It calls Next once for each state, and again only where a path reaches a state with another
// value than the first that had its key.
func (s *Search[S]) SimplePaths(ctx context.Context, goal func(S) bool) iter.Seq2[[]S, int] {
	return func(yield func([]S, int) bool) {
		s.run.EndLoop(s.query(ctx, func() error { return s.simplePaths(goal, yield) }))
	}
}

func (s *Search[S]) simplePaths(goal func(S) bool, yield func([]S, int) bool) error {
	for s.radius() < 0 {
		if !s.step() {
			return s.whyNoGoal()
		}
	}
	var weighted func(S, int)
	plain := func(to S) { weighted(to, 1) }
	graph := yen.NewGraph(&s.run, store.Like(s.store), func(from S, visit func(S, int)) {
		weighted = visit
		s.next(from, plain)
	}, goal)
	for id := int32(1); id < s.records.Len() && s.depth(id) == 0; id++ {
		graph.AddStart(s.state(id), 1)
	}
	nodes := New(TryFunc(func(_ context.Context, node int32, visit func(int32)) error {
		return graph.Next(node, func(to int32, _ int) { visit(to) })
	}))
	return graph.List(nodes, nil, func(path []S, _ int) bool { return yield(path, len(path)-1) })
}
