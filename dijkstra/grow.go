package dijkstra

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/tree"
)

// A status says how far a stored state has come.
type status uint8

const (
	unreached status = iota // seen only through moves whose total overflows
	waiting                 // in the queue
	settled                 // taken from the queue
	reopened                // settled by A*, and then queued again at a lower cost
)

// grow is the body of the textbook loop: settle the cheapest state, expand it,
// and relax its moves. It does so for all the states of that cost together, and
// returns between settling and expanding, so that a query never looks past its
// goal. Nothing is settled until all earlier moves are relaxed, which is why
// the size of a batch cannot change an answer or an error.
func (s *Search[S, C]) grow(ctx context.Context) error {
	t := &s.tree
	if err := t.Poll(ctx, s.Progress, t.Stored()); err != nil {
		return err
	}
	if t.Pending() == 0 {
		for _, id := range s.ties[s.head:min(s.head+tree.BatchStates, len(s.ties))] {
			s.parent = id
			s.head++
			t.Expanded++
			s.next(*t.States.At(id), s.visit)
			if t.Pending() >= tree.BatchMoves || t.Cancelled() {
				break
			}
		}
	}
	if err := s.relax(); err != nil || t.Pending() > 0 || s.head < len(s.ties) {
		return err
	}
	return s.settle()
}

// relax looks up a batch of pending moves, and queues the states that they
// reach more cheaply than before.
func (s *Search[S, C]) relax() error {
	t := &s.tree
	to, via, ids, err := t.Take(s.MaxStates)
	for i, id := range ids {
		if id == t.Links.Len() {
			t.Links.Push(tree.Link[C]{})
			s.status = append(s.status, unreached)
		}
		parent, step, was := via[i].Parent, via[i].Cost, s.status[id]
		if !(step >= 0) {
			return s.invalidMove(t.States.At(parent), parent == 0, to[i], step)
		}
		if was == settled && s.estimate == nil {
			continue
		}
		link := t.Links.At(id)
		total, ok := cost.Add(t.Links.At(parent).Cost, step)
		if !ok || was != unreached && total >= link.Cost {
			continue
		}
		*link, *t.States.At(id) = tree.Link[C]{Cost: total, Parent: parent}, to[i]
		if s.estimate == nil {
			s.status[id] = waiting
			s.queue.Push(cost.Key(total), id)
		} else if err := s.pushEstimated(id, step); err != nil {
			return err
		}
	}
	return err
}

// settle takes the next states from the queue. An improved state is in the
// queue once for each cost that it has had, and only the first to leave counts.
func (s *Search[S, C]) settle() error {
	popped := s.ties[:0]
	switch {
	case s.queue.Len()+s.astar.len() == 0:
		if s.order.Len() < s.tree.Links.Len() {
			return ErrOverflow
		}
		return ErrNoPath
	case s.estimate == nil:
		popped = s.queue.PopTies(popped)
	default:
		popped = append(popped, s.astar.pop(&s.queue))
	}
	s.ties, s.head = popped[:0], 0
	s.order.Grow(len(popped))
	for _, id := range popped {
		switch s.status[id] {
		case settled:
			continue
		case waiting:
			s.order.Push(id)
		case reopened:
			s.astar.reopened--
		}
		s.status[id] = settled
		s.ties = append(s.ties, id)
	}
	return nil
}

// invalidMove stops the search because of the cost of a move, or of a start.
func (s *Search[S, C]) invalidMove(from *S, isStart bool, to S, step C) error {
	if isStart {
		s.invalid = fmt.Errorf("%w %v for start %v", ErrInvalidCost, step, to)
	} else {
		s.invalid = fmt.Errorf("%w %v from %v to %v", ErrInvalidCost, step, *from, to)
	}
	return s.invalid
}
