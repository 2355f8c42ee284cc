package dijkstra

import (
	"context"
	"iter"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/yen"
)

// SimplePaths returns an iterator over the paths that repeat no state and end at
// the first goal that they meet, cheapest first, with their costs. Break after k
// of them for the k cheapest. Each is a new slice. Two moves between the same
// states make two paths. Check [Search.Err] after the loop.
//
// To find that there is no further path, it may have to search the whole space. The example
// UpToACost of package dijkstra shows how to bound that.
//
// If a state is a place and a resource, very many of the paths can visit a place twice. For routes
// within a budget, search the places alone, and drop the routes that are over budget.
//
// It uses the starts, keys, limits and Estimate of the search, but not its tree, so each
// loop begins again from the cheapest path. It searches outward as far as the last
// path asked for, keeps all the moves that it meets, and works out the distances
// back from the goals. After that, a path usually takes time in proportion to its length.
// At worst, as in Yen's algorithm, a path of n states takes n searches.
//
// It calls Next once for each state. With keys, a path may reach another value with the same key,
// such as a mirror image. Next is then called for that value too, so that the path has only real moves.
func (s *Search[S, C]) SimplePaths(ctx context.Context, goal func(S) bool) iter.Seq2[[]S, C] {
	s.mustHaveFixedMoves("SimplePaths", "it keeps the moves of each state, and those depend on the cost so far")
	return func(yield func([]S, C) bool) {
		s.run.EndLoop(s.query(ctx, func() error { return s.simplePaths(goal, yield) }))
	}
}

func (s *Search[S, C]) simplePaths(goal func(S) bool, yield func([]S, C) bool) error {
	q := yen.Query[S, C]{Next: s.validMoves, Goal: goal}
	q.Starts = func(visit func(S, C)) {
		for _, start := range s.starts {
			visit(start.state, start.cost)
		}
	}
	if s.frontier.estimate != nil {
		q.Estimate = s.costLeft
	}
	return yen.List(&s.run, s.tree.newTable(), q, yield)
}

// costLeft returns the estimate for a state, made safe to add.
func (s *Search[S, C]) costLeft(state S) C {
	return fixEstimate(&s.run, state, s.frontier.estimate(state))
}

// validMoves is Next without the moves that cost +Inf. An invalid one makes the
// search fail.
func (s *Search[S, C]) validMoves(from S, visit func(S, C)) {
	s.space.Next(from, func(to S, weight C) {
		if !(weight >= 0) {
			s.run.Fail(run.InvalidMove(from, to, weight))
		} else if !cost.IsInf(weight) {
			visit(to, weight)
		}
	})
}
