package bfs

import (
	"context"
	"iter"
)

// Find returns the nearest state that satisfies goal and its distance, or
// [ErrNoPath]. Pass the state to [Search.Path] for the way there.
//
// It tests every state from the starts outward, those that earlier queries
// reached included.
func (s *Search[S]) Find(ctx context.Context, goal func(S) bool) (S, int, error) {
	var found S
	var dist int
	err := s.walk(ctx, func(state S, d int) bool {
		if !goal(state) {
			return true
		}
		found, dist = state, d
		return false
	})
	return found, dist, err
}

// To returns the distance to target, or [ErrNoPath].
// It takes O(1) time once target is settled.
func (s *Search[S]) To(ctx context.Context, target S) (int, error) {
	var id int32
	err := s.query(ctx, func() (err error) {
		for stored := int32(0); err == nil; err = s.grow() {
			if stored == s.tree.Links.Len() {
				continue // a lookup now could only hurry the index, which may be growing
			}
			if id, stored = s.tree.Find(target), s.tree.Links.Len(); id != 0 {
				break
			}
		}
		return err
	})
	return s.depth(id), err
}

// Run settles every state that can be reached, after which [Search.Dist] and
// [Search.Path] answer for all of them.
func (s *Search[S]) Run(ctx context.Context) error {
	return complete(s.query(ctx, func() (err error) {
		for err == nil {
			err = s.grow()
		}
		return err
	}))
}

// All returns an iterator over the states that can be reached and their
// distances, nearest first. It always begins at the starts, and searches only
// as far as the loop goes. A limit or the context can end the loop early, so
// check [Search.Err] after it.
func (s *Search[S]) All(ctx context.Context) iter.Seq2[S, int] {
	return func(yield func(S, int) bool) { s.err = complete(s.walk(ctx, yield)) }
}

// Err returns the error that cut the last loop over [Search.All] or
// [Search.SimplePaths] short. It is nil if the loop saw everything or broke off
// by itself.
func (s *Search[S]) Err() error {
	s.tree.MustBeOutside()
	return s.err
}

// Dist returns the distance to a settled state, in O(1) time. It never
// searches: false means only that no query has got that far yet.
func (s *Search[S]) Dist(to S) (int, bool) {
	id := s.tree.Find(to)
	return s.depth(id), id != 0
}

// Path returns a new slice with a shortest path from a start to a settled
// state, both included, in time proportional to its length. It never searches:
// nil means only that no query has got that far yet.
func (s *Search[S]) Path(to S) []S { return s.tree.Path(s.tree.Find(to)) }

func (s *Search[S]) depth(id int32) int { return int(s.tree.Links.At(id).Cost) }

func (s *Search[S]) query(ctx context.Context, call func() error) error {
	return s.tree.Do(ctx, s.MaxStates, call)
}

// walk yields the states in order, and returns ErrNoPath after the last.
func (s *Search[S]) walk(ctx context.Context, yield func(S, int) bool) error {
	t := &s.tree
	return s.query(ctx, func() error {
		for id := int32(1); ; id++ {
			for id == t.Links.Len() || t.Cancelled() {
				if err := s.grow(); err != nil {
					return err
				}
			}
			if !yield(*t.States.At(id), s.depth(id)) {
				return nil
			}
		}
	})
}

// complete treats running out of states as success.
func complete(err error) error {
	if err == ErrNoPath {
		return nil
	}
	return err
}
