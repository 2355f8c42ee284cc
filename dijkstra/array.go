package dijkstra

import "github.com/statespace/statespace/internal/store"

// An array is the index of a dense search. Every state has an id from the outset, which
// is its index plus one. So its label is found with no lookup in between.
type array[S any, C Cost] struct {
	tree  *tree[S, C]
	index func(S) int
	size  int
}

func (a *array[S, C]) Find(s S) int32 {
	if i := a.index(s); uint(i) < uint(a.size) {
		return int32(i + 1)
	}
	return 0
}

func (a *array[S, C]) AddAll(batch []S, ids []int32, limit int32) (n int, full bool) {
	for i, s := range batch {
		ids[i] = int32(store.IndexOf(s, a.index, a.size) + 1)
		l := a.tree.label(ids[i])
		if !a.tree.canClaim(l, limit) {
			return i, true
		}
		a.tree.claim(l)
	}
	return len(batch), false
}

func (a *array[S, C]) Len() int { return int(a.tree.claimed) }

func (a *array[S, C]) Reset() { a.tree.disown(a.size) }

// NewLike is for [store.Like].
func (a *array[S, C]) NewLike() store.Store[S, label[C]] {
	return store.NewSparse[S, label[C]](a.index)
}
