package bfs

import (
	"context"
	"math"

	"github.com/statespace/statespace/internal/alias"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
)

// Bidirectional returns a path with the fewest moves from a start of forward to
// a start of backward, or an error as for [Search.Find]. Both searches must have
// been started, and must tell states apart in the same way.
//
// The space of backward must be the reverse of the other: if forward has a move from
// a to b, then backward has one from b to a, and it has no others. If every move can be
// undone, one space serves for both. Take care with a start that no move leads to, such
// as a first word that is not in the dictionary: backward must still be able to reach
// it. If the reverse is wrong, Bidirectional panics when it notices. But it may not
// notice, and then returns ErrNoPath or a path that is not the best.
//
// It grows the side with fewer states waiting, until the trees meet or either runs
// out of states. With b moves from each state, a path of d moves takes about
// 2·b^(d/2) expansions instead of b^d. A call that was cut short resumes where it
// stopped if it is repeated with the same two searches.
//
// Every state of the path is one that the forward space gave. So with keys, each
// state carries the payload of the forward move that leads to it.
func Bidirectional[S any](ctx context.Context, forward, backward *Search[S]) ([]S, error) {
	if forward == backward {
		panic("statespace: Bidirectional needs two searches")
	}
	var path []S
	err := forward.query(ctx, func() error {
		return backward.query(ctx, func() error {
			m := meetingOf(forward, backward)
			if m.path == nil {
				if err := m.search(); err != nil {
					return err
				}
			}
			if err := m.join(); err != nil {
				return err
			}
			forward.meeting = nil
			backward.meeting = nil
			path = m.path
			return nil
		})
	})
	return path, err
}

// A meeting is the state that both sides know and that gives the shortest path so far.
type meeting[S any] struct {
	sides     [2]*Search[S]
	unchecked [2]int32 // on each side, the first state not yet looked up on the other
	at        [2]int32 // its id on each side, or 0
	dist      int
	path      []S // from a forward start to at, once the search is over
}

// meetingOf returns the meeting that an earlier call left unfinished, or a new one.
func meetingOf[S any](forward, backward *Search[S]) *meeting[S] {
	if m := forward.meeting; m != nil && m == backward.meeting && m.sides[0] == forward {
		return m
	}
	m := &meeting[S]{
		sides:     [2]*Search[S]{forward, backward},
		unchecked: [2]int32{1, 1},
		dist:      math.MaxInt,
	}
	forward.meeting = m
	backward.meeting = m
	return m
}

// search grows the sides until the meeting is on a shortest path.
//
// When the sides are complete to radii a and b, every path of up to a+b moves
// has a state that both know. So a meeting of a+b+1 moves is a shortest one.
func (m *meeting[S]) search() error {
	forward, backward := m.sides[0], m.sides[1]
	for {
		for i := range m.sides {
			if err := m.checkNewStates(i); err != nil {
				return err
			}
		}
		a, b := forward.radius(), backward.radius()
		if min(a, b) >= 0 && m.dist <= a+b+1 {
			return nil
		}
		s := forward
		if b < 0 || a >= 0 && backward.nextLevelSize() < forward.nextLevelSize() {
			s = backward
		}
		stored, radius := s.records.Len(), s.radius()
		if s.growUntil(func() bool { return s.records.Len() > stored || s.radius() > radius }) {
			continue
		}
		if m.at[0] == 0 {
			return s.whyNoGoal()
		}
		return s.run.Err()
	}
}

// checkNewStates looks for a better meeting among the new states of side i.
func (m *meeting[S]) checkNewStates(i int) error {
	s, other := m.sides[i], m.sides[1-i]
	for m.unchecked[i] < s.records.Len() && !s.run.Stopped() {
		id := m.unchecked[i]
		otherID := other.find(s.state(id))
		if dist := s.depth(id) + other.depth(otherID); otherID != 0 && dist < m.dist {
			m.at[i] = id
			m.at[1-i] = otherID
			m.dist = dist
		}
		m.unchecked[i]++
	}
	return s.run.Err()
}

// nextLevelSize returns the size of the next level to expand, or 0 in the middle of a
// level: only a whole one adds to the radius.
func (s *Search[S]) nextLevelSize() int32 {
	if s.radius() < int(s.via.depth) {
		return 0
	}
	return s.records.Len() - s.head
}

// join makes the path. From the meeting it follows the backward tree, by forward moves.
func (m *meeting[S]) join() error {
	forward, backward := m.sides[0], m.sides[1]
	if m.path == nil {
		m.path = forward.path(m.at[0])
	}
	moves := alias.NewMoves(&forward.run, spaces.WithUnitCosts(forward.next), backward.store)
	for backward.depth(m.at[1]) > 0 {
		if !forward.run.MayGoOn() {
			return forward.run.Err()
		}
		from, wanted := m.path[len(m.path)-1], backward.records.At(m.at[1]).Link.parent
		moves.From(from)
		if move, exists := moves.To(wanted, 0); exists {
			m.path = append(m.path, move.To)
			m.at[1] = wanted
		} else if !forward.run.Stopped() {
			run.Misuse("the backward space is not the reverse: no move leads from %v to %v", from, backward.state(wanted))
		}
	}
	return nil
}
