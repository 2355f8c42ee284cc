package queue

// A Tiered is a queue of ids for keys that seldom fall below the last one popped, such as the
// priorities of A*. The zero value is empty.
type Tiered = tiered[struct{}]

// A tiered is generic only so that the compiler can inline its methods into generic callers.
type tiered[T any] struct {
	// The tiers, in the order in which they leave. The floor is that of above.
	below   Heap[int32]
	ranked  Heap[int32] // ids whose key is the floor, by the rank that PopByRank gave them
	atFloor []int32
	above   Radix
	last    Heap[int32]

	length     int
	popped     [1]int32 // from a heap
	poppedLast bool

	// The memory of Sweep.
	entries []place
	first   []int32 // by id, the position of its entry that leaves first; stale if that has another id
}

// Len returns the number of entries.
func (q *tiered[T]) Len() int { return q.length }

// Reset empties the queue and keeps its memory.
func (q *tiered[T]) Reset() {
	q.clear()
	q.above.Reset(0)
	q.poppedLast = false
}

func (q *tiered[T]) clear() {
	q.below.Reset()
	q.ranked.Reset()
	q.atFloor = q.atFloor[:0]
	q.above.Clear()
	q.last.Reset()
	q.length = 0
}

// Push adds an id.
func (q *tiered[T]) Push(key uint64, id int32) {
	q.length++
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
func (q *tiered[T]) PushLast(key uint64, id int32) {
	q.length++
	q.last.Push(key, id)
}

// The Pop methods remove some ids with the least key, and return them. Those are good until the next call.
// The queue must not be empty.

// PopNewest removes one id, which is the newest among equals.
func (q *tiered[T]) PopNewest() []int32 {
	q.length--
	switch {
	case q.below.Len() > 0:
		return q.popFrom(&q.below)
	case q.ranked.Len() > 0:
		for q.ranked.Len() > 0 {
			q.atFloor = append(q.atFloor, q.ranked.Pop())
		}
	case len(q.atFloor) > 0:
	case q.above.Len() > 0:
		q.above.PopBucket(&q.atFloor)
	default:
		q.poppedLast = true
		return q.popFrom(&q.last)
	}
	newest := q.atFloor[len(q.atFloor)-1:]
	q.atFloor = q.atFloor[:len(q.atFloor)-1]
	return newest
}

func (q *tiered[T]) popFrom(h *Heap[int32]) []int32 {
	q.popped[0] = h.Pop()
	return q.popped[:]
}

// PopByRank is like PopNewest, but of the ids at the floor it takes one with the least rank. After it, PopNewest
// treats a higher rank as newer.
func (q *tiered[T]) PopByRank(rank func(id int32) uint64) []int32 {
	if q.below.Len()+q.ranked.Len()+len(q.atFloor) == 0 && q.above.Len() > 0 {
		q.above.PopBucket(&q.atFloor)
	}
	if q.below.Len() > 0 || q.ranked.Len() == 0 && len(q.atFloor) <= 1 {
		return q.PopNewest()
	}
	for _, id := range q.atFloor {
		q.ranked.Push(rank(id), id)
	}
	q.atFloor = q.atFloor[:0]
	q.length--
	return q.popFrom(&q.ranked)
}

// PopTies removes all of them, oldest first. No key may be below the last one popped, or from PushLast.
func (q *tiered[T]) PopTies() (ids []int32) {
	if !q.HasFloor() {
		q.above.PopBucket(&q.atFloor)
	}
	ids, q.atFloor = q.atFloor, q.atFloor[:0]
	q.length -= len(ids)
	return ids
}

// HasFloor reports whether the queue holds a key equal to the highest that it has popped.
func (q *tiered[T]) HasFloor() bool { return len(q.atFloor) > 0 }

// HasBelow reports whether the queue is sure to hold a key less than the given one.
func (q *tiered[T]) HasBelow(key uint64) bool {
	return q.HasFloor() && q.above.floor < key || q.above.HasBelow(key)
}

// IsPast reports whether Pop has ever got beyond a key.
func (q *tiered[T]) IsPast(key uint64) bool { return q.above.floor > key || q.poppedLast }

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
func (q *tiered[T]) Each(f func(int32)) {
	q.eachEntry(func(_ uint64, id int32) { f(id) })
	q.last.Each(func(_ uint64, id int32) { f(id) })
}

// eachEntry leaves out the entries from PushLast.
func (q *tiered[T]) eachEntry(f func(key uint64, id int32)) {
	q.above.Each(f)
	for _, id := range q.atFloor {
		f(q.above.floor, id)
	}
	q.ranked.Each(func(_ uint64, id int32) { f(q.above.floor, id) })
	q.below.Each(f)
}

// Sweep drops the entries that do not satisfy keep. Of the others it keeps, for each id, the one that leaves first.
func (q *tiered[T]) Sweep(keep func(key uint64, id int32) bool) {
	q.entries = q.entries[:0]
	collect := func(isLast bool) func(uint64, int32) {
		return func(key uint64, id int32) {
			if keep(key, id) {
				q.collect(place{key, id, isLast})
			}
		}
	}
	q.eachEntry(collect(false))
	q.last.Each(collect(true))
	q.clear()
	for i, e := range q.entries {
		switch {
		case int(q.first[e.id]) != i:
		case e.isLast:
			q.PushLast(e.key, e.id)
		default:
			q.Push(e.key, e.id)
		}
	}
}

// collect adds an entry to entries, if it is the first of its id to leave so far.
func (q *tiered[T]) collect(e place) {
	if int(e.id) >= len(q.first) {
		q.first = append(q.first, make([]int32, int(e.id)+1-len(q.first))...)
	}
	if i := int(q.first[e.id]); i >= len(q.entries) || q.entries[i].id != e.id || e.leavesBefore(q.entries[i]) {
		q.first[e.id] = int32(len(q.entries))
		q.entries = append(q.entries, e)
	}
}
