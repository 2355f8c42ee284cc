package bfs

// Stats counts the work of a search since it was started.
type Stats struct {
	Expanded int64 // calls of Next
	Stored   int   // distinct states in the tree, or found by a Census
}

// Stats returns the counts so far, in O(1) time.
func (s *Search[S]) Stats() Stats {
	if s.store == nil {
		return Stats{}
	}
	return Stats{Expanded: s.run.Expanded(), Stored: s.store.Len()}
}

func (s *Search[S]) report() {
	//bundle:optional
	if s.Progress != nil {
		s.Progress(s.Stats())
	}
}
