package nodes

import (
	"math"
	"math/bits"

	"github.com/statespace/statespace/internal/queue"
)

// A Frontier is the priority queue of A*, for keys that never fall below the last one popped. It
// must be Reset before its first use.
//
// Most keys are only a few moves above the last. Those go into a ring of narrow buckets, in O(1)
// time, and a small heap sorts each bucket when its turn comes.
type Frontier struct {
	key          uint64
	bucketBits   uint
	hasFreeMoves bool

	ties []int32           // the cells that have the last key popped
	wave []int32           // with free moves, more such cells, which wait for those
	near queue.Heap[int32] // the other cells of that bucket
	ring ring
	far  queue.Heap[int32] // the cells whose buckets were beyond the ring when they came

	taken []entry // a bucket on its way to ties and near
}

// Reset empties the frontier, for a search whose cheapest move, unless that is free, has the given price.
//
// Of cells with equal keys, the newest leaves first, which leads straight to the goal. But if moves
// can be free, that would search a free area depth first. Such cells then leave in waves.
func (f *Frontier) Reset(leastPrice uint64, hasFreeMoves bool) {
	const bucketsPerMove = 32
	f.key = 0
	f.bucketBits = uint(bits.Len64(leastPrice / bucketsPerMove))
	f.hasFreeMoves = hasFreeMoves
	f.ties = f.ties[:0]
	f.wave = f.wave[:0]
	f.near.Reset()
	f.ring.reset()
	f.far.Reset()
}

// Key returns the last key popped.
func (f *Frontier) Key() uint64 { return f.key }

func (f *Frontier) bucketOf(key uint64) uint64 { return key >> f.bucketBits }

// Push adds a cell.
func (f *Frontier) Push(key uint64, cell int32) {
	switch ahead := f.bucketOf(key) - f.bucketOf(f.key); {
	case f.hasFreeMoves && key == f.key:
		f.wave = append(f.wave, cell)
	case ahead == 0:
		f.pushNear(key, cell)
	case ahead < ringSize:
		f.ring.add(f.bucketOf(key), key, cell)
	default:
		f.far.Push(key, cell)
	}
}

func (f *Frontier) pushNear(key uint64, cell int32) {
	if key == f.key {
		f.ties = append(f.ties, cell)
	} else {
		f.near.Push(key, cell)
	}
}

// Pop removes and returns a cell with the least key, if there is one. It may leave out cells that
// the pool has closed.
func (f *Frontier) Pop(pool *Pool) (cell int32, ok bool) {
	if len(f.ties) == 0 {
		f.ties, f.wave = f.wave, f.ties
	}
	for len(f.ties) == 0 && f.near.Len() == 0 {
		if f.ring.length == 0 && f.far.Len() == 0 {
			return 0, false
		}
		f.takeBucket()
		f.sortTaken(pool)
	}
	if last := len(f.ties) - 1; last >= 0 {
		cell, f.ties = f.ties[last], f.ties[:last]
		return cell, true
	}
	f.key = f.near.Min()
	return f.near.Pop(), true
}

// takeBucket moves the entries of the first bucket to taken, newest first.
func (f *Frontier) takeBucket() {
	bucket := uint64(math.MaxUint64)
	if f.ring.length > 0 {
		bucket = f.ring.firstFrom(f.bucketOf(f.key))
	}
	if f.far.Len() > 0 {
		bucket = min(bucket, f.bucketOf(f.far.Min()))
	}
	f.key = bucket << f.bucketBits
	f.taken = f.ring.take(f.taken[:0], bucket)
	for f.far.Len() > 0 && f.bucketOf(f.far.Min()) == bucket {
		key := f.far.Min()
		f.taken = append(f.taken, entry{key: key, cell: f.far.Pop()})
	}
}

// sortTaken moves the entries of taken to ties and near, unless their cells are closed. The first
// loop does nothing else, so that its cache misses overlap.
func (f *Frontier) sortTaken(pool *Pool) {
	open := 0
	for _, e := range f.taken {
		f.taken[open] = e
		if pool.Get(e.cell).Entry() != Closed {
			open++
		}
	}
	for i := open - 1; i >= 0; i-- {
		f.pushNear(f.taken[i].key, f.taken[i].cell)
	}
}
