package bfs

import (
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
	"github.com/statespace/statespace/internal/workers"
)

// A link says how a state is reached. The parent of a start is 0.
type link struct {
	parent int32
	depth  int32
}

// growUntil is breadth-first search. The textbook has:
//
//	while the queue is not empty:
//		take its oldest state
//		expand it, and queue each of its children that is new
//
// Records are kept in order of discovery, so those from head on are the queue. The loop asks isDone
// after every few states. It returns false if the queue is empty or the run stops first.
func (s *Search[S]) growUntil(isDone func() bool) bool {
	for !isDone() {
		if !s.run.MayGoOn() {
			return false
		}
		if s.backlog.Waiting > 0 {
			s.storeBatch()
			continue
		}
		if s.head == s.records.Len() {
			return false
		}
		if s.head == s.levelEnd {
			s.levelEnd = s.records.Len()
			s.via.depth++
		}
		//bundle:optional
		if s.pool != nil {
			s.expandOnWorkers()
			continue
		}
		s.expand()
	}
	return true
}

// expand expands a few states of one level. Next calls visit for each move.
func (s *Search[S]) expand() {
	count := min(s.levelEnd-s.head, int32(run.Stride))
	if s.run.IsLazy() {
		count = 1
	}
	taken, visit := s.records.Run(s.head, s.head+count), s.visitor()
	for i := range taken {
		s.via.parent = s.head
		s.head++
		s.run.CountExpansion()
		s.next(taken[i].State, visit)
		if !s.run.MayGoOn() || s.backlog.Waiting >= store.BatchSize {
			break
		}
	}
	if s.run.NextFailed() {
		s.head--
	}
}

// radius returns the greatest depth whose states are all stored, or -1.
func (s *Search[S]) radius() int {
	if s.head == s.levelEnd && s.backlog.Waiting == 0 {
		return int(s.via.depth)
	}
	return int(s.via.depth) - 1
}

// useWorkers prepares the search for a Workers that is not 0.
func (s *Search[S]) useWorkers() {
	if s.Workers < 0 {
		panic("statespace: Workers is negative")
	}
	if s.Workers > 1 && s.pool == nil && !s.run.IsLazy() {
		newNext := func() func(S, func(S)) { return spaces.BindUnit(s.space, &s.run) }
		s.pool = workers.NewPool(newNext, s.state, func() store.Filter[S] { return store.NewFilter(s.store) })
	}
}

// expandOnWorkers gives the workers a round of states from one level, or takes some of
// their moves, in the order of the states.
func (s *Search[S]) expandOnWorkers() {
	switch {
	case s.pool.IsIdle() && !s.pool.Begin(s.head, s.levelEnd, s.Workers):
		s.expand()
	case !s.pool.HasResults():
		s.run.CountExpansions(s.pool.Work(s.run.Context(), s.Workers))
	default:
		visit := s.visitor()
		s.head = s.pool.Deliver(func(parent int32, to S) {
			s.via.parent = parent
			visit(to)
		})
	}
}
