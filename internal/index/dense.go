package index

import "math"

// A dense Index keeps ids in an array, at positions that the user computes.
//
// An entry holds base plus the id. Reset raises base past every entry, which
// empties the array without visiting it or asking where old states were.
type dense[S any] struct {
	store[S]
	index   func(S) int
	entries []uint32
	base    uint32
}

// NewDense returns an Index in which states with equal indexes are one state.
func NewDense[S any](size int, index func(S) int) Index[S] {
	if size < 0 || size > math.MaxInt32-1 {
		Misuse("size %d is out of range [0, 2147483646]", size)
	}
	d := &dense[S]{index: index, entries: make([]uint32, size)}
	d.states.Grow(size + 1)
	return d
}

func (d *dense[S]) Reset() {
	if d.base += uint32(d.states.Len()); d.base > math.MaxInt32 {
		clear(d.entries) // once in 2^31 states, before an entry could wrap
		d.base = 0
	}
	d.states.Reset()
}

func (d *dense[S]) Add(batch []S, ids []int32, limit int32) (int, bool) {
	for k, s := range batch {
		i := d.index(s)
		if uint(i) >= uint(len(d.entries)) {
			OutOfRange(s, i, len(d.entries))
		}
		if d.entries[i] <= d.base {
			if d.states.Len() > limit {
				return k, true
			}
			d.entries[i] = d.base + uint32(d.states.Push(s))
		}
		ids[k] = int32(d.entries[i] - d.base)
	}
	return len(batch), false
}

func (d *dense[S]) Find(s S) int32 {
	i := d.index(s)
	if uint(i) >= uint(len(d.entries)) {
		OutOfRange(s, i, len(d.entries))
	}
	return int32(max(d.entries[i], d.base) - d.base)
}

// OutOfRange panics because the index i of s is not in [0, size).
func OutOfRange[S any](s S, i, size int) {
	Misuse("index %d of state %v is out of range [0, %d)", i, s, size)
}
