package index

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Thresholds, which tests lower so that tiny inputs take every path.
var (
	MinSlots    = 256     // the size of an empty table; a power of two
	CachedSlots = 1 << 14 // a table this small is taken to be in the cache
	RefillStep  = 1 << 14 // the most keys that one call moves to a grown table
)

// A table is an open-addressed hash table with linear probing, at most half full.
//
// A slot is one uint32, and 0 is empty. With 2^b slots, the low b bits of a
// key's hash pick the slot where probing starts, and the rest are its tag. The
// slot holds the tag above the id, which fits in b bits. The key itself is
// stored once, in the list of states, and is read only when the tag matches.
//
// The table grows by starting empty at twice the size and entering the keys
// again, a few in each call so that a search can be cancelled meanwhile.
type table[K comparable] struct {
	store[K]
	layout  *layout
	seed    uint64
	slots   []uint32
	entered int32    // the keys with smaller ids are in slots
	hashes  []uint32 // scratch for hash
	touched uint32   // keeps the compiler from dropping hash's loads
}

func newTable[K comparable](l *layout) *table[K] {
	return &table[K]{layout: l, seed: rand.Uint64()}
}

// Reset sizes the table for a search like the last one. Clearing it is then
// proportional to that search, however large an earlier one was.
func (t *table[K]) Reset() {
	t.empty(int(t.states.Len()))
	t.states.Reset()
}

// empty makes an empty table with room for n keys.
func (t *table[K]) empty(n int) {
	size := max(MinSlots, 2<<bits.Len(uint(n)))
	if size > cap(t.slots) {
		t.slots = make([]uint32, size)
	} else {
		t.slots = t.slots[:size]
		clear(t.slots)
	}
	t.entered = 1
}

// hash returns the hashes of keys. In a large table it also reads the first
// slot of each: these loads do not depend on one another, so the processor
// waits for all their cache misses at once, not for one per probe.
func (t *table[K]) hash(keys []K) []uint32 {
	t.hashes = slices.Grow(t.hashes[:0], max(len(keys), 32))
	hashes, slots := t.hashes[:len(keys)], t.slots
	hashAll(t.layout, t.seed, keys, hashes)
	if len(slots) > CachedSlots {
		var sum uint32
		for _, h := range hashes {
			sum += slots[h&uint32(len(slots)-1)]
		}
		t.touched = sum
	}
	return hashes
}

// refill enters some of the stored keys that are not yet in slots.
func (t *table[K]) refill() {
	slots, mask := t.slots, uint32(len(t.slots)-1)
	for n := 0; n < RefillStep && t.entered < t.states.Len(); {
		for _, h := range t.hash(t.states.Run(t.entered, min(RefillStep, 256))) {
			i := h & mask
			for slots[i] != 0 {
				i = (i + 1) & mask
			}
			slots[i] = h&^mask | uint32(t.entered)
			t.entered++
			n++
		}
	}
}

func (t *table[K]) Add(batch []K, ids []int32, limit int32) (int, bool) {
	if need := int(t.states.Len()) + len(batch); need >= len(t.slots)/2 {
		t.empty(need)
	}
	if t.entered < t.states.Len() {
		t.refill()
		return 0, false
	}
	t.states.Grow(len(batch))
	slots, mask := t.slots, uint32(len(t.slots)-1)
	for k, h := range t.hash(batch) {
		for i := h & mask; ; i = (i + 1) & mask {
			id := slots[i] ^ h&^mask
			if slots[i] == 0 {
				if t.entered > limit {
					return k, true
				}
				id = uint32(t.states.Push(batch[k]))
				slots[i] = h&^mask | id
				t.entered++
			} else if id > mask || *t.states.At(int32(id)) != batch[k] {
				continue
			}
			ids[k] = int32(id)
			break
		}
	}
	return len(batch), false
}

func (t *table[K]) Find(key K) int32 {
	for t.entered < t.states.Len() {
		t.refill()
	}
	var h [1]uint32
	hashAll(t.layout, t.seed, []K{key}, h[:])
	mask := uint32(len(t.slots) - 1)
	for i := h[0] & mask; t.slots[i] != 0; i = (i + 1) & mask {
		if id := t.slots[i] ^ h[0]&^mask; id <= mask && *t.states.At(int32(id)) == key {
			return int32(id)
		}
	}
	return 0
}
