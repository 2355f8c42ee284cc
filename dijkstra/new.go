package dijkstra

import (
	"golang.org/x/exp/constraints"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/store"
)

// New returns a search that tells states apart with ==.
func New[S comparable, C Cost](space Space[S, C]) *Search[S, C] {
	x := store.New[S, label[C]]()
	table, ok := x.(*store.Table[S, label[C]])
	if !ok {
		return newOnStore(space, x)
	}
	s := newSearch(space)
	s.tree.index = table
	s.tree.useRecords(table.Records())
	s.visitNow = visitTable(s, table)
	return s
}

// NewKeyed returns a search in which states with equal keys are one state. Use it for states that hold
// slices, that carry a payload, or that are alike by symmetry.
//
// The search keeps the value that came by the cheapest way, and each state of a [Search.Path] is one that Next
// gave for the state before it. The last has the key of the state asked for, but need not equal it.
//
// The path is a cheapest one if states with one key are interchangeable for moves, goals and estimates. A key may
// also round a state to a cell, as in hybrid A*. The path can then still be walked, but it need not be the
// cheapest, and one may be missed. AllShortest, SimplePaths and [Bidirectional] need interchangeable states.
func NewKeyed[S any, K comparable, C Cost](space Space[S, C], key func(S) K) *Search[S, C] {
	s := newOnStore(space, store.NewKeyed[S, K, label[C]](key))
	s.keyedSpace = space
	return s
}

// NewDense is like [NewKeyed] for keys from 0 to size-1, which it looks up in
// an array. States that differ must have different indexes, unless they are
// meant to be one. A start or a move whose index is out of range panics. If Dist,
// Path, Parent or To is asked about such a state, it answers as for one that cannot be reached.
//
// It allocates O(size) memory at once: about 20 bytes and one S for each index. Costs that are floats
// take one C more.
func NewDense[S any, C Cost](space Space[S, C], size int, index func(S) int) *Search[S, C] {
	s := newOnArray(space, size, index)
	s.tree.useRecords(paged.Of[store.Record[S, label[C]]](size + 1))
	s.tree.hasAliases = true
	s.keyedSpace = space
	s.mustClearStates = store.HoldsPointers[S]()
	s.visitNow = visitDense(s, index)
	return s
}

// NewInts is like [NewDense] for states that are their own indexes: the integers
// from 0 to size-1. It is the fastest kind of Search.
//
// It allocates O(size) memory at once: up to 20 bytes for each state. Costs that are floats take one C more.
func NewInts[S constraints.Integer, C Cost](space Space[S, C], size int) *Search[S, C] {
	s := newOnArray(space, size, store.OwnIndex[S])
	s.tree.labels = make([]label[C], size+1)
	s.tree.records = new(paged.List[store.Record[S, label[C]]])
	s.tree.anyState = func(id int32) S { return S(id - 1) }
	s.visitNow = visitInts(s)
	return s
}

func newSearch[S any, C Cost](space Space[S, C]) *Search[S, C] {
	s := new(Search[S, C])
	s.run.Init(s.report)
	s.space.Bind(space, &s.run)
	s.frontier.tree, s.frontier.space, s.frontier.run = &s.tree, &s.space, &s.run
	s.visitLater = visitLater(s)
	return s
}

func newOnStore[S any, C Cost](space Space[S, C], x store.Store[S, label[C]]) *Search[S, C] {
	s := newSearch(space)
	s.tree.index = x
	s.tree.useRecords(x.Records())
	s.tree.hasAliases = true
	s.visitNow = func(to S, weight C) { s.visitStore(x, to, weight) }
	return s
}

func newOnArray[S any, C Cost](space Space[S, C], size int, index func(S) int) *Search[S, C] {
	store.CheckSize(size)
	s := newSearch(space)
	s.tree.index = &array[S, C]{tree: &s.tree, index: index, size: size}
	s.tree.order.Reserve(size + 1)
	if cost.IsFloat[C]() {
		s.tree.weights = *paged.Of[C](size + 1)
	}
	return s
}
