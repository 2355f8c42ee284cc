package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// A scan tests the settled states, in the order in which they were settled.
type scan struct {
	position int32 // in that order, of the next state to test
	isWanted func(id int32) bool
}

// grow is Dijkstra's algorithm, and with an estimate it is A*. It stops before it expands a state that is
// wanted, and returns false if the frontier is empty or the run stops first.
func (s *Search[S, C]) grow(c *scan) (found bool) {
	if s.resume(c) {
		return true
	}
	for s.frontier.queue.Len() > 0 && s.run.MayGoOn() {
		s.settle()
		if s.test(c) {
			return true
		}
		s.expand()
	}
	return false
}

// resume finishes the round in which the last query stopped, unless a state that is wanted is settled already.
func (s *Search[S, C]) resume(c *scan) (found bool) {
	if s.test(c) {
		return true
	}
	s.expand()
	return false
}

// A dueState has been settled, and is to be expanded.
type dueState[C Cost] struct {
	id   int32
	cost C
}

// settle settles the next states of the frontier, which are then due to be expanded.
func (s *Search[S, C]) settle() {
	if s.expanded == len(s.due) {
		s.due, s.expanded = s.due[:0], 0
	}
	for _, id := range s.frontier.next() {
		l := s.tree.label(id)
		switch s.tree.status(l) {
		case settled: // the entry is stale
			continue
		case waiting:
			s.tree.order.Push(id)
		}
		s.tree.setStatus(l, settled)
		s.due = append(s.due, dueState[C]{id, l.cost})
	}
}

// test takes a scan past the first state that is wanted, or else through all that are settled.
func (s *Search[S, C]) test(c *scan) (found bool) {
	for end := s.tree.order.Len(); c.position < end && s.run.MayGoOn(); {
		id := *s.tree.order.At(c.position)
		c.position++
		if c.isWanted(id) {
			return true
		}
	}
	return false
}

// expand expands the states that are due. Each of their moves goes through a visit to relax.
func (s *Search[S, C]) expand() {
	s.relaxWaitingMoves()
	for s.expanded < len(s.due) && !s.mustSettleFirst() && s.run.MayGoOn() {
		next := s.due[s.expanded]
		s.from = origin[C]{s.tree.parentFor(next.id), s.space.Enter(next.cost)}
		s.run.CountExpansion()
		s.space.Next(s.tree.state(next.id), s.visitor())
		if !s.run.NextFailed() {
			s.expanded++
		}
		s.relaxWaitingMoves()
	}
}

// mustSettleFirst keeps a TryFunc from being called ahead of need, when a move of no cost may have reached the goal.
func (s *Search[S, C]) mustSettleFirst() bool { return s.run.IsLazy() && s.frontier.hasMoreTies() }

// relax takes a move from s.from that is invalid, or cheaper than the best known way to its state, whose label is l.
func (s *Search[S, C]) relax(id int32, l *label[C], to S, weight C) {
	if s.run.HasError() || !s.tree.claim(l, s.run.Limit()) {
		s.waitForRoom(to, weight)
	} else if !(weight >= 0) {
		s.failAt(to, weight)
	} else if total, fits := cost.Add(s.from.base, weight); fits && (s.tree.status(l) < settled || s.reopen(id)) {
		s.tree.link(l, s.from.id, total)
		s.tree.setState(id, to)
		s.tree.setWeight(id, weight)
		s.frontier.add(id, to, total)
	}
}

func (s *Search[S, C]) failAt(to S, weight C) {
	s.run.Fail(run.InvalidMove(s.tree.endOf(s.from.id), to, weight))
}
