package dijkstra

// minSweep is the size below which a frontier is never swept. Tests lower it.
var minSweep = 1 << 14

// An entry is a place that a state has in the frontier of A*.
type entry struct {
	isSaturated bool
	key         uint64
	id          int32
}

// leavesBefore reports whether e leaves the frontier before an older entry.
func (e entry) leavesBefore(older entry) bool {
	if e.isSaturated != older.isSaturated {
		return older.isSaturated
	}
	return e.key <= older.key
}

// eachEntry calls f for every entry of the frontier.
func (s *Search[S, C]) eachEntry(f func(entry)) {
	s.queue.Each(func(key uint64, id int32) { f(entry{key: key, id: id}) })
	s.astar.each(s.queue.Floor(), f)
}

// sweepIfCrowded drops the entries that can no longer count, once they are most
// of the frontier. Every expansion of a reopened state may add entries, so without
// this a small space could fill the memory.
func (s *Search[S, C]) sweepIfCrowded() {
	size := s.queue.Len() + s.astar.len()
	if size < minSweep || size/4 < s.tree.index.Len() {
		return
	}
	entries := make([]entry, 0, size)
	first := map[int32]int{} // by id, the position of the entry that leaves first
	s.eachEntry(func(e entry) {
		if i, ok := first[e.id]; !ok || e.leavesBefore(entries[i]) {
			first[e.id] = len(entries)
		}
		entries = append(entries, e)
	})
	s.queue.Clear()
	s.astar.clear()
	for i, e := range entries {
		switch {
		case first[e.id] != i || s.tree.status(s.tree.label(e.id)) == settled:
		case e.isSaturated:
			s.astar.pushSaturated(e.key, e.id)
		case e.key <= s.queue.Floor():
			s.astar.pushLow(e.key, e.id, s.queue.Floor())
		default:
			s.queue.Push(e.key, e.id)
		}
	}
}
