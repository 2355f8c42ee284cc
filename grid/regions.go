package grid

import (
	"math"
	"sync"
	"sync/atomic"
)

// A search for a cell that is walled in would cover all the rest of the map before it gave up.
// So a query that goes on for long also floods the map from both its ends, always on the smaller
// side. If the floods meet, a path exists. If one can spread no farther, it is a whole region, and
// there is none. The floods belong to the Map, and later queries go on with them.
type regions struct {
	hasWhole atomic.Bool // some flood is a whole region

	sync.Mutex
	labels []uint32 // by index: base plus the number of the flood that has reached the cell
	base   uint32   // the labels up to it are from before a wall changed
	floods []flood  // numbered from 1

	// The queues of the floods are linked lists, so that two can be joined in O(1) time.
	links    []link // numbered from 1
	freeLink int32
}

type flood struct {
	joinedTo   uint32 // the flood that has taken this one over, or 0
	size       int32
	head, tail int32 // of the queue of its cells whose neighbours it has not yet looked at
}

type link struct{ index, next int32 }

// A relation is what is known of two cells.
type relation uint8

const (
	unknown relation = iota
	connected
	apart
)

// forget drops all floods, in amortized O(1) time.
func (r *regions) forget() {
	r.base += uint32(len(r.floods))
	if r.base > math.MaxInt32 {
		clear(r.labels)
		r.base = 0
	}
	r.floods = r.floods[:0]
	r.links = r.links[:0]
	r.freeLink = 0
	r.hasWhole.Store(false)
}

// relate finds out whether a path joins two open cells. It floods about as many cells as the
// budget allows, and takes them from it. The caller must hold the lock.
func (m *Map) relate(a, b int32, budget *int) relation {
	r := &m.regions
	for {
		first, second := r.floodAt(a), r.floodAt(b)
		switch {
		case first != 0 && first == second:
			return connected
		case r.isWhole(first) || r.isWhole(second):
			return apart
		case *budget <= 0:
			return unknown
		case first == 0:
			r.begin(a)
		case second == 0:
			r.begin(b)
		case r.floods[first-1].size < r.floods[second-1].size:
			*budget -= m.spread(first)
		default:
			*budget -= m.spread(second)
		}
	}
}

// floodAt returns the number of the flood that now holds a cell, or 0.
func (r *regions) floodAt(index int32) uint32 {
	if r.labels[index] <= r.base {
		return 0
	}
	n := r.labels[index] - r.base
	for r.floods[n-1].joinedTo != 0 {
		n = r.floods[n-1].joinedTo
	}
	return n
}

func (r *regions) isWhole(n uint32) bool { return n != 0 && r.floods[n-1].head == 0 }

func (r *regions) begin(index int32) {
	r.floods = append(r.floods, flood{})
	r.take(uint32(len(r.floods)), index)
}

// take gives a flood a cell that no flood has reached.
func (r *regions) take(n uint32, index int32) {
	r.labels[index] = r.base + n
	if r.freeLink == 0 {
		r.links = append(r.links, link{})
		r.freeLink = int32(len(r.links))
	}
	l := r.freeLink
	r.freeLink = r.links[l-1].next
	r.links[l-1] = link{index, 0}
	r.absorb(&r.floods[n-1], flood{size: 1, head: l, tail: l})
}

// absorb adds the cells and the queue of one flood to another.
func (r *regions) absorb(f *flood, other flood) {
	if f.head == 0 {
		f.head = other.head
	} else {
		r.links[f.tail-1].next = other.head
	}
	f.tail = other.tail
	f.size += other.size
}

// spread takes some cells from the queue of a flood, and returns how many.
func (m *Map) spread(n uint32) (cells int) {
	const most = 16
	r := &m.regions
	for ; cells < most && !r.isWhole(n); cells++ {
		index := r.links[r.floods[n-1].head-1].index
		for exits := m.rulingAt(index).exits; exits != 0; exits = exits.rest() {
			to := index + m.offsets[exits.first()]
			if r.labels[to] == r.base+n {
				continue
			}
			if other := r.floodAt(to); other == 0 {
				r.take(n, to)
			} else if other != n {
				r.join(n, other)
				return cells + 1
			}
		}
		r.dropHead(&r.floods[n-1])
	}
	if r.isWhole(n) {
		r.hasWhole.Store(true)
	}
	return cells
}

func (r *regions) dropHead(f *flood) {
	l := f.head
	f.head = r.links[l-1].next
	r.links[l-1].next = r.freeLink
	r.freeLink = l
}

// join makes one flood of two. The larger takes over, which keeps the chains in floodAt short.
func (r *regions) join(a, b uint32) {
	if r.floods[a-1].size < r.floods[b-1].size {
		a, b = b, a
	}
	r.absorb(&r.floods[a-1], r.floods[b-1])
	r.floods[b-1].joinedTo = a
}
