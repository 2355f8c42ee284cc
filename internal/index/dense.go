package index

import "math"

// A Dense is an Index that keeps ids in an array, at positions that the user computes.
//
// An entry holds base plus the id. Reset raises base past every entry, which
// empties the array without visiting it or asking where old states were.
type Dense[S any] struct {
	store[S]
	index   func(S) int
	entries []uint32
	base    uint32
}

// NewDense returns an Index in which states with equal indexes are one state.
func NewDense[S any](size int, index func(S) int) *Dense[S] {
	if size < 0 || size > math.MaxInt32-1 {
		Misuse("size %d is out of range [0, 2147483646]", size)
	}
	d := &Dense[S]{index: index, entries: make([]uint32, size)}
	d.states.Grow(size + 1)
	return d
}

// Reset implements Index.
func (d *Dense[S]) Reset() {
	if d.base += uint32(d.states.Len()); d.base > math.MaxInt32 {
		clear(d.entries) // once in 2^31 states, before an entry could wrap
		d.base = 0
	}
	d.states.Reset()
}

// At returns the id at index i, a number below 1 if there is none, and whether
// i is in range. At and Put let a search do without the call of ID.
func (d *Dense[S]) At(i int) (id int64, ok bool) {
	if uint(i) >= uint(len(d.entries)) {
		return 0, false
	}
	return int64(d.entries[i]) - int64(d.base), true
}

// Put stores a new state at index i, and returns its id.
func (d *Dense[S]) Put(i int, s S) int32 {
	d.entries[i] = d.base + uint32(d.states.Len())
	return d.states.Push(s)
}

// ID implements Index.
func (d *Dense[S]) ID(s S, limit int32) int32 {
	i := d.index(s)
	id, ok := d.At(i)
	if !ok {
		OutOfRange(s, i, len(d.entries))
	}
	if id < 1 && d.states.Len() <= limit {
		return d.Put(i, s)
	}
	return int32(max(id, 0))
}

// Add implements Index.
func (d *Dense[S]) Add(batch []S, ids []int32, limit int32) (int, bool) {
	return addEach(d, batch, ids, limit)
}

// OutOfRange panics because the index i of s is not in [0, size).
func OutOfRange[S any](s S, i, size int) {
	Misuse("index %d of state %v is out of range [0, %d)", i, s, size)
}
