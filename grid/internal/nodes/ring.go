package nodes

import "math/bits"

const ringSize = 1 << 11

// A ring holds up to ringSize buckets in a row. Each is a linked list.
type ring struct {
	length  int
	heads   [ringSize]int32       // 0 for an empty bucket
	used    [ringSize / 64]uint64 // a bit for each bucket that is not empty
	entries []entry               // the one at 0 is not used
	unused  int32                 // the head of a list of entries
}

type entry struct {
	key        uint64
	cell, next int32
}

func (r *ring) reset() {
	for i, word := range &r.used {
		for ; word != 0; word &= word - 1 {
			r.heads[64*i+bits.TrailingZeros64(word)] = 0
		}
	}
	clear(r.used[:])
	r.length = 0
	r.entries = append(r.entries[:0], entry{})
	r.unused = 0
}

func (r *ring) add(bucket, key uint64, cell int32) {
	if r.unused == 0 {
		r.unused = int32(len(r.entries))
		r.entries = append(r.entries, entry{})
	}
	slot, i := bucket%ringSize, r.unused
	r.unused = r.entries[i].next
	r.entries[i] = entry{key, cell, r.heads[slot]}
	r.heads[slot] = i
	r.used[slot/64] |= 1 << (slot % 64)
	r.length++
}

// take empties a bucket, and appends its entries to a list, newest first.
func (r *ring) take(list []entry, bucket uint64) []entry {
	slot := bucket % ringSize
	for i := r.heads[slot]; i != 0; r.length-- {
		e := r.entries[i]
		list = append(list, e)
		r.entries[i].next = r.unused
		r.unused = i
		i = e.next
	}
	r.heads[slot] = 0
	r.used[slot/64] &^= 1 << (slot % 64)
	return list
}

// firstFrom returns the first bucket in use, from a given one on. There must be one.
func (r *ring) firstFrom(bucket uint64) uint64 {
	for r.used[bucket%ringSize/64]>>(bucket%64) == 0 {
		bucket = bucket | 63 + 1
	}
	return bucket + uint64(bits.TrailingZeros64(r.used[bucket%ringSize/64]>>(bucket%64)))
}
