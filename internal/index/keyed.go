package index

// A keyed Index numbers keys with another Index, and stores a state for each.
type keyed[S any, K comparable] struct {
	store[S]
	key   func(S) K
	keys  Index[K]
	batch []K // scratch for Add
}

// NewKeyed returns an Index in which states with equal keys are one state.
func NewKeyed[S any, K comparable](key func(S) K) Index[S] {
	return &keyed[S, K]{key: key, keys: New[K]()}
}

func (k *keyed[S, K]) Reset() {
	k.keys.Reset()
	k.states.Reset()
}

func (k *keyed[S, K]) Add(batch []S, ids []int32, limit int32) (int, bool) {
	k.batch = k.batch[:0]
	for _, s := range batch {
		k.batch = append(k.batch, k.key(s))
	}
	n, full := k.keys.Add(k.batch, ids, limit)
	k.states.Grow(n)
	for i, id := range ids[:n] {
		if id == k.states.Len() {
			k.states.Push(batch[i])
		}
	}
	return n, full
}

func (k *keyed[S, K]) ID(s S, limit int32) int32 {
	id := k.keys.ID(k.key(s), limit)
	if id == k.states.Len() {
		k.states.Grow(1)
		k.states.Push(s)
	}
	return id
}
