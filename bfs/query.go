package bfs

import (
	"cmp"
	"context"
	"iter"
	"math"

	"github.com/statespace/statespace/internal/store"
)

// Find returns the nearest state that satisfies goal and its distance, or
// [ErrNoPath]. Pass the state to [Search.Path] for the way there.
//
// It tests every state from the starts outward, even those that earlier queries
// have reached. To go on from the last state tested, use [Search.FindNext].
func (s *Search[S]) Find(ctx context.Context, goal func(S) bool) (S, int, error) {
	return s.findFrom(ctx, 1, goal, &s.untested)
}

// FindNext is like [Search.Find], but goes on after the last state that Find or
// FindNext has tested since Start. Call it again and again to list the goals,
// nearest first, or to resume a search for a goal that was cut short. All its calls
// together test each state once.
func (s *Search[S]) FindNext(ctx context.Context, goal func(S) bool) (S, int, error) {
	return s.findFrom(ctx, s.untested, goal, &s.untested)
}

// findFrom tests the settled states in order, from a position on. If it tests any,
// it sets *untested to the position after the last.
func (s *Search[S]) findFrom(ctx context.Context, position int32, goal func(S) bool, untested *int32) (S, int, error) {
	var found S
	var dist int
	err := s.query(ctx, func() error {
		end := position
		isGoal := s.scan(&end, math.MaxInt, goal)
		if end > position {
			*untested = end
		}
		if !isGoal {
			return s.whyNoGoal()
		}
		found, dist = s.state(end-1), s.depth(end-1)
		return nil
	})
	return found, dist, err
}

// To returns the distance to target, or [ErrNoPath].
// It takes O(1) time once target is settled.
func (s *Search[S]) To(ctx context.Context, target S) (int, error) {
	var id int32
	isFound := func() bool {
		id = s.find(target)
		return id != 0
	}
	err := s.query(ctx, func() error {
		if !s.growUntil(isFound) {
			return s.whyNoGoal()
		}
		return nil
	})
	return s.depth(id), err
}

// Run settles every state that can be reached, after which [Search.Dist] and
// [Search.Path] answer for all of them.
func (s *Search[S]) Run(ctx context.Context) error {
	return s.query(ctx, func() error {
		s.growUntil(func() bool { return false })
		return s.run.Err()
	})
}

// All returns an iterator over the states that can be reached and their
// distances, nearest first. It always begins at the starts, and searches only
// as far as the loop goes. A limit or the context can end the loop early, so
// check [Search.Err] after it.
func (s *Search[S]) All(ctx context.Context) iter.Seq2[S, int] {
	return func(yield func(S, int) bool) { s.within(ctx, math.MaxInt, yield) }
}

// Within is like [Search.All], but ends after the states that are limit moves away.
// It expands only the states that are nearer than that.
func (s *Search[S]) Within(ctx context.Context, limit int) iter.Seq2[S, int] {
	return func(yield func(S, int) bool) {
		s.within(ctx, limit, func(state S, dist int) bool { return dist <= limit && yield(state, dist) })
	}
}

func (s *Search[S]) within(ctx context.Context, limit int, yield func(S, int) bool) {
	s.run.EndLoop(s.query(ctx, func() error {
		next := int32(1)
		if brokeOff := s.scan(&next, limit, func(state S) bool { return !yield(state, s.depth(next-1)) }); brokeOff {
			return nil
		}
		return s.run.Err()
	}))
}

// Settled returns an iterator over the states that are settled so far and their
// distances, in the order of [Search.All]. It never searches, so it can show what a
// query that was cut short has found.
func (s *Search[S]) Settled() iter.Seq2[S, int] {
	return func(yield func(S, int) bool) {
		s.run.Inspect(func() {
			for id := int32(1); id < s.records.Len(); id++ {
				if !yield(s.state(id), s.depth(id)) {
					return
				}
			}
		})
	}
}

// Err returns the error that cut the last loop over [Search.All], [Search.Within]
// or [Search.SimplePaths] short. It is nil if the loop saw everything or broke off
// by itself.
func (s *Search[S]) Err() error {
	return s.run.LoopErr()
}

// Dist returns the distance to a settled state, in O(1) time. It never
// searches: false means only that no query has got that far yet.
func (s *Search[S]) Dist(to S) (int, bool) {
	id := s.find(to)
	return s.depth(id), id != 0
}

// Path returns a new slice with a shortest path from a start to a settled
// state, both included, in time proportional to its length. It never searches:
// nil means only that no query has got that far yet.
func (s *Search[S]) Path(to S) []S { return s.path(s.find(to)) }

// Parent returns the state before a settled one on its [Search.Path], in O(1) time.
// It never searches, and returns false for a start or a state that is not settled.
func (s *Search[S]) Parent(to S) (S, bool) {
	id := s.find(to)
	parent := s.records.At(id).Link.parent
	return s.state(parent), parent != 0
}

func (s *Search[S]) query(ctx context.Context, call func() error) error {
	//bundle:optional
	if s.Workers != 0 {
		s.useWorkers()
	}
	return s.run.Do(ctx, s.MaxStates, call)
}

// scan tests the states in order from the id *next on, and leaves that after the last that it has tested. It
// searches when it needs more, though not past a radius.
func (s *Search[S]) scan(next *int32, radius int, isWanted func(S) bool) (found bool) {
	hasMoreOrEnds := func() bool { return *next < s.records.Len() || s.radius() >= radius }
	for s.growUntil(hasMoreOrEnds) && *next < s.records.Len() {
		untested := s.records.Run(*next, s.records.Len())
		for i := range untested {
			if !s.run.MayGoOn() {
				return false
			}
			*next++
			if isWanted(untested[i].State) {
				return true
			}
		}
	}
	return false
}

// find returns the id of a state, or 0.
func (s *Search[S]) find(state S) int32 {
	s.run.MustBeStarted()
	return s.store.Find(state)
}

func (s *Search[S]) state(id int32) S { return s.records.At(id).State }

func (s *Search[S]) depth(id int32) int { return int(s.records.At(id).Link.depth) }

func (s *Search[S]) path(id int32) []S {
	return store.Path(id, func(id int32) (S, int32) { return s.state(id), s.records.At(id).Link.parent })
}

// whyNoGoal returns the error for a query to which growUntil has returned false.
func (s *Search[S]) whyNoGoal() error { return cmp.Or(s.run.Err(), ErrNoPath) }
