package bfs

// visitor returns the visit for the next few expansions.
func (s *Search[S]) visitor() func(S) {
	if s.backlog.IsBatching(s.records.Len()) {
		return s.visitLater
	}
	return s.visitNow
}

// postpone adds a move to the backlog. It is kept out of line for the sake of the
// visit functions, which seldom call it.
//
//go:noinline
func (s *Search[S]) postpone(to S) { s.backlog.Push(to, s.via) }

// A stepBack is the move from a state to its parent.
type stepBack[S any] struct {
	from   int32
	to     S
	exists bool
}

// postponeUnlessBack is like postpone, but drops a move that only undoes the one
// before. Where moves can be undone, that saves a lookup for each state.
//
//go:noinline
func postponeUnlessBack[S comparable](s *Search[S]) func(S) {
	return func(to S) {
		if s.back.from != s.via.parent {
			parent := s.records.At(s.via.parent).Link.parent
			s.back = stepBack[S]{from: s.via.parent, to: s.records.At(parent).State, exists: parent != 0}
		}
		if !s.back.exists || to != s.back.to {
			s.backlog.Push(to, s.via)
		}
	}
}

// takeBatch stores the new states among the first few moves of the backlog. It
// returns false if the limit leaves no room for the first.
func (s *Search[S]) takeBatch() bool {
	unlinked := s.records.Len()
	_, via, ids, full := s.backlog.Take(s.store, s.run.Limit())
	for i, id := range ids {
		if id == unlinked {
			s.records.At(id).Link = via[i]
			unlinked++
		}
	}
	if full {
		s.run.Stop(ErrLimit)
	}
	return !full
}
