package dijkstra

import (
	"context"
	"iter"
)

// Find returns the nearest state that satisfies goal and its cost, or
// [ErrNoPath]. Pass the state to [Search.Path] for the way there.
//
// It tests every state from the starts outward, those that earlier queries
// settled included. With an Estimate it takes them in the order of [Search.All],
// so the answer is the nearest only if the estimate is for these goals.
func (s *Search[S, C]) Find(ctx context.Context, goal func(S) bool) (S, C, error) {
	var found S
	id, err := s.walk(ctx, func(id int32) bool { return !goal(*s.tree.States.At(id)) })
	if err == nil {
		found = *s.tree.States.At(id)
	}
	return found, s.dist(id), err
}

// To returns the cost of reaching target, or [ErrNoPath].
// It takes O(1) time once target is settled, like [Search.Dist].
func (s *Search[S, C]) To(ctx context.Context, target S) (C, error) {
	var id int32
	err := s.query(ctx, func() (err error) {
		for stored := int32(0); err == nil; err = s.grow() {
			if id == 0 && stored != s.tree.Links.Len() {
				id, stored = s.tree.Find(target), s.tree.Links.Len()
			}
			if s.status[id] >= settled {
				return nil
			}
		}
		id = 0
		return err
	})
	return s.dist(id), err
}

// Run settles every state that can be reached, after which [Search.Dist] and
// [Search.Path] answer for all of them.
func (s *Search[S, C]) Run(ctx context.Context) error {
	return complete(s.query(ctx, func() (err error) {
		for err == nil {
			err = s.grow()
		}
		return err
	}))
}

// All returns an iterator over the states that can be reached and their costs,
// nearest first; with an Estimate, in the order that A* settles them. It always
// begins at the starts, and searches only as far as the loop goes. An error can
// end the loop early, so check [Search.Err] after it.
func (s *Search[S, C]) All(ctx context.Context) iter.Seq2[S, C] {
	return func(yield func(S, C) bool) { s.all(ctx, yield) }
}

func (s *Search[S, C]) all(ctx context.Context, yield func(S, C) bool) {
	_, err := s.walk(ctx, func(id int32) bool { return yield(*s.tree.States.At(id), s.dist(id)) })
	s.err = complete(err)
}

// Err returns the error that cut the last loop over [Search.All] or
// [Search.SimplePaths] short. It is nil if the loop saw everything or broke off
// by itself.
func (s *Search[S, C]) Err() error {
	s.tree.MustBeOutside()
	return s.err
}

// Dist returns the cost of reaching a settled state. It never searches: false
// means only that no query has got that far yet.
//
// It takes O(1) time, or with an inconsistent Estimate up to that of Path.
func (s *Search[S, C]) Dist(to S) (C, bool) {
	id := s.findSettled(to)
	return s.dist(id), id != 0
}

// Path returns a new slice with a cheapest path from a start to a settled
// state, both included, in time proportional to its length. It never searches:
// nil means only that no query has got that far yet.
func (s *Search[S, C]) Path(to S) []S { return s.tree.Path(s.findSettled(to)) }

// findSettled returns the id of a settled state, or 0.
func (s *Search[S, C]) findSettled(state S) int32 {
	if id := s.tree.Find(state); s.status[id] >= settled {
		return id
	}
	return 0
}

// query runs call under the guard, unless an invalid cost has stopped the search.
func (s *Search[S, C]) query(ctx context.Context, call func() error) error {
	return s.tree.Do(ctx, s.MaxStates, func() error {
		if s.queried = true; s.invalid != nil {
			return s.invalid
		}
		return call()
	})
}

// walk yields the settled states in order, and returns the one that ended it.
func (s *Search[S, C]) walk(ctx context.Context, yield func(id int32) bool) (last int32, err error) {
	err = s.query(ctx, func() error {
		for i := int32(1); ; i++ {
			for i == s.order.Len() || s.tree.Cancelled() {
				if err := s.grow(); err != nil {
					return err
				}
			}
			if id := *s.order.At(i); !yield(id) {
				last = id
				return nil
			}
		}
	})
	return last, err
}

// complete treats running out of states as success.
func complete(err error) error {
	if err == ErrNoPath {
		return nil
	}
	return err
}
