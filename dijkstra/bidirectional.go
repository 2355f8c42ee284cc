package dijkstra

import (
	"context"
	"slices"

	"github.com/statespace/statespace/internal/alias"
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// Bidirectional returns a cheapest path from a start of forward to a start of
// backward and its cost, or an error as for [Search.Find]. The cost includes any that
// AddStart gave to the two ends. Both searches must have been started without an
// Estimate, and must tell states apart in the same way.
//
// The space of backward must be the reverse of the other: if forward has a move from
// a to b, then backward has one from b to a at the same cost, and it has no others. If
// every move can be undone at the same cost, one space serves for both. But if you pay to
// enter a cell, the backward move from b to a must charge the cost of b, not of a.
//
// If the reverse is wrong, Bidirectional panics when it notices. But it may not notice,
// and then returns ErrNoPath or a path that is not the best.
//
// It grows the side with fewer states waiting, until no cheaper meeting is possible
// or either side runs out of states. So each side goes about half the distance. A call
// that was cut short resumes where it stopped if it is repeated with the same two searches,
// and gives the same path as if it had not been.
//
// Every state of the path is one that the forward space gave. So with keys, each
// state carries the payload of the forward move that leads to it.
func Bidirectional[S any, C Cost](ctx context.Context, forward, backward *Search[S, C]) ([]S, C, error) {
	if forward == backward || forward.frontier.estimate != nil || backward.frontier.estimate != nil {
		panic("statespace: Bidirectional needs two searches, neither with an Estimate")
	}
	for _, s := range []*Search[S, C]{forward, backward} {
		s.mustHaveFixedMoves("Bidirectional", "the backward side does not know the cost so far")
	}
	var path []S
	var total C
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
			path, total = m.path, m.cost
			return nil
		})
	})
	return path, total, err
}

// A meeting is the cheapest state so far that both sides have reached.
type meeting[S any, C Cost] struct {
	sides        [2]*Search[S, C]
	unconsidered [2]int32 // on each side, the position in the order of the next state to consider
	at           [2]int32 // its id on each side, or 0
	cost         C
	growing      *Search[S, C] // the side whose turn has begun but not ended, or nil
	turnBegan    int32         // the position in its order at which that was
	overflow     bool          // there was one whose cost does not fit
	path         []S           // from a forward start to at, once the search is over; cost is then its cost
}

// meetingOf returns the meeting that an earlier call left unfinished, or a new one.
func meetingOf[S any, C Cost](forward, backward *Search[S, C]) *meeting[S, C] {
	if m := forward.meeting; m != nil && m == backward.meeting && m.sides[0] == forward {
		return m
	}
	m := &meeting[S, C]{
		sides:        [2]*Search[S, C]{forward, backward},
		unconsidered: [2]int32{1, 1},
	}
	forward.meeting = m
	backward.meeting = m
	return m
}

// search grows the sides until the meeting is on a cheapest path.
//
// Each side has expanded all states cheaper than its radius. A path cheaper than
// the sum of the radii therefore passes straight from states that one side has
// expanded to states that the other has, and whichever of those two neighbours
// was considered later had been reached by both.
func (m *meeting[S, C]) search() error {
	for _, s := range m.sides {
		// Once a side has settled a state, it has reached all its starts.
		if s.tree.order.Len() == 1 && !s.settleMore(1) {
			return s.whyNoGoal()
		}
	}
	for {
		if m.growing == nil {
			if isOver, err := m.checkEnd(); isOver || err != nil {
				return err
			}
			m.growing = m.smallerSide()
			m.turnBegan = m.growing.tree.order.Len()
		}
		if !m.growing.settleMore(m.turnBegan) {
			return m.finishWithExhaustedSide(slices.Index(m.sides[:], m.growing))
		}
		m.growing = nil
	}
}

// checkEnd considers the states that have been expanded, and reports whether the meeting
// can no longer be improved. It comes only between two turns, so that where a call is cut
// short has no effect on the path.
func (m *meeting[S, C]) checkEnd() (isOver bool, err error) {
	for _, s := range m.sides {
		s.relaxBacklog()
		if s.run.Stopped() {
			return false, s.run.Err()
		}
	}
	for i, s := range m.sides {
		if err := m.considerUpTo(i, s.tree.order.Len()-int32(len(s.due))); err != nil {
			return false, err
		}
	}
	radii, fits := cost.Add(m.sides[0].radius(), m.sides[1].radius())
	return m.at[0] != 0 && (!fits || radii >= m.cost), nil
}

