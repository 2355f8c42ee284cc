package queue

import "math/bits"

const (
	digitBits = 6
	digits    = 1 << digitBits
	levels    = 64/digitBits + 1
)

// A Radix is a queue of ids for keys that never fall below the last one
// popped. Equal keys leave together, in the order they came. The zero value is
// empty.
//
// Keys are read as base-64 numbers. An entry's level is the highest digit in
// which its key differs from the floor, and its bucket in that level is the
// value of that digit. So the least key is in the first bucket of the lowest
// level in use, and a bucket of level 0 holds a single key. To pop from a
// higher bucket, the floor rises to its least key and its entries are dealt
// again. They all land lower, and no other entry is affected, so an entry moves
// at most ten times; with small costs, hardly ever.
type Radix struct {
	floor   uint64
	used    [levels]uint64 // a bit for each bucket that is not empty
	buckets [levels * digits]struct{ first, last int32 }
	entries []entry // the lists of all buckets, and the free list
	free    int32   // the first free entry, plus one
	len     int
}

type entry struct {
	key      uint64
	id, next int32
}

// Len returns the number of ids.
func (q *Radix) Len() int { return q.len }

// Floor returns the last key popped, or 0.
func (q *Radix) Floor() uint64 { return q.floor }

// Reset empties the queue and keeps its memory.
func (q *Radix) Reset() {
	q.floor, q.used, q.entries, q.free, q.len = 0, [levels]uint64{}, q.entries[:0], 0, 0
}

// Push adds an id. Its key must be at least Floor.
func (q *Radix) Push(key uint64, id int32) {
	e := q.free - 1
	if e < 0 {
		e = int32(len(q.entries))
		q.entries = append(q.entries, entry{})
	}
	q.free = q.entries[e].next
	q.entries[e] = entry{key: key, id: id}
	q.len++
	q.link(key, e)
}

// link puts entry e at the end of the bucket for key.
func (q *Radix) link(key uint64, e int32) {
	level := uint(bits.Len64(key^q.floor|1)-1) / digitBits
	digit := uint(key>>(level*digitBits&63)) % digits
	b := &q.buckets[level*digits+digit]
	if q.used[level]>>digit&1 == 0 {
		b.first = e
	} else {
		q.entries[b.last].next = e
	}
	b.last = e
	q.used[level] |= 1 << digit
}

// PopTies removes all ids with the least key and appends them to ids.
// The queue must not be empty.
func (q *Radix) PopTies(ids []int32) []int32 {
	level := 0
	for q.used[level] == 0 {
		level++
	}
	b := q.buckets[level*digits+bits.TrailingZeros64(q.used[level])]
	q.used[level] &= q.used[level] - 1
	floor := q.entries[b.last].key
	for e := b.first; level > 0 && e != b.last; e = q.entries[e].next {
		floor = min(floor, q.entries[e].key)
	}
	q.floor = floor
	for e := b.first; ; {
		old := q.entries[e]
		if old.key == floor {
			ids = append(ids, old.id)
			q.entries[e].next, q.free = q.free, e+1
			q.len--
		} else {
			q.link(old.key, e)
		}
		if e == b.last {
			return ids
		}
		e = old.next
	}
}
