package dijkstra

import (
	"math"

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

// A label is what the search knows of the way to a state.
type label[C Cost] struct {
	cost   C
	parent int32 // 0 for a start
	mark   int32 // the tree's stamp plus the status
}

// beats reports whether a move is valid, and no cheaper than the label's own way.
func (l *label[C]) beats(spent, step C, stamp int32) bool {
	return l.mark > stamp && spent+step >= l.cost && step >= 0
}

// An index finds the id of a state. It is a [store.Store] or an array.
type index[S any, C Cost] interface {
	Add(s S, l label[C], limit int32) (id int32, isNew bool)
	AddAll(batch []S, ids []int32, limit int32) (n int, full bool)
	Len() int
	Reset()
}

// A tree holds the states and their labels, by id. The id 0 means "none".
type tree[S any, C Cost] struct {
	index   index[S, C]
	records *paged.List[store.Record[S, label[C]]]
	order   paged.List[int32] // the settled states, in order, from position 1

	// With NewInts a state follows from its id, so bare labels replace the records.
	labels  []label[C]
	stateOf func(id int32) S

	hasAliases     bool // values that differ may be one state
	hasPlainStates bool // and they hold no pointers, so == can compare them

	// An array keeps the labels of earlier searches, whose marks are below stamp.
	// With any other index, stamp stays 0.
	stamp   int32
	claimed int32 // how many labels of the array belong to this search
}

func (t *tree[S, C]) reset() {
	t.index.Reset()
	t.order.Reset()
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

// claim makes a label part of this search, and returns false if that would pass
// the limit.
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

// find returns the id of a state, or 0 if it has none yet.
func (t *tree[S, C]) find(state S) int32 {
	id, _ := t.index.Add(state, label[C]{}, 0)
	return id
}

func (t *tree[S, C]) hasRecords() bool { return t.records != nil }

func (t *tree[S, C]) label(id int32) *label[C] {
	if t.records == nil {
		return &t.labels[id]
	}
	return &t.records.At(id).Link
}

func (t *tree[S, C]) state(id int32) S {
	if t.records == nil {
		return t.stateOf(id)
	}
	return t.records.At(id).State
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

// link records a cheaper way to a state, which goes into the frontier.
func (t *tree[S, C]) link(l *label[C], parent int32, total C) {
	mark := t.stamp + int32(waiting)
	if l.mark >= t.stamp+int32(settled) {
		mark = t.stamp + int32(reopened)
	}
	*l = label[C]{cost: total, parent: parent, mark: mark}
}

func (t *tree[S, C]) setParent(id, parent int32) { t.label(id).parent = parent }

// settle records that a waiting state has been taken from the frontier.
func (t *tree[S, C]) settle(id int32, l *label[C]) {
	l.mark = t.stamp + int32(settled)
	t.order.Push(id)
}

// settleQuickly is the usual case of settle, and small enough to inline. It returns
// false if settle must be called after all.
func (t *tree[S, C]) settleQuickly(id int32, l *label[C]) bool {
	if !t.order.HasFlatRoom() {
		return false
	}
	l.mark = t.stamp + int32(settled)
	*t.order.ExtendFlat() = id
	return true
}

func (t *tree[S, C]) path(id int32) []S {
	return store.Path(id, func(id int32) (S, int32) { return t.state(id), t.label(id).parent })
}

// newTable returns an empty table that tells states apart as the tree does.
func (t *tree[S, C]) newTable() store.Stack[S] {
	if a, ok := t.index.(*array[S, C]); ok {
		return store.Like(store.NewKeyed[S, int, struct{}](a.index))
	}
	return store.Like(t.index.(store.Store[S, label[C]]))
}
