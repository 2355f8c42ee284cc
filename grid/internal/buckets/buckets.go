// Package buckets is a priority queue of cells in which no call takes long, however many cells
// wait. So a search can stop at the end of a frame.
package buckets

import (
	"math"
	"math/bits"
)

const digitBits, digits = 10, 1 << 10

// A Queue is a radix heap of buckets. The number of a bucket is a key without its low bits, and must not be below
// the floor, which is the number last taken. A Queue must be Reset before its first use.
//
// An entry goes into a list by the highest digit in which its number differs from the floor. So each list for
// the lowest digit is one bucket. Any other list is dealt out again when its turn comes.
type Queue struct {
	shift  uint
	floor  uint64
	length int

	lasts []*block // by place and digit, the last block of a circular list
	used  [(64/digitBits + 1) * digits / 64]uint64

	rest      *block // of the list that is being taken
	isDealing bool   // that list is more than one bucket
	taken     *block // the block whose entries the caller has
	free      *block
}

// An Entry is a cell that waits.
type Entry struct {
	Key  uint64
	Cell int32
}

type block struct {
	next    *block
	length  int
	least   uint64 // of the numbers in its list, up to here
	entries [14]Entry
}

// Reset empties the queue and keeps its memory. A bucket will hold keys that differ only in so many low bits.
func (q *Queue) Reset(lowBits uint) {
	for q.length > 0 {
		q.takeBlock()
	}
	q.shift, q.floor = lowBits, 0
}

// Len returns the number of entries.
func (q *Queue) Len() int { return q.length }

// Number returns the number of the bucket for a key.
func (q *Queue) Number(key uint64) uint64 { return key >> (q.shift % 64) }

// Floor returns the number of the bucket last taken from, or 0.
func (q *Queue) Floor() uint64 { return q.floor }

// LeastKey returns the least key of the bucket with a number.
func (q *Queue) LeastKey(number uint64) uint64 { return number << q.shift }

// Push adds a cell.
func (q *Queue) Push(key uint64, cell int32) {
	number := q.Number(key)
	place := uint(bits.Len64(number^q.floor|1)-1) / digitBits
	list := place*digits + uint(number>>(place*digitBits%64)%digits)
	if list >= uint(len(q.lasts)) {
		q.lasts = append(q.lasts, make([]*block, int(list+1)-len(q.lasts))...)
	}
	b := q.lasts[list]
	if b == nil || b.length == len(b.entries) {
		b = q.extend(list)
	}
	b.entries[b.length] = Entry{key, cell}
	b.length++
	b.least = min(b.least, number)
	q.length++
}

// extend adds an empty block to a list.
func (q *Queue) extend(list uint) *block {
	if q.free == nil {
		q.free = new(block)
	}
	b, last := q.free, q.lasts[list]
	q.free = b.next
	b.next, b.length, b.least = b, 0, math.MaxUint64
	if last != nil {
		b.next, b.least = last.next, last.least
		last.next = b
	}
	q.lasts[list] = b
	q.used[list/64] |= 1 << (list % 64)
	return b
}

// Take removes and returns a few entries of the lowest bucket, oldest first. They are good until the next call.
// There may be none, if it had other work to do. The queue must not be empty.
func (q *Queue) Take() []Entry {
	entries := q.takeBlock()
	if !q.isDealing {
		return entries
	}
	for _, e := range entries {
		q.Push(e.Key, e.Cell)
	}
	return nil
}

// IsMidBucket reports whether Take has returned only a part of a bucket.
func (q *Queue) IsMidBucket() bool { return q.rest != nil }

func (q *Queue) takeBlock() []Entry {
	if q.taken != nil {
		q.taken.next, q.free = q.free, q.taken
	}
	if q.rest == nil {
		q.openFirstList()
	}
	q.taken, q.rest = q.rest, q.rest.next
	q.length -= q.taken.length
	return q.taken.entries[:q.taken.length]
}

func (q *Queue) openFirstList() {
	word := 0
	for q.used[word] == 0 {
		word++
	}
	list := 64*word + bits.TrailingZeros64(q.used[word])
	q.used[word] &= q.used[word] - 1
	last := q.lasts[list]
	q.rest, q.floor, q.isDealing = last.next, last.least, list >= digits
	q.lasts[list], last.next = nil, nil
}
