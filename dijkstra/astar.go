package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/queue"
)

// astar is what a search needs in addition when it has an estimate.
//
// States leave the queue one at a time, and among equal keys the newest first,
// so that a good estimate leads straight to the goal. An inconsistent estimate
// gives keys below the radix queue's floor; those go to a heap. States
// whose cost plus estimate does not fit in C leave last, in order of cost, which
// keeps their costs optimal too.
type astar[C Cost] struct {
	atFloor    []int32
	belowFloor queue.Heap[int32]
	saturated  queue.Heap[int32]
	exhausted  bool // only saturated states were left at some time
	steps      []C  // by id, the cost of the move from the parent
	reopened   int  // how many reopened states have not yet passed on their new cost
	passing    int  // 1 while one of them is being expanded
	scratch    []C
}

func (a *astar[C]) reset() {
	a.atFloor, a.steps, a.reopened, a.passing = a.atFloor[:0], a.steps[:0], 0, 0
	a.exhausted = false
	a.belowFloor.Reset()
	a.saturated.Reset()
}

func (a *astar[C]) len() int { return len(a.atFloor) + a.belowFloor.Len() + a.saturated.Len() }

func (a *astar[C]) pop(q *queue.Radix) int32 {
	a.reopened, a.passing = a.reopened-a.passing, 0
	if a.belowFloor.Len() > 0 {
		return a.belowFloor.Pop()
	}
	if len(a.atFloor) == 0 {
		if q.Len() == 0 {
			a.exhausted = true
			return a.saturated.Pop()
		}
		a.atFloor = q.PopTies(a.atFloor)
	}
	id := a.atFloor[len(a.atFloor)-1]
	a.atFloor = a.atFloor[:len(a.atFloor)-1]
	return id
}

// pushEstimated queues a state that a move of cost step has just improved.
func (s *Search[S, C]) pushEstimated(id int32, state S, spent, step C) {
	a := &s.astar
	for len(a.steps) <= int(id) {
		a.steps = append(a.steps, 0)
	}
	a.steps[id] = step
	switch s.status[id] {
	case unreached:
		s.status[id] = waiting
	case settled:
		s.status[id] = reopened
		a.reopened++
	}
	sum, fits := cost.Add(spent, s.costLeft(state))
	switch key := cost.Key(sum); {
	case !fits:
		a.saturated.Push(cost.Key(spent), id)
	case key > s.queue.Floor():
		s.queue.Push(key, id)
	case key == s.queue.Floor():
		a.atFloor = append(a.atFloor, id)
	default:
		a.belowFloor.Push(key, id)
	}
}

// costLeft returns the estimate for a state, made safe to add.
func (s *Search[S, C]) costLeft(state S) C {
	left := s.estimate(state)
	if left > 0 {
		return left
	}
	if left != left {
		s.fail(": the estimate for %v is NaN", state)
	}
	return 0
}

// dist returns the cost of the path to id. The descendants of a reopened state
// have not yet heard of its lower cost, so while there is one, it adds up the
// moves: Dist and Path then still describe the same route.
func (s *Search[S, C]) dist(id int32) (total C) {
	a := &s.astar
	if a.reopened == 0 {
		return s.tree.Links.At(id).Cost
	}
	for a.scratch = a.scratch[:0]; id != 0; id = s.tree.Links.At(id).Parent {
		a.scratch = append(a.scratch, a.steps[id])
	}
	for i := len(a.scratch) - 1; i >= 0; i-- {
		total += a.scratch[i]
	}
	return total
}
