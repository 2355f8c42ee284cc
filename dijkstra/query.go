package dijkstra

import (
	"cmp"
	"context"
	"iter"
	"math"

	"github.com/statespace/statespace/internal/run"
)

// Find returns the nearest state that satisfies goal and its cost, or
// [ErrNoPath]. Pass the state to [Search.Path] for the way there.
//
// It tests every state from the starts outward, even those that earlier queries
// have settled. To go on from the last state tested, use [Search.FindNext].
//
// With an Estimate it tests the states in the order in which A* settles them, so the
// answer is sure to be the nearest only if the estimate is for these goals.
func (s *Search[S, C]) Find(ctx context.Context, goal func(S) bool) (S, C, error) {
	return s.findFrom(ctx, 1, goal, &s.untested)
}

// FindNext is like [Search.Find], but goes on after the last state that Find or
// FindNext has tested since Start. Call it again and again to list the goals,
// nearest first, or to resume a search for a goal that was cut short. All its calls
// together test each state once.
func (s *Search[S, C]) FindNext(ctx context.Context, goal func(S) bool) (S, C, error) {
	return s.findFrom(ctx, s.untested, goal, &s.untested)
}

// findFrom tests the settled states in order, from a position on. If it tests any,
// it sets *untested to the position after the last.
func (s *Search[S, C]) findFrom(ctx context.Context, position int32, goal func(S) bool, untested *int32) (S, C, error) {
	var found S
	var dist C
	err := s.query(ctx, func() error {
		c := scan{position, func(id int32) bool { return goal(s.tree.state(id)) }}
		isGoal := s.grow(&c)
		if c.position > position {
			*untested = c.position
		}
		if !isGoal {
			return s.whyNoGoal()
		}
		id := *s.tree.order.At(c.position - 1)
		found, dist = s.tree.state(id), s.tree.label(id).cost
		return nil
	})
	return found, dist, err
}

// To returns the cost of reaching target, or [ErrNoPath].
// It takes O(1) time once target is settled.
func (s *Search[S, C]) To(ctx context.Context, target S) (C, error) {
	var dist C
	err := s.query(ctx, func() error {
		id := s.tree.index.Find(target)
		newest := int32(s.tree.index.Len()) // of the states that target is known not to be
		isTarget := func(settled int32) bool {
			if id == 0 && settled > newest {
				id, newest = s.tree.index.Find(target), int32(s.tree.index.Len())
			}
			return settled == id
		}
		if !s.tree.isSettled(id) && !s.grow(&scan{s.tree.order.Len(), isTarget}) {
			return s.whyNoGoal()
		}
		dist = s.tree.label(id).cost
		return nil
	})
	return dist, err
}

// Run settles every state that can be reached, after which [Search.Dist] and
// [Search.Path] answer for all of them.
func (s *Search[S, C]) Run(ctx context.Context) error {
	return s.query(ctx, func() error {
		s.grow(&scan{position: math.MaxInt32})
		return s.whyIncomplete()
	})
}

// All returns an iterator over the states that can be reached and their costs,
// nearest first. With an Estimate, they come in the order in which A* settles them.
// It always begins at the starts, and searches only as far as the loop goes. An error
// can end the loop early, so check [Search.Err] after it.
func (s *Search[S, C]) All(ctx context.Context) iter.Seq2[S, C] {
	return func(yield func(S, C) bool) {
		s.all(ctx, func(id int32) bool { return yield(s.tree.state(id), s.tree.label(id).cost) })
	}
}

func (s *Search[S, C]) all(ctx context.Context, yield func(id int32) bool) {
	s.run.EndLoop(s.query(ctx, func() error {
		if brokeOff := s.grow(&scan{1, func(id int32) bool { return !yield(id) }}); brokeOff {
			return nil
		}
		return s.whyIncomplete()
	}))
}

// Settled returns an iterator over the states that are settled so far and their
// costs, in the order of [Search.All]. It never searches, so it can show what a
// query that was cut short has found.
func (s *Search[S, C]) Settled() iter.Seq2[S, C] {
	return func(yield func(S, C) bool) {
		s.run.Inspect(func() {
			for position := int32(1); position < s.tree.order.Len(); position++ {
				if id := *s.tree.order.At(position); !yield(s.tree.state(id), s.tree.label(id).cost) {
					return
				}
			}
		})
	}
}

// Err returns the error that cut the last loop over [Search.All], [Search.Within]
// or [Search.SimplePaths] short. It is nil if the loop saw everything or broke off
// by itself.
func (s *Search[S, C]) Err() error {
	return s.run.LoopErr()
}

// Dist returns the cost of the [Search.Path] to a settled state, in O(1) time. It never
// searches: false means only that no query has got that far yet.
func (s *Search[S, C]) Dist(to S) (C, bool) {
	id := s.findSettled(to)
	return s.tree.label(id).cost, id != 0
}

// Path returns a new slice with a cheapest path from a start to a settled
// state, both included, in time proportional to its length. It never searches:
// nil means only that no query has got that far yet.
func (s *Search[S, C]) Path(to S) []S { return s.tree.path(s.findSettled(to)) }

// Parent returns the state before a settled one on its [Search.Path], in O(1) time.
// It never searches, and returns false for a start or a state that is not settled.
func (s *Search[S, C]) Parent(to S) (S, bool) {
	parent := s.tree.way(s.findSettled(to)).parent
	if parent == 0 {
		var none S
		return none, false
	}
	return s.tree.endOf(parent), true
}

// findSettled returns the id of a settled state, or 0.
func (s *Search[S, C]) findSettled(state S) int32 {
	s.run.MustBeStarted()
	if id := s.tree.index.Find(state); s.tree.isSettled(id) {
		return id
	}
	return 0
}

func (s *Search[S, C]) query(ctx context.Context, call func() error) error {
	return s.run.Do(ctx, s.MaxStates, func() error {
		//bundle:optional
		if s.Estimate != nil {
			s.mustHaveReadEstimate()
		}
		s.queried = true
		return call()
	})
}

func (s *Search[S, C]) mustHaveReadEstimate() {
	if !s.queried && s.frontier.estimate == nil {
		run.Misuse("Estimate was set after Start; set it first")
	}
}

// settleMore searches until the order of the settled states has a position, and reports whether it has.
func (s *Search[S, C]) settleMore(position int32) bool {
	return s.grow(&scan{position, func(int32) bool { return true }})
}

// whyIncomplete returns nil if every state that can be reached is settled, and
// otherwise why not. It is for a query to which grow has returned false.
func (s *Search[S, C]) whyIncomplete() error {
	if err := s.run.Err(); err != nil {
		return err
	}
	if settledCount := int(s.tree.order.Len()) - 1; settledCount < s.tree.index.Len() {
		return ErrOverflow
	}
	return nil
}

// whyNoGoal is like whyIncomplete, for a query that has a goal.
func (s *Search[S, C]) whyNoGoal() error { return cmp.Or(s.whyIncomplete(), ErrNoPath) }
