package bfs

import "github.com/statespace/statespace/internal/store"

// Dists returns the fewest moves from any start to each of the states 0 to size-1. A state that
// cannot be reached gets -1. It calls next once for each other state, in order of distance, and
// next calls visit for each move. A state that is out of range panics, as does a size over
// 2147483646.
//
// It takes O(size + m) time for m moves. Its memory is the result and a queue of 4 bytes for each
// waiting state. For paths, limits or other kinds of state, use a [Search].
func Dists(next func(from int, visit func(to int)), size int, starts ...int) []int {
	store.CheckSize(size)
	dists := make([]int, size)
	for i := range dists {
		dists[i] = -1
	}
	var queue Queue[int32]
	var dist int // of the states that visit is given
	visit := func(to int) {
		if uint(to) >= uint(len(dists)) {
			store.OutOfRange(to, to, size)
		} else if dists[to] < 0 {
			dists[to] = dist
			queue.Push(int32(to))
		}
	}
	for _, start := range starts {
		visit(start)
	}
	for queue.Len() > 0 {
		dist++
		for range queue.Len() { // the states of one distance
			from, _ := queue.Pop()
			next(int(from), visit)
		}
	}
	return dists
}
