package store

// A keyed Store numbers keys with another Store, and has a record for each.
type keyed[S any, K comparable, L any] struct {
	list[S, L]
	key   func(S) K
	keys  Store[K, struct{}]
	batch []K // scratch for AddAll
}

// NewKeyed returns a Store in which states with equal keys are one state.
func NewKeyed[S any, K comparable, L any](key func(S) K) Store[S, L] {
	return &keyed[S, K, L]{key: key, keys: New[K, struct{}]()}
}

func (k *keyed[S, K, L]) Reset() {
	k.keys.Reset()
	k.records.Reset()
	k.batch = release(k.batch)
}

func (k *keyed[S, K, L]) Find(s S) int32 { return k.keys.Find(k.key(s)) }

func (k *keyed[S, K, L]) Add(s S, link L, limit int32) (id int32, isNew bool) {
	id, isNew = k.keys.Add(k.key(s), struct{}{}, limit)
	if isNew {
		k.push(s, link)
	}
	return id, isNew
}

func (k *keyed[S, K, L]) AddAll(batch []S, ids []int32, limit int32) (n int, full bool) {
	k.batch = k.batch[:0]
	for _, s := range batch {
		k.batch = append(k.batch, k.key(s))
	}
	n, full = k.keys.AddAll(k.batch, ids, limit)
	var none L
	for i, id := range ids[:n] {
		if lacksRecord := id == k.records.Len(); lacksRecord {
			k.push(batch[i], none)
		}
	}
	return n, full
}
