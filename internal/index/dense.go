package index

import "math"

// A Dense is an Index that keeps ids in an array, at positions that the user computes.
//
// An entry holds Base plus the id. Reset raises Base past every entry, which
// empties the array without visiting it or asking where old states were.
type Dense[S any] struct {
	store[S]
	Index   func(S) int
	entries []uint32
	Base    uint32
}

// NewDense returns an Index in which states with equal indexes are one state.
func NewDense[S any](size int, index func(S) int) *Dense[S] {
	if size < 0 || size > math.MaxInt32-1 {
		Misuse("size %d is out of range [0, 2147483646]", size)
	}
	d := &Dense[S]{Index: index, entries: make([]uint32, size)}
	d.states.Grow(size + 1)
	return d
}

// Reset implements Index.
func (d *Dense[S]) Reset() {
	if d.Base += uint32(d.states.Len()); d.Base > math.MaxInt32 {
		clear(d.entries) // once in 2^31 states, before an entry could wrap
		d.Base = 0
	}
	d.states.Reset()
}

// Entry returns the address of the entry at index i, or nil if i is out of range.
// With Base, it lets a search do what ID does without the call.
func (d *Dense[S]) Entry(i int) *uint32 {
	if uint(i) >= uint(len(d.entries)) {
		return nil
	}
	return &d.entries[i]
}

// ID implements Index.
func (d *Dense[S]) ID(s S, limit int32) int32 {
	i := d.Index(s)
	e := d.Entry(i)
	if e == nil {
		OutOfRange(s, i, len(d.entries))
	}
	if *e <= d.Base {
		if d.states.Len() > limit {
			return 0
		}
		*e = d.Base + uint32(d.states.Push(s))
	}
	return int32(*e - d.Base)
}

// Add implements Index.
func (d *Dense[S]) Add(batch []S, ids []int32, limit int32) (int, bool) {
	return addEach(d, batch, ids, limit)
}

// OutOfRange panics because the index i of s is not in [0, size).
func OutOfRange[S any](s S, i, size int) {
	Misuse("index %d of state %v is out of range [0, %d)", i, s, size)
}
