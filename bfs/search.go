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
	MaxStates int

	// Progress, if not nil, is called with the counts of [Search.Stats] after
	// every few thousand expansions, on the goroutine of the query.
	Progress func(expanded int64, stored int)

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
// keeps the one that it reached first, so each state of a path is one that Next
// gave for the state before it.
func NewKeyed[S any, K comparable](space Space[S], key func(S) K) *Search[S] {
	return newSearch(space, index.NewKeyed(key), tree.Cached)
}

// NewDense is like [NewKeyed] for keys from 0 to size-1, which it looks up in
// an array. It is the fastest kind of search. An index out of that range panics.
//
// It allocates O(size) memory at once: 12 bytes and one S for each index.
func NewDense[S any](space Space[S], size int, index func(S) int) *Search[S] {
	return newDense(space, size, index)
}

func newDense[S any](space Space[S], size int, at func(S) int) *Search[S] {
	x := index.NewDense(size, at)
	s := newSearch(space, x, tree.MaxID)
	s.tree.Links.Grow(size + 1)
	s.visit = func(to S) {
		t, e := &s.tree, x.Entry(x.Index(to))
		switch {
		case e != nil && *e > x.Base:
		case e != nil && t.Links.Len() <= t.Direct:
			*e = x.Base + uint32(t.States.Push(to))
			t.Links.Push(s.link)
		default: // let the index find the limit, or the mistake
			t.Offer(to, s.link)
		}
	}
	return s
}

func newSearch[S any](space Space[S], x index.Index[S], direct int32) *Search[S] {
	s := &Search[S]{next: nextOf(space)}
	s.tree.Init(x, direct)
	s.visit = func(to S) {
		t := &s.tree
		var id int32
		if t.Direct != 0 {
			id = t.Index.ID(to, t.Direct)
		}
		if id == 0 {
			t.Offer(to, s.link)
		} else if id == t.Links.Len() {
			t.Links.Grow(1)
			t.Links.Push(s.link)
		}
	}
	return s
}

// Start begins a new search from the given states, each at distance 0. The
// space may change between two calls of Start, and at no other time.
//
// It forgets the old tree in time proportional to that tree's size, and keeps
// its memory: a search no larger than an earlier one allocates nothing.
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

// grow is the body of the textbook loop: take states from the queue, and add
// their children that are new. It does so for a batch of states of one depth.
// It returns ErrNoPath when the queue is empty.
func (s *Search[S]) grow() error {
	t := &s.tree
	if t.Due() {
		if err := t.Poll(s.Progress); err != nil {
			return err
		}
	}
	if t.Pending() > 0 {
		return s.store()
	}
	if s.head == t.Links.Len() {
		return ErrNoPath
	}
	if s.head == s.levelEnd {
		s.levelEnd = t.Links.Len()
		s.link.Cost++
	}
	for _, state := range t.States.Run(s.head, min(int(s.levelEnd-s.head), tree.BatchStates)) {
		s.link.Parent = s.head
		s.head++
		t.Expanded++
		s.next(state, s.visit)
		if t.Pending() >= tree.BatchMoves || t.Cancelled() {
			break
		}
	}
	return nil
}

// radius returns the greatest depth whose states are all stored, or -1.
func (s *Search[S]) radius() int {
	if s.head == s.levelEnd && s.tree.Pending() == 0 {
		return int(s.link.Cost)
	}
	return int(s.link.Cost) - 1
}

// store looks up a batch of pending moves, and links the states that are new.
func (s *Search[S]) store() error {
	_, via, ids, err := s.tree.Take()
	for i, id := range ids {
		if id == s.tree.Links.Len() {
			s.tree.Links.Push(via[i])
		}
	}
	return err
}
