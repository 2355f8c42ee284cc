// Package paged provides a list that grows a page at a time. Unlike a slice
// under append, it leaves little garbage and never pauses to copy a large array.
package paged

import "unsafe"

const (
	minFlat  = 80
	pageSize = 1 << 14
)

// MaxFlat is the size up to which a list grows as one array. Tests lower it.
var MaxFlat = 1 << 18

// A List is a sequence of values. The zero value is empty.
//
// It begins as one array, which grows up to MaxFlat, or has at once the size
// first asked for. So a small list, or one whose size is known, is as quick to
// index as a slice.
type List[T any] struct {
	Flat  []T   // the first values, and as its capacity the room after them; others must not resize it
	pages [][]T // the values after Flat, once that is full
	paged int   // how many there are
}

// Of returns a list of n zero values, all in its Flat array.
func Of[T any](n int) *List[T] { return &List[T]{Flat: make([]T, n)} }

// Len returns the number of values.
func (l *List[T]) Len() int32 { return int32(len(l.Flat) + l.paged) }

// Bytes returns the memory that the list holds.
func (l *List[T]) Bytes() int {
	return (cap(l.Flat) + len(l.pages)*pageSize) * int(unsafe.Sizeof(l.Flat[0]))
}

// At returns the address of value i, which is good until the list next grows.
func (l *List[T]) At(i int32) *T {
	j := int(i)
	if uint(j) < uint(len(l.Flat)) {
		return &l.Flat[j]
	}
	j -= len(l.Flat)
	return &l.pages[uint(j)/pageSize][uint(j)%pageSize]
}

// Set sets value i. A list that is too short grows one value at a time, so make it with Of if i can be far past the end.
func (l *List[T]) Set(i int32, v T) {
	for l.Len() <= i {
		l.Push(v)
	}
	*l.At(i) = v
}

// Run returns the values from i up to end, or as many of them as lie together.
func (l *List[T]) Run(i, end int32) []T {
	if int(end) <= len(l.Flat) {
		return l.Flat[i:end]
	}
	j := int(i) - len(l.Flat)
	if j < 0 {
		return l.Flat[i:]
	}
	rest := l.pages[j/pageSize][j%pageSize:]
	return rest[:min(len(rest), int(end-i))]
}

// Reserve gives an empty list room for n values in its Flat array.
func (l *List[T]) Reserve(n int) { l.Flat = make([]T, 0, n) }

// Push adds v.
func (l *List[T]) Push(v T) {
	if len(l.Flat) < cap(l.Flat) {
		l.Flat = append(l.Flat, v)
	} else {
		l.pushBeyondFlat(v)
	}
}

// pushBeyondFlat is kept apart so that Push is small enough to inline.
//
//go:noinline
func (l *List[T]) pushBeyondFlat(v T) { *l.Extend() = v }

// Extend adds a value for the caller to set, and returns its address. Setting a
// large struct there field by field is faster than copying one in.
func (l *List[T]) Extend() *T {
	if len(l.Flat) == cap(l.Flat) && l.paged == len(l.pages)*pageSize {
		l.grow()
	}
	if len(l.Flat) < cap(l.Flat) {
		return l.ExtendFlat()
	}
	i := uint(l.paged)
	l.paged++
	return &l.pages[i/pageSize][i%pageSize]
}

// ExtendFlat is Extend for a value that has room in Flat. It is small enough to inline.
func (l *List[T]) ExtendFlat() *T {
	n := len(l.Flat)
	l.Flat = l.Flat[:n+1]
	return &l.Flat[n]
}

// grow is not inlined, so that it is compiled once for each type.
//
//go:noinline
func (l *List[T]) grow() {
	if len(l.Flat) < MaxFlat {
		size := min(max(4*len(l.Flat), minFlat), MaxFlat)
		l.Flat = append(make([]T, 0, size), l.Flat...)
	} else {
		l.pages = append(l.pages, make([]T, pageSize))
	}
}

// Pop removes the last value.
func (l *List[T]) Pop() {
	if l.paged > 0 {
		l.paged--
	} else {
		l.Flat = l.Flat[:len(l.Flat)-1]
	}
}

// Reset leaves one zero value in the list, so that positions count from 1 and
// 0 can mean "none". It keeps the memory, and clears the part that was in use
// for the sake of the garbage collector.
func (l *List[T]) Reset() {
	for i := int32(0); i < l.Len(); {
		run := l.Run(i, l.Len())
		clear(run)
		i += int32(len(run))
	}
	l.Flat = l.Flat[:0]
	l.paged = 0
	var zero T
	l.Push(zero)
}
