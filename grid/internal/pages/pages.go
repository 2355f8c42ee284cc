// Package pages provides an array whose memory follows the part that has been written.
package pages

// Pages are small, so that a search which touches a few cells in many rows stays in the cache.
const (
	pageBits      = 4
	directoryBits = 8
	chunkPages    = 16 // how many are allocated at once
)

type (
	page[T any]      [1 << pageBits]T
	directory[T any] [1 << directoryBits]*page[T]
)

// A Table has a value for each index from 0 up. It is a page table of two levels, and gets a page
// when that is first written. In the zero Table, all values are zero.
type Table[T any] struct {
	top []*directory[T]

	// The memory, whose first part is in use. The numbers are the indexes without their low bits.
	chunks           []*[chunkPages]page[T]
	directories      []*directory[T]
	pageNumbers      []int32
	directoryNumbers []int32

	keepsStale bool // a page is not cleared when it is used again
}

// Find returns the place of the value at an index, or nil if its page has not been written.
func (t *Table[T]) Find(index int32) *T {
	if i := uint(index) >> (pageBits + directoryBits); i < uint(len(t.top)) && t.top[i] != nil {
		if p := t.top[i][uint8(index>>pageBits)]; p != nil {
			return &p[index&(1<<pageBits-1)]
		}
	}
	return nil
}

// At returns the place of the value at an index, for writing.
func (t *Table[T]) At(index int32) *T {
	i := int(index >> (pageBits + directoryBits))
	if i >= len(t.top) || t.top[i] == nil {
		t.addDirectory(i)
	}
	p := &t.top[i][uint8(index>>pageBits)]
	if *p == nil {
		*p = t.newPage(index >> pageBits)
	}
	return &(*p)[index&(1<<pageBits-1)]
}

func (t *Table[T]) addDirectory(number int) {
	if number >= len(t.top) {
		t.top = append(t.top, make([]*directory[T], number+1-len(t.top))...)
	}
	inUse := len(t.directoryNumbers)
	if inUse == len(t.directories) {
		t.directories = append(t.directories, new(directory[T]))
	}
	t.top[number] = t.directories[inUse]
	t.directoryNumbers = append(t.directoryNumbers, int32(number))
}

func (t *Table[T]) newPage(number int32) *page[T] {
	inUse := len(t.pageNumbers)
	if inUse == len(t.chunks)*chunkPages {
		t.chunks = append(t.chunks, new([chunkPages]page[T]))
	}
	t.pageNumbers = append(t.pageNumbers, number)
	p := &t.chunks[inUse/chunkPages][inUse%chunkPages]
	if !t.keepsStale {
		*p = page[T]{}
	}
	return p
}

// EachPage calls visit for the pages that have been written, in the order of their indexes, until it
// returns false.
func (t *Table[T]) EachPage(visit func(firstIndex int32, values []T) bool) {
	for i, d := range t.top {
		if d == nil {
			continue
		}
		for j, p := range d {
			if p != nil && !visit(int32(i<<directoryBits+j)<<pageBits, p[:]) {
				return
			}
		}
	}
}

// Reserve gives a new table the memory for the indexes below a length.
func (t *Table[T]) Reserve(length int) {
	pages := length>>pageBits + 1
	chunks := make([][chunkPages]page[T], pages/chunkPages+1)
	directories := make([]directory[T], pages>>directoryBits+1)
	t.top = make([]*directory[T], len(directories))
	t.chunks = pointersTo(chunks)
	t.directories = pointersTo(directories)
	t.pageNumbers = make([]int32, 0, pages)
	t.directoryNumbers = make([]int32, 0, len(directories))
}

func pointersTo[T any](values []T) []*T {
	pointers := make([]*T, len(values))
	for i := range values {
		pointers[i] = &values[i]
	}
	return pointers
}

// Clear makes all values zero, and keeps the memory for use at any index. It takes time in
// proportion to the pages that have been written.
func (t *Table[T]) Clear() {
	for _, number := range t.pageNumbers {
		t.top[number>>directoryBits][uint8(number)] = nil
	}
	for _, number := range t.directoryNumbers {
		t.top[number] = nil
	}
	t.pageNumbers = t.pageNumbers[:0]
	t.directoryNumbers = t.directoryNumbers[:0]
	t.keepsStale = false
}

// Recycle is like Clear, but a value that has not been written since may be zero or any earlier
// value. That saves time if few values of each page are used.
func (t *Table[T]) Recycle() {
	t.Clear()
	t.keepsStale = true
}
