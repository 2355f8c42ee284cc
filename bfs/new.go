package bfs

import (
	"golang.org/x/exp/constraints"

	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
)

// New returns a search that tells states apart with ==.
func New[S comparable](space Space[S]) *Search[S] {
	s := newSearch(space, store.New[S, link]())
	if table, ok := s.store.(*store.Table[S, link]); ok {
		s.visitNow = visitTable(s, table)
	}
	return s
}

// NewKeyed returns a search in which states with equal keys are one state. Use it for states that hold
// slices, that carry a payload, or that are alike by symmetry.
//
// The search keeps the value that it reached first, and each state of a [Search.Path] is one that Next
// gave for the state before it. The last has the key of the state asked for, but need not equal it.
//
// The path is a shortest one if states with one key are interchangeable for moves and goals. A key may
// also round a state to a cell. The path can then still be walked, but it need not be the
// shortest, and one may be missed. AllShortest, SimplePaths and [Bidirectional] need interchangeable states.
func NewKeyed[S any, K comparable](space Space[S], key func(S) K) *Search[S] {
	s := newSearch(space, store.NewKeyed[S, K, link](key))
	s.isKeyed = true
	return s
}

// NewDense is like [NewKeyed] for keys from 0 to size-1, which it looks up in
// an array. States that differ must have different indexes, unless they are
// meant to be one. A start or a move whose index is out of range panics. If Dist,
// Path, Parent or To is asked about such a state, it answers as for one that cannot be reached.
//
// It allocates O(size) memory at once: 12 bytes and one S for each index.
func NewDense[S any](space Space[S], size int, index func(S) int) *Search[S] {
	dense := store.NewDense[S, link](size, index)
	s := newSearch(space, dense)
	s.isKeyed = true
	s.visitNow = visitDense(s, dense, index)
	s.visitLater = s.visitNow
	return s
}

// NewInts is like [NewDense] for states that are their own indexes: the integers
// from 0 to size-1. It is the fastest kind of Search.
func NewInts[S constraints.Integer](space Space[S], size int) *Search[S] {
	dense := store.NewDense[S, link](size, store.OwnIndex[S])
	s := newSearch(space, dense)
	s.visitNow = visitInts(s, dense)
	s.visitLater = s.visitNow
	return s
}

func newSearch[S any](space Space[S], x store.Store[S, link]) *Search[S] {
	s := &Search[S]{space: space, store: x, records: x.Records()}
	s.run.Init(s.report)
	s.next = spaces.BindUnit(space, &s.run)
	s.visitNow = s.visitAny
	s.visitLater = visitLater(s)
	return s
}
