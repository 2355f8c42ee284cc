package queue

import "math/bits"

const (
	digitBits = 6
	digits    = 1 << digitBits

	narrowWindow = 1 << 6
	wideWindow   = 1 << 11
	outerRows    = 10 // enough for the digits above a narrow window
	maxRows      = wideWindow/digits + outerRows
)

// WidenAfter is the number of pushes after which a Radix gets its wide window,
// which is faster but too costly to set up for a small search. Tests lower it.
var WidenAfter = 512

// A Radix is a queue of ids for keys that never fall below the floor, which is
// the last key popped. Equal keys leave together, in the order they came. A
// Radix must be Reset before its first use.
//
// The keys that differ from the floor only in their lowest bits are the window,
// and each has a bucket of its own. Above those bits, keys are read as base-64
// numbers. A key outside the window goes by the highest digit in which it differs
// from the floor: there is a row of buckets for each place, and in it a bucket
// for each digit. So the least key is always in the first bucket in use.
//
// To pop from a bucket outside the window, the floor rises to the bucket's least
// key and its other entries are dealt again. They all land in lower rows, and no
// other entry is affected. So an entry moves at most ten times, and with small
// costs hardly ever.
type Radix struct {
	floor          uint64
	windowMask     uint64 // the bits in which the keys of the window may differ
	pushed, popped int

	blocks
	buckets  []bucket
	usedRows uint64          // a bit for each row that is not empty
	used     [maxRows]uint64 // for each row, a bit for each bucket that is not empty
}

// Len returns the number of ids.
func (q *Radix) Len() int { return q.pushed - q.popped }

// Floor returns the last key popped, or 0.
func (q *Radix) Floor() uint64 { return q.floor }

// Reset empties the queue and keeps its memory.
func (q *Radix) Reset() {
	q.Clear()
	q.floor = 0
	q.windowMask = max(q.windowMask, narrowWindow-1)
}

// Clear is like Reset, but keeps the floor.
func (q *Radix) Clear() {
	q.eachBucket(func(i uint64) { q.takeBucket(i) })
	q.blocks.reset()
	q.pushed = 0
	q.popped = 0
}

// Push adds an id. Its key must be at least Floor.
func (q *Radix) Push(key uint64, id int32) {
	i := key & q.windowMask
	isOutside := key^q.floor > q.windowMask
	if isOutside {
		i = q.outerBucket(key)
	}
	if i >= uint64(len(q.buckets)) || q.free == 0 {
		q.makeRoom(i)
	}
	b := &q.buckets[i]
	if b.end%blockSize == 0 {
		q.extend(b)
		q.used[i/digits] |= 1 << (i % digits)
		q.usedRows |= 1 << (i / digits % 64)
	}
	q.ids[b.end] = id
	if isOutside {
		q.keys[b.end] = key
	}
	b.end++
	q.pushed++
}

// outerBucket returns the bucket for a key outside the window.
func (q *Radix) outerBucket(key uint64) uint64 {
	windowBits := uint(bits.Len64(q.windowMask))
	place := (uint(bits.Len64(key^q.floor)) - 1 - windowBits) / digitBits
	digit := key >> ((windowBits + place*digitBits) % 64) % digits
	return q.windowMask + 1 + uint64(place)*digits + digit
}

// makeRoom makes sure that bucket i exists and that a block is free.
func (q *Radix) makeRoom(i uint64) {
	if i >= uint64(len(q.buckets)) {
		q.buckets = grown(q.buckets, int(min(2*max(i, digits), narrowWindow+outerRows*digits)))
	}
	if q.free == 0 {
		q.addBlock()
	}
}

// PopTies removes all ids with the least key and appends them to ids.
// The queue must not be empty.
func (q *Radix) PopTies(ids []int32) []int32 {
	if q.windowMask == narrowWindow-1 && q.pushed >= WidenAfter {
		q.widen()
	}
	i := q.firstBucket()
	b := q.takeBucket(i)
	if i > q.windowMask {
		return q.deal(b, ids)
	}
	q.floor = q.floor&^q.windowMask | i
	for at := b.first; at != 0; at = q.after(b, at) {
		ids = append(ids, q.ids[at])
		q.popped++
	}
	q.release(b)
	return ids
}

// deal raises the floor to the least key of a bucket that has been taken out,
// appends the ids with that key to ids, and pushes the others again.
func (q *Radix) deal(b bucket, ids []int32) []int32 {
	floor := ^uint64(0)
	for at := b.first; at != 0; at = q.after(b, at) {
		floor = min(floor, q.keys[at])
	}
	q.floor = floor
	for at := b.first; at != 0; at = q.after(b, at) {
		q.popped++
		if q.keys[at] == floor {
			ids = append(ids, q.ids[at])
		} else {
			q.Push(q.keys[at], q.ids[at])
		}
	}
	q.release(b)
	return ids
}

// firstBucket returns the first bucket in use. There must be one.
func (q *Radix) firstBucket() uint64 {
	row := bits.TrailingZeros64(q.usedRows)
	return uint64(row*digits + bits.TrailingZeros64(q.used[row]))
}

// takeBucket empties bucket i, and returns what it held.
func (q *Radix) takeBucket(i uint64) bucket {
	q.used[i/digits] &^= 1 << (i % digits)
	if q.used[i/digits] == 0 {
		q.usedRows &^= 1 << (i / digits % 64)
	}
	b := q.buckets[i]
	q.buckets[i] = bucket{}
	return b
}

// HasBelow reports whether the queue is sure to hold a key less than the given
// one. It may answer false although it does.
func (q *Radix) HasBelow(key uint64) bool {
	switch {
	case q.usedRows == 0 || key <= q.floor:
		return false
	case key^q.floor > q.windowMask:
		return q.firstBucket() < q.outerBucket(key)
	}
	return q.firstBucket() < key&q.windowMask
}

// Each calls f for every entry. Those with equal keys come in their order.
func (q *Radix) Each(f func(key uint64, id int32)) {
	q.eachBucket(func(i uint64) { q.eachIn(i, q.buckets[i], f) })
}

func (q *Radix) eachBucket(f func(i uint64)) {
	for rows := q.usedRows; rows != 0; rows &= rows - 1 {
		row := bits.TrailingZeros64(rows)
		for used := q.used[row]; used != 0; used &= used - 1 {
			f(uint64(row*digits + bits.TrailingZeros64(used)))
		}
	}
}

func (q *Radix) eachIn(i uint64, b bucket, f func(key uint64, id int32)) {
	for at := b.first; at != 0; at = q.after(b, at) {
		key := q.floor&^q.windowMask | i
		if i > q.windowMask {
			key = q.keys[at]
		}
		f(key, q.ids[at])
	}
}

// Sweep drops the entries that do not satisfy keep.
func (q *Radix) Sweep(keep func(key uint64, id int32) bool) {
	q.eachBucket(func(i uint64) {
		b := q.takeBucket(i)
		q.eachIn(i, b, func(key uint64, id int32) {
			q.popped++
			if keep(key, id) {
				q.Push(key, id)
			}
		})
		q.release(b)
	})
}

// widen moves the entries to a queue with the wide window, which it keeps from then on.
func (q *Radix) widen() {
	narrow := *q
	*q = Radix{floor: q.floor, windowMask: wideWindow - 1, buckets: make([]bucket, maxRows*digits)}
	// A restarted search makes these pushes with the wide window, and must find
	// room for them: a block for each bucket, and the blocks that they fill.
	q.reserve(min(narrow.pushed, len(q.buckets)) + 2*narrow.pushed/blockSize)
	narrow.Each(q.Push)
}
