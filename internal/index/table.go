package index

import (
	"math/bits"
	"slices"
)

// Thresholds, which tests lower so that tiny inputs take every path.
var (
	MinSlots   = 256     // the size of an empty table; a power of two
	RefillStep = 1 << 14 // the most keys that one call of Add moves to a grown table
)

// A table is an open-addressed hash table with linear probing, at most half full.
//
// A slot is one uint32, and 0 is empty. With 2^b slots, the low b bits of a
// key's hash pick the slot where probing starts, and the rest are its tag. The
// slot holds the tag above the id, which fits in b bits. The key itself is
// stored once, in the list of states, and is read only when the tag matches.
//
// The table grows by starting empty at twice the size and entering the keys
// again. Add does a few in each call, so that a search can be cancelled meanwhile.
type table[K comparable] struct {
	store[K]
	layout  *layout
	seed    uint64
	slots   []uint32
	entered int32 // the keys with smaller ids are in slots

	// Scratch for a batch.
	hashes  []uint32
	places  []*K
	fetched []K
	touched uint32 // keeps the compiler from dropping the loads that warm the cache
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

// ready reports whether the table holds every key and has room for n more.
func (t *table[K]) ready(n int) bool {
	return t.entered == t.states.Len() && int(t.entered)+n < len(t.slots)>>1
}

// prepare takes one step toward being ready for n more keys.
func (t *table[K]) prepare(n int) {
	if n += int(t.states.Len()); n >= len(t.slots)/2 {
		t.empty(n)
	}
	slots, mask := t.slots, uint32(len(t.slots)-1)
	for first := t.entered; int(t.entered-first) < RefillStep && t.entered < t.states.Len(); {
		for _, h := range t.hashAll(t.states.Run(t.entered, min(RefillStep, 256))) {
			i := h & mask
			for slots[i] != 0 {
				i = (i + 1) & mask
			}
			slots[i] = h&^mask | uint32(t.entered)
			t.entered++
		}
	}
}

func (t *table[K]) ID(key K, limit int32) int32 {
	for !t.ready(0) {
		t.prepare(0)
	}
	var word uint64
	if isShort(t.layout, &key) {
		word = short(t.layout, &key) ^ t.seed
	} else {
		word = t.layout.long(t.seed, memory(&key))
	}
	h, mask := scramble(word), uint32(len(t.slots)-1)
	i := h & mask
	for ; t.slots[i] != 0; i = (i + 1) & mask {
		if id := t.slots[i] ^ h&^mask; id <= mask && *t.states.At(int32(id)) == key {
			return int32(id)
		}
	}
	if t.entered > limit {
		return 0
	}
	t.slots[i] = h&^mask | uint32(t.entered)
	t.entered++
	t.states.Grow(1)
	return t.states.Push(key)
}

// Add is fast on a table that has outgrown the cache. A lookup there misses
// twice, on the slot and on the key. Each kind of load gets a loop of its own,
// short and with no branch on what it loads, so that the processor waits for
// many misses at once.
func (t *table[K]) Add(batch []K, ids []int32, limit int32) (int, bool) {
	if !t.ready(len(batch)) {
		t.prepare(len(batch))
		return 0, false
	}
	slots, mask, hashes := t.slots, uint32(len(t.slots)-1), t.hashAll(batch)
	places, fetched := resize(&t.places, len(batch)), resize(&t.fetched, len(batch))
	for k, h := range hashes {
		i := h & mask
		for slots[i] != 0 && slots[i]^h > mask {
			i = (i + 1) & mask
		}
		ids[k] = int32(slots[i] & mask) // the first with the same tag, or 0
		places[k] = t.states.At(ids[k])
	}
	for k, p := range places {
		fetched[k] = *p
	}
	for k := range batch {
		if ids[k] == 0 || fetched[k] != batch[k] {
			if ids[k] = t.ID(batch[k], limit); ids[k] == 0 {
				return k, true
			}
		}
	}
	return len(batch), false
}

// hashAll returns the hashes of keys, and brings their first slots into the cache.
func (t *table[K]) hashAll(keys []K) []uint32 {
	hashes, slots, sum := resize(&t.hashes, len(keys)), t.slots, uint32(0)
	for i := range keys {
		if key := &keys[i]; isShort(t.layout, key) {
			hashes[i] = scramble(short(t.layout, key) ^ t.seed)
		} else {
			hashes[i] = scramble(t.layout.long(t.seed, memory(key)))
		}
	}
	for _, h := range hashes {
		sum += slots[h&uint32(len(slots)-1)]
	}
	t.touched = sum
	return hashes
}

// resize gives a scratch slice the length n.
func resize[T any](s *[]T, n int) []T {
	*s = slices.Grow((*s)[:0], n)[:n]
	return *s
}
