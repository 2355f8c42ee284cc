package dijkstra

// Stats counts the work of a search since it was started.
type Stats struct {
	Expanded int64 // calls of Next
	Stored   int   // distinct states in the tree, settled or waiting
}

// Stats returns the counts so far, in O(1) time.
func (s *Search[S, C]) Stats() Stats {
	if s.tree.index == nil {
		return Stats{}
	}
	return Stats{Expanded: s.run.Expanded(), Stored: s.tree.index.Len()}
}

func (s *Search[S, C]) report() {
	//bundle:optional
	if s.Progress != nil {
		s.Progress(s.Stats())
	}
}
