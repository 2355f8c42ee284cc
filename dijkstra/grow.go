package dijkstra

import (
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
func (s *Search[S, C]) grow() error {
	t := &s.tree
	if t.Due() {
		if err := t.Poll(); err != nil {
			return err
		}
	}
	if t.Pending() > 0 {
		return s.relaxPending()
	}
	for end := min(s.head+tree.BatchStates, len(s.ties)); s.head < end; {
		id := s.ties[s.head]
		s.from = tree.Link[C]{Cost: t.Links.At(id).Cost, Parent: id}
		s.head++
		t.Expanded++
		s.next(*t.States.At(id), s.visit)
		if t.Pending() >= tree.BatchMoves || t.Cancelled() {
			break
		}
	}
	if s.invalid != nil || t.Pending() > 0 || s.head < len(s.ties) {
		return s.invalid
	}
	return s.settle()
}

// relaxPending looks up a batch of pending moves, and relaxes them.
func (s *Search[S, C]) relaxPending() error {
	to, via, ids, err := s.tree.Take()
	for i, id := range ids {
		s.from = tree.Link[C]{Cost: s.tree.Links.At(via[i].Parent).Cost, Parent: via[i].Parent}
		s.relax(id, to[i], via[i].Cost)
	}
	if s.invalid != nil {
		return s.invalid
	}
	return err
}

// relax queues a state if a move of cost step, by way of s.from, reaches it more
// cheaply than before.
func (s *Search[S, C]) relax(id int32, to S, step C) {
	t := &s.tree
	total, fits := cost.Add(s.from.Cost, step)
	link := tree.Link[C]{Cost: total, Parent: s.from.Parent}
	isNew := id == t.Links.Len()
	if isNew {
		t.Links.Grow(1)
		t.Links.Push(link)
		s.status = append(s.status, unreached)
	}
	if !(step >= 0) {
		s.invalidMove(t.States.At(s.from.Parent), to, step)
		return
	}
	if !fits || s.isFinal(id) || s.status[id] != unreached && total >= t.Links.At(id).Cost {
		return
	}
	if !isNew {
		*t.Links.At(id), *t.States.At(id) = link, to
	}
	if s.estimate != nil {
		s.pushEstimated(id, to, total, step)
		return
	}
	s.status[id] = waiting
	s.queue.Push(cost.Key(total), id)
}

// isFinal reports whether a state's cost cannot fall, without reading that cost.
func (s *Search[S, C]) isFinal(id int32) bool { return s.status[id] == settled && s.estimate == nil }

// settle takes the next states from the queue. An improved state is in the
// queue once for each cost that it has had, and only the first to leave counts.
func (s *Search[S, C]) settle() error {
	popped := s.ties[:0]
	switch {
	case s.queue.Len()+s.astar.len() == 0:
		s.astar.reopened, s.astar.passing = 0, 0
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
			s.astar.passing = 1
		}
		s.status[id] = settled
		s.ties = append(s.ties, id)
	}
	return nil
}

func (s *Search[S, C]) invalidMove(from *S, to S, step C) {
	s.fail(" %v from %v to %v", step, *from, to)
}

// fail stops the search with an ErrInvalidCost, unless it has one already.
func (s *Search[S, C]) fail(format string, args ...any) {
	if s.invalid == nil {
		s.invalid = fmt.Errorf("%w%s", ErrInvalidCost, fmt.Sprintf(format, args...))
	}
}
