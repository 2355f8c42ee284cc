package dijkstra

import "github.com/statespace/statespace/internal/store"

// An array is the index of a dense search. The id of a state is its index plus
// one, so its record is found with no lookup in between.
type array[S any, C Cost] struct {
	tree  *tree[S, C]
	index func(S) int
	size  int
}

// Add is like that of a [store.Store], except that with a limit of 0 it returns
// the id even of a state that it does not hold.
func (a *array[S, C]) Add(s S, _ label[C], limit int32) (id int32, isNew bool) {
	i := a.index(s)
	if uint(i) >= uint(a.size) {
		store.OutOfRange(s, i, a.size)
	}
	id = int32(i + 1)
	if limit == 0 {
		return id, false
	}
	before := a.Len()
	if !a.tree.claim(a.tree.label(id), limit) {
		return 0, false
	}
	return id, a.Len() > before
}

func (a *array[S, C]) AddAll(batch []S, ids []int32, limit int32) (n int, full bool) {
	return store.AddEach(a.Add, batch, ids, limit)
}

func (a *array[S, C]) Len() int { return int(a.tree.claimed) }

func (a *array[S, C]) Reset() { a.tree.disown(a.size) }