func (m *meeting[S, C]) smallerSide() *Search[S, C] {
	forward, backward := m.sides[0], m.sides[1]
	if backward.unexpandedCount() < forward.unexpandedCount() {
		return backward
	}
	return forward
}

// finishWithExhaustedSide ends the search after side i has run out of states or stopped.
func (m *meeting[S, C]) finishWithExhaustedSide(i int) error {
	s := m.sides[i]
	switch err := m.considerUpTo(i, s.tree.order.Len()); {
	case err != nil:
		return err
	case m.at[0] != 0:
		return nil
	case m.overflow:
		return ErrOverflow
	}
	return s.whyNoGoal()
}

// considerUpTo considers the states that side i has settled before a position.
func (m *meeting[S, C]) considerUpTo(i int, end int32) error {
	s := m.sides[i]
	for m.unconsidered[i] < end && s.run.MayGoOn() {
		m.consider(i, *s.tree.order.At(m.unconsidered[i]))
		m.unconsidered[i]++
	}
	return s.run.Err()
}

// consider makes a state of side i the meeting, if the path through it is cheaper.
func (m *meeting[S, C]) consider(i int, id int32) {
	own, other := &m.sides[i].tree, &m.sides[1-i].tree
	otherID := other.index.Find(own.state(id))
	if other.status(other.label(otherID)) < waiting {
		return
	}
	total, fits := cost.Add(own.label(id).cost, other.label(otherID).cost)
	if !fits {
		m.overflow = true
	} else if m.at[0] == 0 || total < m.cost {
		m.at[i] = id
		m.at[1-i] = otherID
		m.cost = total
	}
}

// radius returns the cost of the state last settled.
func (s *Search[S, C]) radius() C {
	last := *s.tree.order.At(s.tree.order.Len() - 1)
	return s.tree.label(last).cost
}

func (s *Search[S, C]) unexpandedCount() int {
	return s.frontier.queue.Len() + len(s.due) - s.expanded
}

// skipCycle moves the meeting to the last state that both halves of the path pass
// through. They can share more than the meeting if it is on a cycle of zero cost.
func (m *meeting[S, C]) skipCycle() {
	front, back := &m.sides[0].tree, &m.sides[1].tree
	onFront := map[int32]bool{}
	level := front.label(m.at[0]).cost
	for id := m.at[0]; id != 0 && front.label(id).cost == level; id = front.label(id).parent {
		onFront[id] = true
	}
	level = back.label(m.at[1]).cost
	for id := m.at[1]; id != 0 && back.label(id).cost == level; id = back.label(id).parent {
		if otherID := front.index.Find(back.state(id)); onFront[otherID] {
			m.at = [2]int32{otherID, id}
		}
	}
}

// join makes the path. From the meeting it follows the backward tree, by forward moves.
func (m *meeting[S, C]) join() error {
	forward, back := m.sides[0], &m.sides[1].tree
	if m.path == nil {
		m.skipCycle()
		m.path = forward.tree.path(m.at[0])
		m.cost = forward.tree.label(m.at[0]).cost
	}
	moves := alias.NewMoves(&forward.run, forward.space.Next, back.index)
	for back.label(m.at[1]).parent != 0 {
		if !forward.run.MayGoOn() {
			return forward.run.Err()
		}
		from, here := m.path[len(m.path)-1], back.label(m.at[1])
		rest := back.label(here.parent).cost
		moves.From(from)
		move, exists := moves.To(here.parent, 0)
		if weight := cost.FromKey[C](move.Cost); exists && rest+weight == here.cost {
			m.path = append(m.path, move.To)
			m.cost += weight
			m.at[1] = here.parent
		} else if !forward.run.Stopped() {
			run.Misuse("the backward space is not the reverse: the cheapest move from %v to %v does not cost %v",
				from, back.state(here.parent), here.cost-rest)
		}
	}
	total, fits := cost.Add(m.cost, back.label(m.at[1]).cost)
	if !fits { // by rounding in another order
		return ErrOverflow
	}
	m.cost = total
	return nil
}
