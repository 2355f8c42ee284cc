package queue

import (
	"math"
	"math/bits"
)

// Numbers are read as digits. The lowest is wide, so that most entries are never dealt again.
const (
	lowestBits, lowestLists = 11, 1 << 11
	digitBits, digits       = 6, 1 << 6
)

// A Radix is a radix heap of ids, in which no Push or Take takes long however many wait. So a search can stop
// at the end of a frame. The zero value is empty.
//
// Ids leave by buckets, and within one in the order in which they came. The number of a bucket is a key without
// its low bits. It must not be below the floor, which is the number last taken.
//
// An entry goes into a list by the highest digit in which its number differs from the floor. So each list for
// the lowest digit is one bucket. When the turn of any other list comes, the floor rises to its least number, and
// its entries are dealt out again. They all land in lower lists, so an entry moves at most nine times.
type Radix struct {
	lowBits uint
	floor   uint64
	length  int

	lasts     []*block   // by place and digit, the last block of a circular list
	used      [64]uint64 // a bit for each list that is not empty
	usedWords uint64     // a bit for each of those words that is not 0

	rest      *block // of the list that is being taken
	isDealing bool   // that list is more than one bucket
	taken     [blockSize]Entry
	free      *block
	blocks    int // how many have been allocated
}

// An Entry is an id that waits.
type Entry struct {
	Key uint64
	ID  int32
}

const blockSize = 14

type block struct {
	next    *block
	length  int
	least   uint64 // of the numbers in its list, up to here
	entries [blockSize]Entry
}

// Reset empties the queue and keeps its memory. A bucket will hold keys that differ only in so many low bits.
func (q *Radix) Reset(lowBits uint) {
	q.Clear()
	q.lowBits, q.floor = lowBits, 0
}

// Clear is like Reset, but keeps the floor.
func (q *Radix) Clear() {
	for q.rest != nil {
		q.rest = q.release(q.rest)
	}
	q.free = q.detachAll(q.free)
	q.length = 0
}

// Len returns the number of entries.
func (q *Radix) Len() int { return q.length }

// Number returns the number of the bucket for a key.
func (q *Radix) Number(key uint64) uint64 { return key >> (q.lowBits % 64) }

// Floor returns the number of the bucket last taken from, or 0.
func (q *Radix) Floor() uint64 { return q.floor }

// LeastKey returns the least key of the bucket with a number.
func (q *Radix) LeastKey(number uint64) uint64 { return number << q.lowBits }

// Push adds an id.
func (q *Radix) Push(key uint64, id int32) {
	number := q.Number(key)
	list := uint(number % lowestLists)
	if differing := number ^ q.floor; differing >= lowestLists {
		place := uint(bits.Len64(differing)-1-lowestBits) / digitBits
		list = lowestLists + place*digits + uint(number>>((lowestBits+place*digitBits)%64)%digits)
	}
	if list >= uint(len(q.lasts)) || q.free == nil {
		q.makeRoom(list)
	}
	b := q.lasts[list]
	if b == nil || b.length == len(b.entries) {
		b = q.extend(list)
	}
	b.entries[b.length] = Entry{key, id}
	b.length++
	b.least = min(b.least, number)
	q.length++
}

// makeRoom makes sure that a list exists, and that a block is free.
//
//go:noinline
func (q *Radix) makeRoom(list uint) {
	if list >= uint(len(q.lasts)) {
		q.lasts = append(q.lasts, make([]*block, int(list|63+1)-len(q.lasts))...)
	}
	if q.free == nil {
		slab := make([]block, min(4+q.blocks/2, 128))
		q.blocks += len(slab)
		for i := range slab {
			slab[i].next, q.free = q.free, &slab[i]
		}
	}
}

// extend adds a free block to a list.
func (q *Radix) extend(list uint) *block {
	b, last := q.free, q.lasts[list]
	q.free = b.next
	b.next, b.length, b.least = b, 0, math.MaxUint64
	q.lasts[list] = b
	if last != nil {
		b.next, b.least = last.next, last.least
		last.next = b
	}
	q.used[list/64%64] |= 1 << (list % 64)
	q.usedWords |= 1 << (list / 64 % 64)
	return b
}

