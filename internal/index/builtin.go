package index

// A builtin is an Index on Go's map, for keys that hashAll cannot hash.
type builtin[K comparable] struct {
	store[K]
	ids  map[K]int32
	peak int // the most keys that ids has held
}

func (b *builtin[K]) Reset() {
	// Clearing a map takes time in proportion to its greatest size.
	if b.peak = max(b.peak, len(b.ids)); len(b.ids) > b.peak/16 {
		clear(b.ids)
	}
	for id := int32(1); len(b.ids) > 0; id++ {
		delete(b.ids, *b.states.At(id))
	}
	b.states.Reset()
}

func (b *builtin[K]) ID(key K, limit int32) int32 {
	if same := key; same != key {
		Misuse("state or key %v is not equal to itself: it holds a NaN", key)
	}
	id := b.ids[key]
	if id == 0 && b.states.Len() <= limit {
		b.states.Grow(1)
		id = b.states.Push(key)
		b.ids[key] = id
	}
	return id
}

func (b *builtin[K]) Add(batch []K, ids []int32, limit int32) (int, bool) {
	return addEach(b, batch, ids, limit)
}
