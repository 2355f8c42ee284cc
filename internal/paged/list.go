// Package paged provides a list that grows a page at a time. Unlike a slice
// under append, it leaves no garbage and never pauses to copy a large array.
package paged

const (
	pageBits = 14
	pageSize = 1 << pageBits
	firstCap = 64 // the first page starts this small, and doubles
)

// A List is a sequence of values. The zero value is empty.
type List[T any] struct {
	pages [][]T
	len   int32
	cap   int
}

// Len returns the number of values.
func (l *List[T]) Len() int32 { return l.len }

// At returns the address of value i, which is good until the list next grows.
func (l *List[T]) At(i int32) *T { return &l.pages[i>>pageBits][i&(pageSize-1)] }

// Grow makes room for n more values.
func (l *List[T]) Grow(n int) {
	if int(l.len)+n > l.cap {
		l.grow(int(l.len) + n)
	}
}

func (l *List[T]) grow(need int) {
	if l.cap < pageSize {
		l.cap = min(max(need, 2*l.cap, firstCap), pageSize)
		first := make([]T, l.cap)
		if l.pages != nil {
			copy(first, l.pages[0])
		}
		l.pages = append(l.pages[:0], first)
	}
	for ; l.cap < need; l.cap += pageSize {
		l.pages = append(l.pages, make([]T, pageSize))
	}
}

// Push adds v, for which Grow has made room, and returns its position.
// Leaving the check to Grow keeps Push small enough to inline.
func (l *List[T]) Push(v T) int32 {
	i := l.len
	l.pages[i>>pageBits][i&(pageSize-1)] = v
	l.len++
	return i
}

// Pop removes the last value.
func (l *List[T]) Pop() { l.len-- }

// Reset leaves one zero value in the list, so that positions count from 1 and
// 0 can mean "none". It keeps the pages, and clears the part that was in use
// for the sake of the garbage collector.
func (l *List[T]) Reset() {
	for i := 0; i < int(l.len); i += pageSize {
		clear(l.pages[i>>pageBits][:min(int(l.len)-i, pageSize)])
	}
	l.len = 0
	l.Grow(1)
	l.len = 1
}

// Run returns up to n values from position i on, stopping at the end of a page.
func (l *List[T]) Run(i int32, n int) []T {
	run := l.pages[i>>pageBits][i&(pageSize-1):]
	return run[:min(n, len(run), int(l.len-i))]
}