// Take removes and returns a few entries of the lowest bucket. They are good until the next call.
// There may be none, if it had other work to do. The queue must not be empty.
func (q *Radix) Take() []Entry {
	if q.rest == nil {
		list := q.first()
		q.rest, q.floor = q.detach(list)
		q.isDealing = list >= lowestLists
	}
	entries := q.taken[:copy(q.taken[:], q.rest.entries[:q.rest.length])]
	q.rest = q.release(q.rest)
	if !q.isDealing {
		return entries
	}
	for _, e := range entries {
		q.Push(e.Key, e.ID)
	}
	return nil
}

// IsMidBucket reports whether Take has returned only a part of a bucket.
func (q *Radix) IsMidBucket() bool { return q.rest != nil }

// release frees a block of a list that has been detached, and returns the next.
func (q *Radix) release(b *block) (next *block) {
	q.length -= b.length
	next, b.next, q.free = b.next, q.free, b
	return next
}

// first returns the first list in use. There must be one.
func (q *Radix) first() uint {
	word := uint(bits.TrailingZeros64(q.usedWords)) % 64
	return 64*word + uint(bits.TrailingZeros64(q.used[word]))
}

// detach takes the first list out of use, and returns its first block and its least number.
func (q *Radix) detach(list uint) (first *block, least uint64) {
	word, last := &q.used[list/64%64], q.lasts[list]
	if *word &= *word - 1; *word == 0 {
		q.usedWords &= q.usedWords - 1
	}
	first, last.next, q.lasts[list] = last.next, nil, nil
	return first, last.least
}

// detachAll takes every list out of use, and returns their blocks, linked in front of some others.
func (q *Radix) detachAll(blocks *block) *block {
	for q.usedWords != 0 {
		list := q.first()
		last := q.lasts[list]
		first, _ := q.detach(list)
		blocks, last.next = first, blocks
	}
	return blocks
}

// The methods below are for a queue whose buckets have one key each, and on which Take is not called.

// PopBucket removes the lowest bucket, and appends its ids to a list. The queue must not be empty.
func (q *Radix) PopBucket(ids *[]int32) {
	b, floor := q.detach(q.first())
	q.floor = floor
	if isAlone := b.length == 1; isAlone { // as most are, where costs seldom tie
		*ids = append(*ids, b.entries[0].ID)
		q.release(b)
		return
	}
	for b != nil {
		for _, e := range b.entries[:b.length] {
			if e.Key == floor {
				*ids = append(*ids, e.ID)
			} else {
				q.Push(e.Key, e.ID)
			}
		}
		b = q.release(b)
	}
}

// HasBelow reports whether a bucket in use has a number less than the given one.
func (q *Radix) HasBelow(number uint64) bool {
	return q.length > 0 && q.lasts[q.first()].least < number
}

// Each calls f for every entry. Those of one bucket come in their order.
func (q *Radix) Each(f func(key uint64, id int32)) {
	for words := q.usedWords; words != 0; words &= words - 1 {
		word := bits.TrailingZeros64(words)
		for used := q.used[word]; used != 0; used &= used - 1 {
			last := q.lasts[64*word+bits.TrailingZeros64(used)]
			for b, isDone := last.next, false; !isDone; b, isDone = b.next, b == last {
				for _, e := range b.entries[:b.length] {
					f(e.Key, e.ID)
				}
			}
		}
	}
}

// Sweep drops the entries that do not satisfy keep.
func (q *Radix) Sweep(keep func(key uint64, id int32) bool) {
	for b := q.detachAll(nil); b != nil; b = q.release(b) {
		for _, e := range b.entries[:b.length] {
			if keep(e.Key, e.ID) {
				q.Push(e.Key, e.ID)
			}
		}
	}
}
