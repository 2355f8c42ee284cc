package store

import "slices"

// A Table is a Store on an open-addressed hash table with linear probing. A key is in its
// record, and is read only when the tag of a slot matches.
//
// The table grows by starting empty at a larger size and entering the keys
// again. AddAll enters a few in each call, so that a search can be cancelled
// meanwhile. Until all are entered, Find reads the former slots.
type Table[K comparable, L any] struct {
	list[K, L]
	hasher[K]
	slots    slots
	missing  int32 // how many of the newest keys are not yet in slots
	quickEnd int32 // Put can give ids below this

	formerSlots []uint32
	scratch     scratch[K]
}

// Probe, CanPut and Put are Add in pieces that a search's visit can inline.
//
// Probe returns the record of a key and its id. If the record is nil and CanPut is true,
// the key is new and slot is the place for Put. Otherwise the caller must use Add.
func (t *Table[K, L]) Probe(key *K, hash uint32) (r *Record[K, L], id uint32, slot *uint32) {
	for i := hash; ; i++ {
		if slot = &t.slots.words[i&t.slots.mask]; *slot == 0 {
			return
		}
		if id = *slot ^ hash&^t.slots.mask; uint(id) < uint(len(t.records.Flat)) && t.records.Flat[id].State == *key {
			return &t.records.Flat[id], id, slot
		}
	}
}

// CanPut reports whether Probe sees every key, and one more fits without growing
// and within the limit.
func (t *Table[K, L]) CanPut(limit int32) bool {
	n := len(t.records.Flat)
	return n < int(t.quickEnd) && n <= int(limit)
}

// Put stores a new key, and returns its record and id.
func (t *Table[K, L]) Put(slot *uint32, hash uint32, key *K, link L) (r *Record[K, L], id uint32) {
	id = uint32(len(t.records.Flat))
	*slot = hash&^t.slots.mask | id
	r = t.records.ExtendFlat()
	r.Link = link
	r.State = *key
	return
}

// Find implements Store.
func (t *Table[K, L]) Find(key K) int32 {
	slots := t.slots.words
	if t.missing > 0 {
		slots = t.formerSlots
	}
	id, _ := t.locate(slots, &key, t.Hash(&key))
	return id
}

// locate returns the id of a key in some slots, or else 0 and the slot in which it belongs.
func (t *Table[K, L]) locate(slots []uint32, key *K, hash uint32) (id int32, slot uint32) {
	mask := uint32(len(slots) - 1)
	for slot = hash & mask; slots[slot] != 0; slot = (slot + 1) & mask {
		if id := slots[slot] ^ hash&^mask; id <= mask && t.records.At(int32(id)).State == *key {
			return int32(id), slot
		}
	}
	return 0, slot
}

// Add implements Store.
func (t *Table[K, L]) Add(key K, link L, limit int32) (id int32, isNew bool) {
	var hash uint32
	if t.IsShort(&key) {
		hash = t.ShortHash(Halves(&key))
	} else {
		hash = t.Hash(&key)
	}
	switch r, id, slot := t.Probe(&key, hash); {
	case r != nil:
		return int32(id), false
	case t.CanPut(limit):
		_, id = t.Put(slot, hash, &key, link)
		return int32(id), true
	}
	return t.addAnywhere(&key, hash, link, limit)
}

// addAnywhere is the rest of Add, for a table that must grow or has records beyond the first array.
func (t *Table[K, L]) addAnywhere(key *K, hash uint32, link L, limit int32) (id int32, isNew bool) {
	for t.missing > 0 {
		t.refill()
	}
	id, slot := t.locate(t.slots.words, key, hash)
	if id != 0 || t.isFull(limit) {
		return id, false
	}
	if int(t.records.Len()) > t.slots.room() {
		t.empty(t.slots.grownSize())
		return t.addAnywhere(key, hash, link, limit)
	}
	id = t.push(*key, link)
	t.slots.words[slot] = hash&^t.slots.mask | uint32(id)
	t.updateQuickEnd()
	return id, true
}

// Reset implements Store. It shrinks the table if clearing it would cost more
// than the last search did, and never grows it. An empty table keeps its size.
func (t *Table[K, L]) Reset() {
	if isEmpty := t.records.Len() == 1; isEmpty {
		return
	}
	size := t.slots.shrunkSize(int(t.records.Len()))
	t.records.Reset()
	t.empty(size)
	t.formerSlots = nil
	t.scratch.release()
}

// beginGrowing empties the table at a larger size, and keeps the former slots for Find.
func (t *Table[K, L]) beginGrowing() {
	t.formerSlots = t.slots.words
	if t.slots.grownSize() <= cap(t.slots.words) { // so empty will overwrite them
		t.formerSlots = slices.Clone(t.slots.words)
	}
	t.empty(t.slots.grownSize())
}

// empty gives the table so many empty slots, which leaves all keys missing.
func (t *Table[K, L]) empty(size int) {
	t.slots.empty(size)
	t.missing = t.records.Len() - 1
	t.updateQuickEnd()
}

func (t *Table[K, L]) updateQuickEnd() {
	t.quickEnd = 0
	if t.missing == 0 {
		t.quickEnd = int32(min(t.slots.room()+1, cap(t.records.Flat)))
	}
}

// refill enters up to RefillStep of the missing keys. Those would touch every page of a new table
// at once, so the first calls only touch its pages, a few at a time.
func (t *Table[K, L]) refill() {
	if t.slots.untouched > 0 {
		t.slots.touchPages()
		return
	}
	id := t.records.Len() - t.missing
	end := id + min(t.missing, int32(RefillStep))
	t.missing -= end - id
	var hashes [64]uint32
	for id < end {
		records := t.records.Run(id, id+min(end-id, int32(len(hashes))))
		for i := range records {
			hashes[i] = t.Hash(&records[i].State)
		}
		t.scratch.touched = t.slots.touch(hashes[:len(records)])
		t.slots.enter(hashes[:len(records)], id)
		id += int32(len(records))
	}
	if t.missing == 0 {
		t.formerSlots = nil
	}
	t.updateQuickEnd()
}
