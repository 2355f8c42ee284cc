package dijkstra

import (
	"context"
	"errors"
	"iter"
	"math"
	"math/big"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
	"github.com/statespace/statespace/internal/tied"
)

// Paths is all the cheapest paths from the starts to the nearest goals. Each
// call of visit is a move of its own, so two equal moves between the same states
// make two paths. A path may pass one goal on its way to another of equal cost.
//
// It does not depend on the search that made it, and is safe for concurrent use.
// In the running times of its methods, n and m count the states and moves that lie
// on a path.
type Paths[S any, C Cost] struct {
	dist  C
	paths *tied.Paths[S]
}

var (
	errIgnoredRoute = errors.New("statespace: AllShortest needs the cheaper routes that NoReopen has ignored")
	errOverestimate = errors.New("statespace: AllShortest has lost its goal: Estimate overestimates, or Next gave other moves when it was called again")
)

// AllShortest returns every cheapest path to the nearest states that satisfy
// goal, or an error as for [Search.Find]. A query that is cut short returns no paths
// at all. Repeat it, and it goes on with the next state to expand.
//
// With floats, paths tie if only rounding parts their costs: see "Floats and ties" above.
//
// An Estimate must be admissible, apart from rounding, or paths may be missed.
// AllShortest returns an error if it notices that, or if NoReopen has made the search ignore
// a cheaper route.
//
// It settles all states that cost no more than the goal, and then expands them
// once more: O(n + m) time and memory for the n states and m moves reached.
func (s *Search[S, C]) AllShortest(ctx context.Context, goal func(S) bool) (*Paths[S, C], error) {
	s.mustHaveSteps("AllShortest", "a cheapest path may reach a state on its way later than it could")
	end, dist, err := s.findFrom(ctx, 1, goal, new(int32))
	if err != nil {
		return nil, err
	}
	var paths *tied.Paths[S]
	err = s.query(ctx, func() error {
		slack := 0.0
		//bundle:optional
		if cost.IsFloat[C]() {
			slack = s.slackFor(dist)
		}
		s.settleTies(end, dist, slack)
		if s.reopening.wasRefused {
			return errIgnoredRoute
		}
		if s.frontier.estimate != nil && cost.IsFloat[C]() {
			dist = s.cheapestGoal(dist, goal)
		}
		if s.run.Stopped() {
			return s.run.Err()
		}
		paths, err = s.tiedPaths(dist, slack, goal)
		return err
	})
	if err != nil {
		return nil, err
	}
	//bundle:optional
	if s.keyedSpace != nil {
		paths.Aliases = aliasesOf(ctx, s.keyedSpace, s.tree.newTable())
	}
	return &Paths[S, C]{dist, paths}, nil
}

func aliasesOf[S any, C Cost](ctx context.Context, space Space[S, C], table store.Index[S]) *tied.Aliases[S] {
	bind := func(r *run.Run) func(S, func(S, uint64)) {
		var bound spaces.Bound[S, C]
		bound.Bind(space, r)
		return func(from S, visit func(S, uint64)) {
			bound.Next(from, func(to S, step C) { visit(to, cost.Key(max(step, 0))) })
		}
	}
	return &tied.Aliases[S]{Context: context.WithoutCancel(ctx), Table: table, Bind: bind}
}

// slackFor returns the share by which the rounded total of a path may exceed dist although the two tie.
// Such a path has no more moves than there are states within dist.
func (s *Search[S, C]) slackFor(dist C) float64 {
	states := 0
	s.tree.eachSettled(func(id int32) {
		if s.tree.label(id).cost < dist {
			states++
		}
	})
	const most = 1.0 / 64 // a float32 that is off by more tells little
	return min(cost.Slack[C](states), most)
}

// keyWithSlack returns the key of the greatest cost that may tie with c.
func keyWithSlack[C Cost](c C, slack float64) uint64 {
	//bundle:optional
	if cost.IsFloat[C]() {
		return math.Float64bits(float64(c) * (1 + slack))
	}
	return cost.Key(c)
}

// settleTies settles every state that may be on a path as cheap as the one to end.
func (s *Search[S, C]) settleTies(end S, dist C, slack float64) {
	bound, fits := dist, true
	if s.frontier.estimate != nil {
		// The estimate at end is 0, unless it was made for another goal.
		bound, fits = cost.Add(dist, s.costLeft(end))
	}
	lastKey := keyWithSlack(bound, slack)
	for !fits || !s.frontier.IsPast(lastKey) {
		if !s.grow(anyState) {
			return
		}
	}
}

// cheapestGoal returns the cost of the cheapest settled goal, given that of one.
// Rounding in an estimate can make A* find one first that is slightly costlier.
func (s *Search[S, C]) cheapestGoal(dist C, goal func(S) bool) C {
	for position := int32(1); position < s.tree.order.Len() && s.run.MayGoOn(); position++ {
		id := *s.tree.order.At(position)
		if spent := s.tree.label(id).cost; spent < dist && goal(s.tree.state(id)) {
			dist = spent
		}
	}
	return dist
}

// Dist returns the cost of each path, in O(1) time. With floats, it is the least of their rounded sums.
func (p *Paths[S, C]) Dist() C { return p.dist }

// Count returns the number of paths, or [ErrZeroCycle], in O(n + m) additions.
func (p *Paths[S, C]) Count() (*big.Int, error) { return p.paths.Graph.Count() }

// CountMod is like [Paths.Count], but returns the number modulo mod, which must
// be positive, in O(n + m) time.
func (p *Paths[S, C]) CountMod(mod int) (int, error) { return p.paths.Graph.CountMod(mod) }

// States returns a new slice of the states that lie on any of the paths, each
// once and in the order of [Search.All], in O(n) time. It includes the states of
// any cycle of zero cost that a path touches.
func (p *Paths[S, C]) States() []S { return p.paths.States() }

// All returns an iterator over the paths that repeat no state. Each is a new
// slice that holds both ends, and takes time proportional to its length, or
// O(n + m) if there are cycles of zero cost.
//
// With keys, each state is one that Next gave for the state before it, so it carries the payload
// of its own move. For that, All calls Next again where a path reaches a state with another value
// than the search kept for its key. It panics if a [TryFunc] fails then.
func (p *Paths[S, C]) All() iter.Seq[[]S] { return p.paths.List }

// Moves returns an iterator over the moves that lie on any of the paths, as the
// states before and after, in O(n + m) time. All the moves into a state come before
// any move out of it, unless it is on a cycle of zero cost. So one loop can work out any
// quantity over all the paths, such as the greatest score on the way.
//
// With keys, the second state carries the payload of its own move.
func (p *Paths[S, C]) Moves() iter.Seq2[S, S] { return p.paths.Moves }
