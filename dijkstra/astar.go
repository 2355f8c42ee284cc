package dijkstra

import (
	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
)

// astar is the part of the frontier that only a search with an estimate has.
//
// The priority of a state is its cost plus its estimate. The search's radix queue
// holds the priorities above its floor, and the others are here. States leave one
// at a time, and among equals the newest first, so that a good estimate leads
// straight to the goal.
type astar[S any, C Cost] struct {
	estimate   func(S) C
	atFloor    []int32
	belowFloor queue.Heap[int32] // only an inconsistent estimate puts states here

	// States whose priority does not fit in C leave last, in order of cost, which
	// keeps their costs optimal too.
	saturated     queue.Heap[int32]
	tookSaturated bool
}

func (a *astar[S, C]) isOn() bool { return a.estimate != nil }

func (a *astar[S, C]) reset(estimate func(S) C) {
	a.estimate = estimate
	a.tookSaturated = false
	a.clear()
}

func (a *astar[S, C]) clear() {
	a.atFloor = a.atFloor[:0]
	a.belowFloor.Reset()
	a.saturated.Reset()
}

func (a *astar[S, C]) len() int { return len(a.atFloor) + a.belowFloor.Len() + a.saturated.Len() }

// pushLow adds a state whose priority is not above the floor.
func (a *astar[S, C]) pushLow(priority uint64, id int32, floor uint64) {
	if priority == floor {
		a.atFloor = append(a.atFloor, id)
	} else {
		a.belowFloor.Push(priority, id)
	}
}

func (a *astar[S, C]) pushSaturated(spent uint64, id int32) { a.saturated.Push(spent, id) }

// isNextAtFloor reports whether popAtFloor can stand in for pop, as it mostly can.
func (a *astar[S, C]) isNextAtFloor() bool { return len(a.atFloor) > 0 && a.belowFloor.Len() == 0 }

func (a *astar[S, C]) popAtFloor() int32 {
	id := a.atFloor[len(a.atFloor)-1]
	a.atFloor = a.atFloor[:len(a.atFloor)-1]
	return id
}

// pop removes and returns the id with the least priority, or 0 if there is none.
func (a *astar[S, C]) pop(aboveFloor *queue.Radix[int32]) int32 {
	switch {
	case a.belowFloor.Len() > 0:
		return a.belowFloor.Pop()
	case len(a.atFloor) > 0:
		return a.popAtFloor()
	case aboveFloor.Len() > 0:
		a.atFloor = aboveFloor.PopTies(a.atFloor)
		return a.popAtFloor()
	case a.saturated.Len() > 0:
		a.tookSaturated = true
		return a.saturated.Pop()
	}
	return 0
}

// each calls f for every entry.
func (a *astar[S, C]) each(floor uint64, f func(entry)) {
	for _, id := range a.atFloor {
		f(entry{key: floor, id: id})
	}
	a.belowFloor.Each(func(key uint64, id int32) { f(entry{key: key, id: id}) })
	a.saturated.Each(func(key uint64, id int32) { f(entry{isSaturated: true, key: key, id: id}) })
}

// takeMostPromising is takeCheapest for A*. It settles the one state with the
// least priority and returns its id, or 0 if the frontier is empty.
func (s *Search[S, C]) takeMostPromising() int32 {
	s.reopening.endExpansion()
	for {
		var id int32
		if s.astar.isNextAtFloor() {
			id = s.astar.popAtFloor()
		} else {
			id = s.astar.pop(&s.queue)
		}
		if id == 0 {
			return 0
		}
		switch l := s.tree.label(id); s.tree.status(l) {
		case settled:
			continue
		case waiting:
			if !s.tree.settleQuickly(id, l) {
				s.tree.settle(id, l)
			}
		case reopened:
			s.tree.setStatus(l, settled)
			s.reopening.beginExpansion()
			s.sweepIfCrowded()
		}
		s.taken = append(s.taken[:0], id)
		s.head = 0
		return id
	}
}

// costLeft returns the estimate for a state, made safe to add.
func (s *Search[S, C]) costLeft(state S) C {
	left := s.astar.estimate(state)
	if !(left >= 0) {
		return s.mendEstimate(state, left)
	}
	return left
}

// mendEstimate returns what stands in for an estimate that is negative or NaN.
// A NaN also makes the search fail.
func (s *Search[S, C]) mendEstimate(state S, left C) C {
	if isNaN := left != left; isNaN {
		s.run.Fail(run.InvalidEstimate(state))
	}
	return 0
}
