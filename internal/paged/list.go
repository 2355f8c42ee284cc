// Package paged provides a list that grows a page at a time. Unlike a slice
// under append, it leaves no garbage and never pauses to copy a large array.
package paged

const (
	pageBits = 14
	pageSize = 1 << pageBits
	minRoom  = 64
)

// A List is a sequence of values. The zero value is empty.
//
// It begins as one array, which doubles up to the size of a page, or has at
// once the size first asked for. So a small list, or one whose size is known, is
// as quick to index as a slice.
type List[T any] struct {
	first []T
	pages [][]T // the values after first
	len   int32
	cap   int
}

// Len returns the number of values.
func (l *List[T]) Len() int32 { return l.len }

// At returns the address of value i, which is good until the list next grows.
func (l *List[T]) At(i int32) *T {
	if uint(i) < uint(len(l.first)) {
		return &l.first[i]
	}
	i -= int32(len(l.first))
	return &l.pages[i>>pageBits][i&(pageSize-1)]
}

// Run returns from 1 to n values, beginning with value i.
func (l *List[T]) Run(i int32, n int) []T {
	run, j := l.first, int(i)
	if j >= len(run) {
		j -= len(run)
		run, j = l.pages[j>>pageBits], j&(pageSize-1)
	}
	return run[j:min(j+n, len(run), j+int(l.len-i))]
}

// Grow makes room for n more values.
func (l *List[T]) Grow(n int) {
	if int(l.len)+n > l.cap {
		l.grow(int(l.len) + n)
	}
}

func (l *List[T]) grow(need int) {
	if l.cap < pageSize {
		l.cap = max(need, 2*l.cap, minRoom)
		first := make([]T, l.cap)
		copy(first, l.first)
		l.first = first
	}
	for ; l.cap < need; l.cap += pageSize {
		l.pages = append(l.pages, make([]T, pageSize))
	}
}

// Push adds v, for which Grow has made room, and returns its position.
// Leaving the check to Grow keeps Push small enough to inline.
func (l *List[T]) Push(v T) int32 {
	*l.At(l.len) = v
	l.len++
	return l.len - 1
}

// Pop removes the last value.
func (l *List[T]) Pop() { l.len-- }

// Reset leaves one zero value in the list, so that positions count from 1 and
// 0 can mean "none". It keeps the memory, and clears the part that was in use
// for the sake of the garbage collector.
func (l *List[T]) Reset() {
	for i := int32(0); i < l.len; {
		run := l.Run(i, pageSize)
		clear(run)
		i += int32(len(run))
	}
	l.len = 0
	l.Grow(1)
	l.len = 1
}
