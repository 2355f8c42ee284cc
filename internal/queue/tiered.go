package queue

// A Tiered is a queue of ids for keys that seldom fall below the last one popped, such
// as the priorities of A*. Ids leave one at a time, and among equals the newest first,
// so that a good estimate leads straight to the goal. It must be Reset before its first
// use, and no id may be 0.
type Tiered[ID int32] struct {
	// The tiers, in the order in which they leave. The floor is that of above.
	below   Heap[ID]
	atFloor []ID
	above   Radix[ID]
	last    Heap[ID]

	poppedLast bool

	// The memory of Sweep.
	entries []place[ID]
	first   []int32 // by id, the position of its entry that leaves first; stale if that has another id
}

// Len returns the number of entries.
func (q *Tiered[ID]) Len() int {
	return q.below.Len() + len(q.atFloor) + q.above.Len() + q.last.Len()
}

// Reset empties the queue and keeps its memory.
func (q *Tiered[ID]) Reset() {
	q.clear()
	q.above.Reset()
	q.poppedLast = false
}

func (q *Tiered[ID]) clear() {
	q.below.Reset()
	q.atFloor = q.atFloor[:0]
	q.above.Clear()
	q.last.Reset()
}

// Push adds an id.
func (q *Tiered[ID]) Push(key uint64, id ID) {
	switch {
	case key > q.above.floor:
		q.above.Push(key, id)
	case key == q.above.floor:
		q.atFloor = append(q.atFloor, id)
	default:
		q.below.Push(key, id)
	}
}

// PushLast adds an id that is to leave after all those given to Push.
func (q *Tiered[ID]) PushLast(key uint64, id ID) { q.last.Push(key, id) }

// Pop removes and returns an id with the least key, or 0 if there is none.
func (q *Tiered[ID]) Pop() ID {
	switch {
	case q.below.Len() > 0:
		return q.below.Pop()
	case len(q.atFloor) > 0:
	case q.above.Len() > 0:
		q.atFloor = q.above.PopTies(q.atFloor)
	case q.last.Len() > 0:
		q.poppedLast = true
		return q.last.Pop()
	default:
		return 0
	}
	newest := len(q.atFloor) - 1
	id := q.atFloor[newest]
	q.atFloor = q.atFloor[:newest]
	return id
}

// IsPast reports whether Pop has ever got beyond a key.
func (q *Tiered[ID]) IsPast(key uint64) bool { return q.above.floor > key || q.poppedLast }

// A place is one entry of a Tiered.
type place[ID int32] struct {
	key    uint64
	id     ID
	isLast bool
}

// leavesBefore reports whether e leaves the queue before an older entry.
func (e place[ID]) leavesBefore(older place[ID]) bool {
	if e.isLast != older.isLast {
		return older.isLast
	}
	return e.key <= older.key
}

// Each calls f for the id of every entry.
func (q *Tiered[ID]) Each(f func(ID)) { q.eachEntry(func(e place[ID]) { f(e.id) }) }

func (q *Tiered[ID]) eachEntry(f func(place[ID])) {
	q.above.Each(func(key uint64, id ID) { f(place[ID]{key, id, false}) })
	for _, id := range q.atFloor {
		f(place[ID]{q.above.floor, id, false})
	}
	q.below.Each(func(key uint64, id ID) { f(place[ID]{key, id, false}) })
	q.last.Each(func(key uint64, id ID) { f(place[ID]{key, id, true}) })
}

// Sweep keeps only the entry that leaves first for each id, and only for the ids that
// satisfy keep.
func (q *Tiered[ID]) Sweep(keep func(ID) bool) {
	q.entries = q.entries[:0]
	q.eachEntry(func(e place[ID]) {
		if int(e.id) >= len(q.first) {
			q.first = grown(q.first, max(int(e.id)+1, 2*len(q.first)))
		}
		if i := int(q.first[e.id]); i >= len(q.entries) || q.entries[i].id != e.id || e.leavesBefore(q.entries[i]) {
			q.first[e.id] = int32(len(q.entries))
		}
		q.entries = append(q.entries, e)
	})
	q.clear()
	for i, e := range q.entries {
		switch {
		case int(q.first[e.id]) != i || !keep(e.id):
		case e.isLast:
			q.PushLast(e.key, e.id)
		default:
			q.Push(e.key, e.id)
		}
	}
}
