package bfs

import "github.com/statespace/statespace/internal/store"

// Dists returns the fewest moves from any start to each of the states 0 to size-1. A state that
// cannot be reached gets -1. For each state that is reached, Dists calls next once, nearest first,
// and next calls visit for each move. A state that is out of range panics, as does a size over
// 2147483646.
//
// It takes O(size + m) time for m moves. Its memory is the result and a queue of 4 bytes for each
// waiting state. For paths, use [NewTree], and for limits or other kinds of state, a [Search].
func Dists(next func(from int, visit func(to int)), size int, starts ...int) []int {
	return distsAndParents(next, size, starts, nil)
}

// A Tree holds the shortest paths from some starts to the states 0 to size-1.
type Tree struct {
	Dists   []int // as from [Dists]
	Parents []int // the state before each on its path; -1 for a start, or a state that cannot be reached
}

// NewTree is like [Dists], but also gives the paths, for one more int for each state.
func NewTree(next func(from int, visit func(to int)), size int, starts ...int) Tree {
	parents := store.Filled(size, -1)
	return Tree{distsAndParents(next, size, starts, parents), parents}
}

// Path returns a new slice with a shortest path from a start to a state, both included, in time
// proportional to its length. It returns nil if there is none.
func (t Tree) Path(to int) []int {
	if to < 0 || to >= len(t.Dists) || t.Dists[to] < 0 {
		return nil
	}
	return store.PathByParents(t.Parents, to)
}

// distsAndParents is breadth-first search. It returns the distances, and fills parents unless that is nil.
func distsAndParents(next func(from int, visit func(to int)), size int, starts, parents []int) []int {
	// A closure loads each variable that it captures on every call. In a struct, they are one.
	s := &struct {
		Tree
		queue      Queue[int32]
		from, dist int // for the states that visit is given
	}{Tree: Tree{store.Filled(size, -1), parents}, from: -1}
	visit := func(to int) {
		if uint(to) >= uint(len(s.Dists)) {
			store.OutOfRange(to, to, len(s.Dists))
		} else if s.Dists[to] < 0 {
			s.Dists[to] = s.dist
			if s.Parents != nil {
				s.Parents[to] = s.from
			}
			s.queue.Push(int32(to))
		}
	}
	for _, start := range starts {
		visit(start)
	}
	for s.queue.Len() > 0 {
		s.dist++
		for range s.queue.Len() { // the states of one distance
			from, _ := s.queue.Pop()
			s.from = int(from)
			next(s.from, visit)
		}
	}
	return s.Dists
}
