package nodes

import (
	"math/bits"

	"github.com/statespace/statespace/internal/queue"
)

// A Frontier is the priority queue of A*, for keys that never fall below the last one popped. It
// must be Reset before its first use.
//
// Keys go into narrow buckets, in O(1) time, and a small heap sorts each bucket when its turn comes.
type Frontier struct {
	key          uint64
	hasFreeMoves bool

	ties  []int32           // the cells that have the last key popped
	wave  []int32           // with free moves, more such cells, which wait for those
	near  queue.Heap[int32] // the other cells of that bucket
	later queue.Radix
}

// Reset empties the frontier, for a search whose cheapest move, unless that is free, has the given weight.
//
// Of cells with equal keys, the newest leaves first, which leads straight to the goal. But if moves
// can be free, that would search a free area depth first. Such cells then leave in waves.
func (f *Frontier) Reset(leastWeight uint64, hasFreeMoves bool) {
	const bucketsPerMove = 32
	f.key = 0
	f.hasFreeMoves = hasFreeMoves
	f.ties = f.ties[:0]
	f.wave = f.wave[:0]
	f.near.Reset()
	f.later.Reset(uint(bits.Len64(leastWeight / bucketsPerMove)))
}

// Key returns the last key popped.
func (f *Frontier) Key() uint64 { return f.key }

// IsEmpty reports whether no cell waits.
func (f *Frontier) IsEmpty() bool { return len(f.ties)+len(f.wave)+f.near.Len()+f.later.Len() == 0 }

// Push adds a cell.
func (f *Frontier) Push(key uint64, cell int32) {
	switch {
	case f.hasFreeMoves && key == f.key:
		f.wave = append(f.wave, cell)
	case key == f.key:
		f.ties = append(f.ties, cell)
	case f.later.Number(key) <= f.later.Floor():
		f.near.Push(key, cell)
	default:
		f.later.Push(key, cell)
	}
}

// Pop removes and returns a cell with the least key. It may leave out cells that the pool has closed.
// It returns false if the frontier is empty, or if it has spent its time on a large bucket.
func (f *Frontier) Pop(pool *Pool) (cell int32, ok bool) {
	const mostTakes = 64
	for takes := 0; f.later.IsMidBucket() || len(f.ties)+len(f.wave)+f.near.Len() == 0; takes++ {
		if f.later.Len() == 0 || takes == mostTakes {
			return 0, false
		}
		entries := f.later.Take()
		f.key = f.later.LeastKey(f.later.Floor())
		for _, e := range entries {
			if pool.Get(e.ID).Entry() != Closed {
				f.Push(e.Key, e.ID)
			}
		}
	}
	if len(f.ties) == 0 {
		f.ties, f.wave = f.wave, f.ties
	}
	if last := len(f.ties) - 1; last >= 0 {
		cell, f.ties = f.ties[last], f.ties[:last]
		return cell, true
	}
	f.key = f.near.Min()
	return f.near.Pop(), true
}
