package store

import "slices"

// scratch is the memory for one batch of lookups in a Table.
type scratch[K any] struct {
	hashes  []uint32
	places  []*K
	fetched []K
	touched uint32 // keeps the compiler from dropping the loads that warm the cache
}

func (s *scratch[K]) release() {
	s.places = release(s.places)
	s.fetched = release(s.fetched)
}

// AddAll implements Store.
//
// A lookup in a table that has outgrown the cache misses twice, on the slot and
// on the record. Each kind of load gets a loop of its own, short and with no
// branch on what it loads, so that the processor waits for many misses at once.
func (t *Table[K, L]) AddAll(batch []K, ids []int32, limit int32) (n int, full bool) {
	if t.missing > 0 {
		t.refill()
		return 0, false
	}
	hashes := t.hashAll(&t.scratch, batch)
	candidates := t.fetchCandidates(&t.scratch, hashes, ids)
	slots, mask, room := t.slots.words, t.slots.mask, t.slots.room()
	var none L
	for k, hash := range hashes {
		if ids[k] != 0 && candidates[k] == batch[k] {
			continue
		}
		id, slot := t.locate(slots, &batch[k], hash)
		if id != 0 {
			ids[k] = id
			continue
		}
		id = t.records.Len()
		if id > limit {
			return k, true
		}
		if int(id) > room {
			t.beginGrowing()
			return k, false
		}
		ids[k] = id
		slots[slot] = hash&^mask | uint32(id)
		r := t.records.Extend()
		r.Link = none
		r.State = batch[k]
	}
	return len(batch), false
}

// fetchCandidates sets each of ids to that of the first slot with the tag of its
// hash, or to 0, and returns the keys with those ids.
func (t *Table[K, L]) fetchCandidates(own *scratch[K], hashes []uint32, ids []int32) []K {
	slots, mask := t.slots.words, t.slots.mask
	places := resize(&own.places, len(hashes))
	for k, hash := range hashes {
		slot := hash & mask
		for slots[slot] != 0 && slots[slot]^hash > mask {
			slot = (slot + 1) & mask
		}
		ids[k] = int32(slots[slot] & mask)
		places[k] = &t.records.At(ids[k]).State
	}
	fetched := resize(&own.fetched, len(hashes))
	for k, place := range places {
		fetched[k] = *place
	}
	own.touched += t.touchStrings(fetched)
	return fetched
}

// hashAll returns the hashes of keys, and brings their first slots into the cache.
func (t *Table[K, L]) hashAll(own *scratch[K], keys []K) []uint32 {
	hashes := resize(&own.hashes, len(keys))
	for i := range keys {
		if key := &keys[i]; t.IsShort(key) {
			hashes[i] = t.ShortHash(Halves(key))
		} else {
			hashes[i] = t.Hash(key)
		}
	}
	own.touched = t.slots.touch(hashes)
	return hashes
}

// resize gives a scratch slice the length n.
func resize[T any](s *[]T, n int) []T {
	*s = slices.Grow((*s)[:0], n)[:n]
	return *s
}

// release returns a scratch slice emptied, with nothing left in it for the
// garbage collector to keep alive.
func release[T any](s []T) []T {
	clear(s[:cap(s)])
	return s[:0]
}
