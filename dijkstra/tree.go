package dijkstra

import (
	"math"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/store"
)

// A status says how far a stored state has come.
type status int32

const (
	unreached status = iota // seen only through moves whose total overflows
	waiting                 // in the frontier
	settled                 // taken from the frontier
	reopened                // settled by A*, and then queued again at a lower cost
	statuses
)

// queued is the bit of a mark that makes an unreached state waiting, and a settled one reopened.
const queued = 1

// A label is what the search knows of the way to a state.
type label[C Cost] struct {
	cost   C
	parent int32 // 0 for a start; see history for one that is negative
	mark   int32 // the tree's stamp plus the status
}

// A tree holds the states and their labels, by id. The id 0 means "none".
type tree[S any, C Cost] struct {
	index   store.Index[S] // a store, or an array
	records *paged.List[store.Record[S, label[C]]]
	order   paged.List[int32] // the settled states, in order, from position 1

	// With NewInts a state follows from its id, so bare labels replace the records.
	labels   []label[C]
	anyState func(id int32) S

	hasAliases bool // values that differ may be one state

	weights paged.List[C]  // by id, the weight of the move from the parent; only for floats, whose totals cannot tell it
	history *history[S, C] // nil until a state is reopened

	// An array keeps the labels of earlier searches, whose marks are below stamp.
	// That is a multiple of statuses, and with any other index it stays 0.
	stamp   int32
	claimed int32 // how many labels of the array belong to this search
}

// useRecords is not inlined, for the same reason as the makers of the visit functions.
//
//go:noinline
func (t *tree[S, C]) useRecords(records *paged.List[store.Record[S, label[C]]]) {
	t.records = records
	t.anyState = func(id int32) S { return records.At(id).State }
}

func (t *tree[S, C]) state(id int32) S {
	if int(id) < len(t.records.Flat) {
		return t.records.Flat[id].State
	}
	return t.anyState(id)
}

func (t *tree[S, C]) reset() {
	t.index.Reset()
	t.order.Reset()
	//bundle:optional
	if t.history != nil {
		t.history.reset()
	}
}

// disown makes all labels of an array of the given size those of an earlier search.
func (t *tree[S, C]) disown(size int) {
	if t.stamp > math.MaxInt32-2*int32(statuses) { // once in 2^29 searches
		for id := range int32(size + 1) {
			t.label(id).mark = 0
		}
		t.stamp = 0
	}
	t.stamp += int32(statuses)
	t.claimed = 0
}

// claim makes a label part of this search, or returns false if that would pass the limit.
func (t *tree[S, C]) claim(l *label[C], limit int32) bool {
	if l.mark < t.stamp {
		if t.claimed >= limit {
			return false
		}
		t.claimed++
		l.mark = t.stamp
	}
	return true
}

func (t *tree[S, C]) isArray() bool { return t.stamp != 0 }

func (t *tree[S, C]) label(id int32) *label[C] {
	if t.labels != nil {
		return &t.labels[id]
	}
	return &t.records.At(id).Link
}

func (t *tree[S, C]) setState(id int32, state S) {
	if t.hasAliases {
		t.records.At(id).State = state
	}
}

// status is negative for a label of an earlier search.
func (t *tree[S, C]) status(l *label[C]) status { return status(l.mark - t.stamp) }

func (t *tree[S, C]) setStatus(l *label[C], to status) { l.mark = t.stamp + int32(to) }

func (t *tree[S, C]) isSettled(id int32) bool { return t.label(id).mark >= t.stamp+int32(settled) }

// link records a cheaper way to a state.
func (t *tree[S, C]) link(l *label[C], parent int32, total C) {
	*l = label[C]{cost: total, parent: parent, mark: l.mark | queued}
}

func (t *tree[S, C]) setWeight(id int32, weight C) {
	if cost.IsFloat[C]() {
		t.weights.Set(id, weight)
	}
}

func (t *tree[S, C]) presentWay(id int32) way[C] {
	l := t.label(id)
	w := way[C]{cost: l.cost, parent: l.parent}
	if cost.IsFloat[C]() && id != 0 {
		w.weight = *t.weights.At(id)
	}
	return w
}

// way returns the way with an id, or with the number that another way has as its parent.
func (t *tree[S, C]) way(number int32) way[C] {
	//bundle:optional
	if t.history != nil {
		return t.history.way(number)
	}
	return t.presentWay(number)
}

// endOf returns the state to which a way leads.
func (t *tree[S, C]) endOf(number int32) S {
	//bundle:optional
	if t.history != nil {
		if number < 0 {
			return t.history.ways.At(-number).state
		}
	}
	return t.state(number)
}

// parentFor returns the parent for the children of a state that is about to be expanded.
func (t *tree[S, C]) parentFor(id int32) int32 {
	//bundle:optional
	if t.history != nil {
		return t.history.parentFor(id)
	}
	return id
}

func (t *tree[S, C]) eachSettled(f func(id int32)) {
	for position := int32(1); position < t.order.Len(); position++ {
		f(*t.order.At(position))
	}
}

func (t *tree[S, C]) path(id int32) []S {
	return store.Path(id, func(number int32) (S, int32) {
		//bundle:optional
		if t.history != nil {
			return t.endOf(number), t.history.way(number).parent
		}
		return t.state(number), t.label(number).parent
	})
}

// newTable returns an empty table that tells states apart as the tree does.
func (t *tree[S, C]) newTable() store.Stack[S, label[C]] { return store.Like[S, label[C]](t.index) }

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
		if !a.tree.claim(a.tree.label(ids[i]), limit) {
			return i, true
		}
	}
	return len(batch), false
}

func (a *array[S, C]) Len() int { return int(a.tree.claimed) }

func (a *array[S, C]) Reset() { a.tree.disown(a.size) }

// NewLike is for [store.Like].
func (a *array[S, C]) NewLike() store.Store[S, label[C]] {
	return store.NewKeyed[S, int, label[C]](a.index)
}
