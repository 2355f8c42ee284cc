package store

// A Filter sets known[i] if its store is sure to hold batch[i]; it may miss a few.
// Each Filter is for one goroutine. Several may run at once while nothing changes
// their store.
type Filter[S any] func(batch []S, known []bool)

// NewFilter returns a Filter for x.
//
// The methods for this are kept out of Store, so that a bundled program which
// does not need them does not carry them.
func NewFilter[S, L any](x Store[S, L]) Filter[S] {
	return x.(interface{ filter() Filter[S] }).filter()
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

func (b *builtin[K, L]) filter() Filter[K] {
	return func(batch []K, known []bool) {
		for i, key := range batch {
			known[i] = b.ids[key] != 0
		}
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

func (d *Dense[S, L]) filter() Filter[S] {
	return func(batch []S, known []bool) {
		for i, s := range batch {
			known[i] = d.Has(d.index(s))
		}
	}
}
