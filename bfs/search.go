package bfs

import (
	"context"

	"github.com/statespace/statespace/internal/index"
	"github.com/statespace/statespace/internal/tree"
)

// A Search is a tree of shortest paths that grows on demand. Make one with
// [New], [NewKeyed] or [NewDense], call [Search.Start], and then ask any number
// of queries. Each grows the tree as far as it needs to and keeps the work, so
// all of them together expand each state once: O(n + m) time and O(n) memory
// for the n states and m moves reached.
//
// A query that is cut short returns [ErrLimit] or the cause of its context.
// Ask again with a higher limit or a live context, and it goes on from there.
//
// A Search is for one goroutine, and must not be copied. From inside its own
// callbacks and loops, only Dist, Path and Stats may be called.
type Search[S any] struct {
	// MaxStates is the most states to store; 0 means the greatest possible
	// number, 2147483646. It may be changed between queries.
	// Start leaves it as it is.
	MaxStates int

	// Progress, if not nil, is called after every few thousand expansions,
	// on the goroutine of the query.
	Progress func(Stats)

	next  func(S, func(S))
	visit func(S) // takes a move by way of link

	// Ids are given in order of discovery, so the tree is also the queue.
	tree     tree.Tree[S, int32]
	head     int32            // the next state to expand
	levelEnd int32            // the first state that is a level deeper than those being expanded
	link     tree.Link[int32] // the state being expanded, and the depth of its children
	err      error            // for Err
}

// New returns a search that tells states apart with ==.
func New[S comparable](space Space[S]) *Search[S] {
	return newSearch(space, index.New[S](), tree.Cached)
}

// NewKeyed returns a search in which states with equal keys are one state. Use
// it for states that hold slices, that carry a payload such as the name of the
// last move, or that are alike by symmetry.
//
// States with one key must be interchangeable for moves and goals. The search
// keeps the one that it reached first, so each state of a
// [Search.Path] is one that Next gave for the state before it. The last has the
// key of the state asked for, but need not equal it.
func NewKeyed[S any, K comparable](space Space[S], key func(S) K) *Search[S] {
	return newSearch(space, index.NewKeyed(key), tree.Cached)
}

// NewDense is like [NewKeyed] for keys from 0 to size-1, which it looks up in
// an array. It is the fastest kind of search. States that differ must have
// different indexes, unless they are meant to be one. An index out of range
// panics, in Dist and Path too.
//
// It allocates O(size) memory at once: 12 bytes and one S for each index.
func NewDense[S any](space Space[S], size int, index func(S) int) *Search[S] {
	return newDense(space, size, index)
}

// Start begins a new search from the given states, each settled at distance 0. The
// space may change between two calls of Start, and at no other time.
//
// It forgets the old tree in time proportional to that tree's size, and keeps
// its memory: another search of the same size allocates nothing.
func (s *Search[S]) Start(starts ...S) {
	s.tree.Reset()
	s.head, s.levelEnd, s.link, s.err = 1, 1, tree.Link[int32]{}, nil
	// Starts that do not fit stay pending, and the first query reports that.
	_ = s.query(context.Background(), func() (err error) {
		for _, start := range starts {
			s.visit(start)
		}
		for err == nil && s.tree.Pending() > 0 {
			err = s.store()
		}
		return err
	})
}
