package store

import "math"

// A Dense is a Store that keeps ids in an array, at indexes that the user computes.
//
// An entry holds base plus the id. Reset raises base past every entry, which
// empties the array without visiting it or asking where old states were.
type Dense[S, L any] struct {
	list[S, L]
	index   func(S) int
	entries []uint32
	base    uint32
}

// NewDense returns a Store in which states with equal indexes are one state.
func NewDense[S, L any](size int, index func(S) int) *Dense[S, L] {
	CheckSize(size)
	d := &Dense[S, L]{index: index, entries: make([]uint32, size)}
	d.records.Reserve(size + 1)
	return d
}

// Reset implements Store.
func (d *Dense[S, L]) Reset() {
	d.base += uint32(d.records.Len())
	if d.base > math.MaxInt32 { // once in 2^31 states, before an entry could wrap
		clear(d.entries)
		d.base = 0
	}
	d.records.Reset()
}

// Has reports whether index i is in range and has a state.
func (d *Dense[S, L]) Has(i int) bool { return uint(i) < uint(len(d.entries)) && d.entries[i] > d.base }

// Put stores a new state at index i. It returns false if i is out of range, or there are limit states.
func (d *Dense[S, L]) Put(i int, s S, link L, limit int32) bool {
	if uint(i) >= uint(len(d.entries)) || d.isFull(limit) {
		return false
	}
	d.entries[i] = d.base + uint32(len(d.records.Flat))
	r := d.records.ExtendFlat()
	r.Link = link
	r.State = s
	return true
}

// Find implements Store.
func (d *Dense[S, L]) Find(s S) int32 {
	if i := d.index(s); d.Has(i) {
		return int32(d.entries[i] - d.base)
	}
	return 0
}

// Add implements Store.
func (d *Dense[S, L]) Add(s S, link L, limit int32) (id int32, isNew bool) {
	i := IndexOf(s, d.index, len(d.entries))
	isNew = !d.Has(i)
	if isNew && !d.Put(i, s, link, limit) {
		return 0, false
	}
	return int32(d.entries[i] - d.base), isNew
}

// AddAll implements Store.
func (d *Dense[S, L]) AddAll(batch []S, ids []int32, limit int32) (n int, full bool) {
	return addEach[S, L](d, batch, ids, limit)
}
