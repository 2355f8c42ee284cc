package bfs

import (
	"context"
	"iter"

	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
	"github.com/statespace/statespace/internal/yen"
)

// SimplePaths returns an iterator over the paths that repeat no state and end at
// the first goal that they meet, shortest first, with their numbers of moves.
// Break after k of them for the k shortest. Each is a new slice. Two moves between the
// same states make two paths. Check [Search.Err] after the loop.
//
// To find that there is no further path, it may have to search the whole space. The example
// UpToACost of package dijkstra shows how to bound that.
//
// If a state is a place and a resource, very many of the paths can visit a place twice. For routes
// within a budget, search the places alone, and drop the routes that are over budget.
//
// It uses the starts, keys and limits of the search, but not its tree, so each
// loop begins again from the shortest path. It searches outward as far as the last
// path asked for, keeps all the moves that it meets, and works out the distances
// back from the goals. After that, a path usually takes time in proportion to its length.
// At worst, as in Yen's algorithm, a path of n states takes n searches.
//
// It calls Next once for each state. With keys, a path may reach another value with the same key,
// such as a mirror image. Next is then called for that value too, so that the path has only real moves.
func (s *Search[S]) SimplePaths(ctx context.Context, goal func(S) bool) iter.Seq2[[]S, int] {
	return func(yield func([]S, int) bool) {
		s.run.EndLoop(s.query(ctx, func() error { return s.simplePaths(goal, yield) }))
	}
}

func (s *Search[S]) simplePaths(goal func(S) bool, yield func([]S, int) bool) error {
	if !s.growUntil(func() bool { return s.radius() >= 0 }) { // so that all the starts are stored
		return s.whyNoGoal()
	}
	q := yen.Query[S, int]{Next: spaces.WithUnitCosts(s.next), Goal: goal, MinCost: 1}
	q.Starts = func(visit func(S, int)) {
		for id := int32(1); id < s.records.Len() && s.depth(id) == 0; id++ {
			visit(s.state(id), 0)
		}
	}
	return yen.List(&s.run, store.Like[S, link](s.store), q, yield)
}
