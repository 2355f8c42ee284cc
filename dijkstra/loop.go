package dijkstra

import (
	"math"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
)

// grow is Dijkstra's algorithm, and with an estimate it is A*. The textbook has:
//
//	while the frontier is not empty:
//		settle the state with the least priority
//		stop if it is the goal
//		expand it, and relax each of its moves
//
// Here the loop is entered at the last of those lines. So it stops before it expands a state that is
// wanted, and the next call goes on from there. It returns false if the frontier is empty or the run
// stops first.
func (s *Search[S, C]) grow(wanted idRange) (found bool) {
	for !found && s.run.MayGoOn() {
		// A TryFunc is never called ahead of need, and a move of no cost may have reached the goal.
		mustSettleFirst := s.run.IsLazy() && s.frontier.hasMoreTies()
		switch {
		case s.backlog.Len() > 0 && !s.batchMayGrow():
			s.relaxBacklog()
		case s.expanded < len(s.newlySettled) && !mustSettleFirst:
			id := s.newlySettled[s.expanded]
			s.from = origin[C]{s.tree.parentFor(id), s.space.Enter(s.tree.label(id).cost)}
			s.run.CountExpansion()
			s.space.Next(s.tree.state(id), s.visitor()) // each move goes through visit to relax
			if !s.run.NextFailed() {
				s.expanded++
			}
		case s.frontier.Len() > 0:
			found = s.settleNext(wanted)
		default:
			return false
		}
	}
	return found
}

// settleNext takes the next states from the frontier, and reports whether one of them is wanted.
//
// With an estimate that is the newest of those that tie, so that a good estimate leads straight to the goal.
// Without, it is all that tie, so that no state is expanded which costs as much as the goal.
func (s *Search[S, C]) settleNext(wanted idRange) (found bool) {
	if s.expanded == len(s.newlySettled) {
		s.newlySettled, s.expanded = s.newlySettled[:0], 0
	}
	end := len(s.newlySettled)
	if s.frontier.estimate != nil {
		s.newlySettled = append(s.newlySettled, s.popOne())
	} else {
		s.newlySettled = s.frontier.PopTies(s.newlySettled)
	}
	for _, id := range s.newlySettled[end:] {
		l := s.tree.label(id)
		switch s.tree.status(l) {
		case waiting:
			s.tree.order.Push(id)
		case reopened:
		default: // the entry is stale
			continue
		}
		s.tree.setStatus(l, settled)
		s.newlySettled[end] = id
		end++
		found = found || wanted.has(id)
	}
	s.newlySettled = s.newlySettled[:end]
	return found
}

// popOne returns the next state for A*. Once Prune finds it going over the same places again, that is the cheapest of
// those that tie, because the newest would come before the states that dominate it.
func (s *Search[S, C]) popOne() int32 {
	//bundle:optional
	if s.space.RevisitsPlaces {
		return s.frontier.PopByRank(func(id int32) uint64 { return cost.Key(s.tree.label(id).cost) })
	}
	return s.frontier.Pop()
}

// relax records a move from s.from that is cheaper than the best known way to its state, whose label
// is l. It also gets the moves that are invalid.
func (s *Search[S, C]) relax(id int32, l *label[C], to S, weight C) {
	if s.run.HasError() || !s.tree.canClaim(l, s.run.Limit()) {
		s.waitForRoom(to, weight)
		return
	}
	before := s.tree.status(l)
	s.tree.claim(l)
	if !(weight >= 0) {
		s.run.Fail(run.InvalidMove(s.tree.way(s.from.id).state, to, weight))
		return
	}
	total, fits := cost.Add(s.from.base, weight)
	if !fits {
		return
	}
	now := waiting
	if before >= settled {
		if !s.reopen(id) {
			return
		}
		now = reopened
	}
	s.tree.link(l, s.from.id, total, now)
	s.tree.setState(id, to)
	s.tree.setWeight(id, weight)
	priority := total
	if s.frontier.estimate != nil {
		left := s.frontier.estimate(to)
		if !(left >= 0) {
			left = fixEstimate(&s.run, to, left)
		}
		priority, fits = cost.Add(total, left)
	}
	if fits {
		s.frontier.Push(cost.Key(priority), id)
	} else { // leaving last, in order of cost, keeps its cost optimal too
		s.frontier.PushLast(cost.Key(total), id)
	}
	if before >= waiting && s.frontier.Len() > minSweep && s.frontier.Len() > 2*s.tree.index.Len() {
		s.frontier.Sweep(s.mayBeCurrent)
	}
}

// mayBeCurrent returns false for an entry of the frontier that is sure to be stale.
func (s *Search[S, C]) mayBeCurrent(key uint64, id int32) bool {
	l := s.tree.label(id)
	return s.tree.status(l) != settled && (s.frontier.estimate != nil || key == cost.Key(l.cost))
}

// minSweep is the length below which a frontier is never swept. Tests lower it.
var minSweep = 1 << 13

// fixEstimate returns an estimate, or 0 if that is negative or NaN. A NaN also makes the run fail.
func fixEstimate[S any, C Cost](r *run.Run, state S, left C) C {
	if isNaN := left != left; isNaN {
		r.Fail(run.InvalidEstimate(state))
		return 0
	}
	return max(left, 0)
}

// A frontier holds the states that wait to be settled. The priority of a state is its cost, plus its
// estimate if there is one.
//
// Each cheaper way to a state adds an entry, and leaves the earlier one stale. Those are swept out when there
// are over two entries for each state, so that memory follows the states and not the moves.
type frontier[S any, C Cost] struct {
	queue.Tiered
	estimate func(S) C // the Estimate that Start read
}

// hasMoreTies reports whether states have come that should be settled with the last ones.
func (f *frontier[S, C]) hasMoreTies() bool { return f.estimate == nil && f.HasFloor() }

// comesBefore reports whether the next states are sure to come before any whose cost has this key.
func (f *frontier[S, C]) comesBefore(key uint64) bool { return f.estimate == nil && f.HasBelow(key) }

// An idRange is the ids from first to last.
type idRange struct{ first, last int32 }

var (
	anyState = idRange{1, math.MaxInt32}
	noState  = idRange{0, 0}
)

func (r idRange) has(id int32) bool { return uint32(id-r.first) <= uint32(r.last-r.first) }
