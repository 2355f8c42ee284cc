package bfs

import (
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// A link says how a state is reached. The parent of a start is 0.
type link struct {
	parent int32
	depth  int32
}

// step is the body of the textbook loop: take a state from the queue, expand it,
// and add its children that are new, which visit does. One step handles a few
// states of one depth. It returns false if the queue is empty or the run has stopped.
//
// Records are kept in order of discovery, so those from head on are the queue.
func (s *Search[S]) step() bool {
	if !s.run.MayGoOn() {
		return false
	}
	if s.backlog.Len() > 0 {
		return s.takeBatch()
	}
	if s.head == s.levelEnd {
		if s.levelEnd == s.records.Len() {
			return false
		}
		s.levelEnd = s.records.Len()
		s.via.depth++
	}
	switch {
	case s.expandShared != nil:
		return s.expandShared()
	case s.run.IsLazy():
		return s.expand(1)
	}
	return s.expand(int32(run.Stride))
}

// expand expands up to count states of the level.
func (s *Search[S]) expand(count int32) bool {
	taken := s.records.Run(s.head, s.head+min(s.levelEnd-s.head, count))
	visit := s.visitor()
	for i := range taken {
		s.via.parent = s.head
		s.run.CountExpansion()
		s.next(taken[i].State, visit)
		s.head++
		if !s.run.MayGoOn() || s.backlog.Len() >= store.BatchSize {
			break
		}
	}
	if s.run.NextFailed() {
		s.head--
		return false
	}
	return true
}

// radius returns the greatest depth whose states are all stored, or -1.
func (s *Search[S]) radius() int {
	if s.head == s.levelEnd && s.backlog.Len() == 0 {
		return int(s.via.depth)
	}
	return int(s.via.depth) - 1
}
