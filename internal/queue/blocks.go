package queue

const (
	blockSize = 16
	minBlocks = 12
)

// blocks is the memory of a Radix's buckets. It hands out blocks of entries and
// takes them back, so its size follows the longest that the queue has been.
//
// A block is known by the position of its first entry. The block at 0 is never
// used, so position 0 can mean "none".
type blocks struct {
	ids  []int32
	keys []uint64
	next []uint32 // for each block, the one after it in its bucket or in the free list
	free uint32   // the first block of the free list
	end  int      // no block from here on has been used since reset
}

// A bucket is a list of blocks, all full but the last. The zero value is empty.
type bucket struct {
	first uint32
	end   uint32 // the position after the last entry
}

func (m *blocks) reset() {
	m.free = 0
	m.end = blockSize
}

// reserve gives an unused m room for so many blocks.
func (m *blocks) reserve(n int) {
	m.resize(n + 2)
	m.reset()
}

func (m *blocks) resize(n int) {
	m.ids = grown(m.ids, n*blockSize)
	m.keys = grown(m.keys, n*blockSize)
	m.next = grown(m.next, n)
}

// addBlock puts a block on the free list, which must be empty.
func (m *blocks) addBlock() {
	if m.end >= len(m.ids) {
		m.resize(max(2*len(m.next), minBlocks))
	}
	m.free = uint32(m.end)
	m.next[m.free/blockSize] = 0
	m.end += blockSize
}

// extend moves a free block to the end of a bucket that is empty or full.
func (m *blocks) extend(b *bucket) {
	block := m.free
	m.free = m.next[block/blockSize]
	if b.end == 0 {
		b.first = block
	} else {
		m.next[b.end/blockSize-1] = block
	}
	b.end = block
}

// after returns the position of the entry that follows one in a bucket, or 0.
func (m *blocks) after(b bucket, at uint32) uint32 {
	at++
	switch {
	case at == b.end:
		return 0
	case at%blockSize == 0:
		return m.next[at/blockSize-1]
	}
	return at
}

// release frees the blocks of a bucket that is not empty.
func (m *blocks) release(b bucket) {
	m.next[(b.end-1)/blockSize] = m.free
	m.free = b.first
}

// grown returns a copy of s with a greater length.
func grown[T any](s []T, length int) []T {
	larger := make([]T, length)
	copy(larger, s)
	return larger
}
