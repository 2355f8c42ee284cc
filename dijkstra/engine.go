package dijkstra

import (
	"math"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// An origin is the state that a move comes from. That of a start is zero.
type origin[C Cost] struct {
	id    int32
	spent C // what the costs of its moves are added to
}

// An idRange is the ids from first to last.
type idRange struct{ first, last int32 }

var (
	anyState = idRange{1, math.MaxInt32}
	noState  = idRange{0, 0}
)

func (r idRange) has(id int32) bool { return uint32(id-r.first) <= uint32(r.last-r.first) }

// grow is the textbook loop: take the cheapest state from the frontier, expand
// it, and relax its moves. It returns true as soon as it has taken a state whose
// id is in until, and false if the frontier runs dry or the run stops first.
//
// Without an estimate it takes all the states that wait at the lowest cost
// together. It returns between taking states and expanding them, so a query
// never looks past its goal. A lazy search also takes the states that moves of no
// cost have reached before it expands any more, as they may be the goal.
func (s *Search[S, C]) grow(until idRange) bool {
	for s.run.MayGoOn() {
		switch {
		case s.backlog.Len() > 0 && s.mustCatchUp():
			s.catchUp()

		case s.head < len(s.taken) && !(s.run.IsLazy() && s.queue.HasFloor()):
			id := s.taken[s.head]
			var state S
			if s.tree.hasRecords() { // the same as tree.state and tree.label, without a call
				r := s.tree.records.At(id)
				state = r.State
				s.from = origin[C]{id, r.Link.cost}
			} else {
				state = s.tree.stateOf(id)
				s.from = origin[C]{id, s.tree.labels[id].cost}
			}
			s.run.CountExpansion()
			s.next(state, s.visit) // visit passes the moves that matter to relax
			if !s.run.NextFailed() {
				s.head++
			}

		case s.renewal.isDue():
			s.renew()

		case s.astar.isOn():
			id := s.takeMostPromising()
			if id == 0 || until.has(id) {
				return id != 0
			}

		case s.queue.Len() == 0:
			return false

		case s.takeCheapest(until):
			return true
		}
	}
	return false
}

// takeCheapest settles the states that wait at the lowest cost, and adds them
// to those to expand. It reports whether one of them is in a range.
//
// A state is in the queue once for each cost that it has had, and only the first
// of those entries to leave counts.
func (s *Search[S, C]) takeCheapest(wanted idRange) (found bool) {
	if s.head == len(s.taken) {
		s.taken = s.taken[:0]
		s.head = 0
	}
	popped := s.queue.PopTies(s.taken)
	taken := popped[:len(s.taken)]
	for _, id := range popped[len(taken):] {
		if l := s.tree.label(id); s.tree.status(l) == waiting {
			if !s.tree.settleQuickly(id, l) {
				s.tree.settle(id, l)
			}
			taken = append(taken, id)
			found = found || wanted.has(id)
		}
	}
	s.taken = taken
	return found
}

// relax takes a move from s.from that the label l of its state does not beat. It
// links the state to s.from and queues it. The id is 0 if the store was full.
func (s *Search[S, C]) relax(id int32, l *label[C], to S, step C) {
	if id == 0 || s.run.HasError() || !s.tree.claim(l, s.run.Limit()) {
		s.waitForRoom(to, step)
		return
	}
	if !(step >= 0) {
		s.failAt(to, step)
		return
	}
	total, fits := cost.Add(s.from.spent, step)
	if !fits {
		return
	}
	if s.tree.status(l) < settled && !s.reopening.keepsSteps {
		s.tree.link(l, s.from.id, total)
		s.tree.setState(id, to)
	} else if !s.relink(id, l, to, total, step) {
		return
	}

	priority := total
	if s.astar.isOn() {
		left := s.astar.estimate(to)
		if !(left >= 0) {
			left = s.mendEstimate(to, left)
		}
		priority, fits = cost.Add(total, left)
		if !fits {
			s.astar.pushSaturated(cost.Key(total), id)
			return
		}
		if cost.Key(priority) <= s.queue.Floor() {
			s.astar.pushLow(cost.Key(priority), id, s.queue.Floor())
			return
		}
	}
	s.queue.Push(cost.Key(priority), id)
}

func (s *Search[S, C]) failAt(to S, step C) {
	s.run.Fail(run.InvalidMove(s.tree.state(s.from.id), to, step))
}
