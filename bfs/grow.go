package bfs

import "github.com/statespace/statespace/internal/tree"

// grow is the body of the textbook loop: take states from the queue, and add
// their children that are new. It does so for a batch of states of one depth.
// It returns ErrNoPath when the queue is empty.
func (s *Search[S]) grow() error {
	t := &s.tree
	if t.Due() {
		if err := t.Poll(); err != nil {
			return err
		}
	}
	if t.Pending() > 0 {
		return s.store()
	}
	if s.head == t.Links.Len() {
		return ErrNoPath
	}
	if s.head == s.levelEnd {
		s.levelEnd = t.Links.Len()
		s.link.Cost++
	}
	for _, state := range t.States.Run(s.head, min(int(s.levelEnd-s.head), tree.BatchStates)) {
		s.link.Parent = s.head
		s.head++
		t.Expanded++
		s.next(state, s.visit)
		if t.Pending() >= tree.BatchMoves || t.Cancelled() {
			break
		}
	}
	return nil
}

// radius returns the greatest depth whose states are all stored, or -1.
func (s *Search[S]) radius() int {
	if s.head == s.levelEnd && s.tree.Pending() == 0 {
		return int(s.link.Cost)
	}
	return int(s.link.Cost) - 1
}

// store looks up a batch of pending moves, and links the states that are new.
func (s *Search[S]) store() error {
	_, via, ids, err := s.tree.Take()
	for i, id := range ids {
		if id == s.tree.Links.Len() {
			s.tree.Links.Push(via[i])
		}
	}
	return err
}
