package store

import "github.com/statespace/statespace/internal/run"

// A builtin is a Store on Go's map, for keys that a Table cannot hash.
type builtin[K comparable, L any] struct {
	list[K, L]
	ids  map[K]int32
	peak int // the most keys that ids has held
}

func (b *builtin[K, L]) Reset() {
	// Clearing a map takes time in proportion to its greatest size.
	b.peak = max(b.peak, len(b.ids))
	if len(b.ids) > b.peak/16 {
		clear(b.ids)
	}
	for id := int32(1); len(b.ids) > 0; id++ {
		delete(b.ids, b.records.At(id).State)
	}
	b.records.Reset()
}

func (b *builtin[K, L]) Find(key K) int32 {
	if same := key; same != key {
		run.Misuse("state or key %v is not equal to itself: it holds a NaN", key)
	}
	return b.ids[key]
}

func (b *builtin[K, L]) Add(key K, link L, limit int32) (id int32, isNew bool) {
	id = b.Find(key)
	if id != 0 || b.isFull(limit) {
		return id, false
	}
	id = b.push(key, link)
	b.ids[key] = id
	return id, true
}

func (b *builtin[K, L]) AddAll(batch []K, ids []int32, limit int32) (n int, full bool) {
	return addEach[K, L](b, batch, ids, limit)
}
