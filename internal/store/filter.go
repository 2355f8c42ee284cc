package store

// A Filter sets known[i] if its store is sure to hold batch[i]; it may miss a few.
// Each Filter is for one goroutine. Several may run at once while nothing changes
// their store.
type Filter[S any] func(batch []S, known []bool)

// NewFilter returns a Filter for x. Its methods are kept out of Store for the same reason as those of Like.
func NewFilter[S, L any](x Store[S, L]) Filter[S] {
	if batched, ok := x.(interface{ filter() Filter[S] }); ok {
		return batched.filter()
	}
	return func(batch []S, known []bool) {
		for i, s := range batch {
			known[i] = x.Find(s) != 0
		}
	}
}

func (t *Table[K, L]) filter() Filter[K] {
	var own scratch[K]
	var ids []int32
	return func(batch []K, known []bool) {
		resize(&ids, len(batch))
		candidates := t.fetchCandidates(&own, t.hashAll(&own, batch), ids)
		for k := range batch {
			known[k] = ids[k] != 0 && candidates[k] == batch[k]
		}
		own.release()
	}
}

func (k *keyed[S, K, L]) filter() Filter[S] {
	filterKeys := NewFilter(k.keys)
	var keys []K
	return func(batch []S, known []bool) {
		keys = keys[:0]
		for _, s := range batch {
			keys = append(keys, k.key(s))
		}
		filterKeys(keys, known)
		clear(keys)
	}
}
