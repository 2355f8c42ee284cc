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
// of them for the k cheapest. Each is a new slice, and each call of visit is a
// move of its own. Check [Search.Err] after the loop.
//
// It uses the starts, keys, limits and Estimate of the search, but not its tree,
// and each loop begins again from the cheapest path. By Yen's algorithm, a path
// of n states costs up to n searches, made only when the next path is asked for.
// All the moves that they reach are kept in memory.
func (s *Search[S, C]) SimplePaths(ctx context.Context, goal func(S) bool) iter.Seq2[[]S, C] {
	return func(yield func([]S, C) bool) {
		s.run.EndLoop(s.query(ctx, func() error { return s.simplePaths(ctx, goal, yield) }))
	}
}

func (s *Search[S, C]) simplePaths(ctx context.Context, goal func(S) bool, yield func([]S, C) bool) error {
	graph := yen.NewGraph(s.tree.newTable(), s.run.Limit(), func(from S, visit func(S, C)) error {
		s.run.CountExpansion()
		s.next(from, func(to S, step C) {
			if !(step >= 0) {
				s.run.Fail(run.InvalidMove(from, to, step))
			} else if !cost.IsInf(step) {
				visit(to, step)
			}
		})
		s.run.MayGoOn()
		return s.run.Err()
	}, goal)
	for _, start := range s.starts {
		graph.AddStart(start.state, start.cost)
	}
	arcs := NewKeyed(graph, graph.Key)
	if s.astar.isOn() {
		arcs.Estimate = func(arc int32) (left C) {
			if arc != 0 {
				left = s.costLeft(graph.State(arc))
			}
			return left
		}
	}
	err := graph.List(ctx, arcs, yield)
	if s.run.HasError() {
		return s.run.Err()
	}
	return err
}
