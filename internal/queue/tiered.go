package queue

// A Tiered is a queue of ids for keys that seldom fall below the last one popped, such
// as the priorities of A*. Ids leave one at a time, and among equals the newest first,
// so that a good estimate leads straight to the goal. It must be Reset before its first
// use, and no id may be 0.
type Tiered struct {
	// The tiers, in the order in which they leave. The floor is that of above.
	below   Heap[int32]
	atFloor []int32
	above   Radix
	last    Heap[int32]

	poppedLast bool

	// The memory of Sweep.
	entries []place
	first   []int32 // by id, the position of its entry that leaves first; stale if that has another id
}

// Len returns the number of entries.
func (q *Tiered) Len() int {
	return q.below.Len() + len(q.atFloor) + q.above.Len() + q.last.Len()
}

// Reset empties the queue and keeps its memory.
func (q *Tiered) Reset() {
	q.clear()
	q.above.Reset()
	q.poppedLast = false
}

func (q *Tiered) clear() {
	q.below.Reset()
	q.atFloor = q.atFloor[:0]
	q.above.Clear()
	q.last.Reset()
}

// Push adds an id.
func (q *Tiered) Push(key uint64, id int32) {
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
func (q *Tiered) PushLast(key uint64, id int32) { q.last.Push(key, id) }

// Pop removes and returns an id with the least key, or 0 if there is none.
func (q *Tiered) Pop() int32 {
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

// PopOldest is like Pop, but takes the oldest among equals. It is for a queue in which no key is
// below the last one popped, and none is from PushLast.
func (q *Tiered) PopOldest() int32 {
	if q.Len() == 0 {
		return 0
	}
	if len(q.atFloor) == 0 {
		q.atFloor = q.above.PopTies(q.atFloor)
	}
	id := q.atFloor[0]
	q.atFloor = q.atFloor[1:]
	return id
}

// IsPast reports whether Pop has ever got beyond a key.
func (q *Tiered) IsPast(key uint64) bool { return q.above.floor > key || q.poppedLast }

// A place is one entry of a Tiered.
type place struct {
	key    uint64
	id     int32
	isLast bool
}

// leavesBefore reports whether e leaves the queue before an older entry.
func (e place) leavesBefore(older place) bool {
	if e.isLast != older.isLast {
		return older.isLast
	}
	return e.key <= older.key
}

// Each calls f for the id of every entry.
func (q *Tiered) Each(f func(int32)) { q.eachEntry(func(e place) { f(e.id) }) }

func (q *Tiered) eachEntry(f func(place)) {
	q.above.Each(func(key uint64, id int32) { f(place{key, id, false}) })
	for _, id := range q.atFloor {
		f(place{q.above.floor, id, false})
	}
	q.below.Each(func(key uint64, id int32) { f(place{key, id, false}) })
	q.last.Each(func(key uint64, id int32) { f(place{key, id, true}) })
}

// Sweep keeps only the entry that leaves first for each id, and only for the ids that
// satisfy keep.
func (q *Tiered) Sweep(keep func(int32) bool) {
	q.entries = q.entries[:0]
	q.eachEntry(func(e place) {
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
