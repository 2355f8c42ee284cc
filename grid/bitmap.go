package grid

import "math/bits"

// A bitmap is a set of the numbers below some size.
type bitmap []uint64

func newBitmap(size int) bitmap { return make(bitmap, size/64+1) }

func (b bitmap) has(i int) bool { return b[uint(i)/64]>>(uint(i)%64)&1 != 0 }

func (b bitmap) set(i int, isMember bool) {
	bit := uint64(1) << (uint(i) % 64)
	if isMember {
		b[uint(i)/64] |= bit
	} else {
		b[uint(i)/64] &^= bit
	}
}

// firstFrom returns the least member that is i or more. There must be one.
func (b bitmap) firstFrom(i uint32) uint32 {
	word := b[i/64] >> (i % 64)
	for word == 0 {
		i = i | 63 + 1
		word = b[i/64]
	}
	return i + uint32(bits.TrailingZeros64(word))
}
