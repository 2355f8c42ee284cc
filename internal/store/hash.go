package store

// This file reads the memory of keys through unsafe pointers.

import (
	"hash/maphash"
	"math/bits"
	"unsafe"
)

const scrambler = 0xbf58476d1ce4e5b9

var stringSeed = maphash.MakeSeed()

// A hasher hashes keys so that those which are == hash alike. It holds a copy of their layout.
//
// Each hash ends with a multiplication, of which it takes the high half. Without that, one seed in a hundred
// would crowd the keys of a grid together.
type hasher[K any] struct{ layout }

// Hash returns the hash of any key. It is too large to inline, so a visit calls ShortHash itself if it can.
func (h *hasher[K]) Hash(key *K) uint32 {
	if h.IsShort(key) {
		return h.ShortHash(Halves(key))
	}
	var sum uint64
	for i := range h.pairs {
		first, second := &h.pairs[i][0], &h.pairs[i][1]
		hi, lo := bits.Mul64(wordAt(key, first.offset)&first.mask^first.seed, wordAt(key, second.offset)&second.mask^second.seed)
		sum += hi ^ lo
	}
	for _, b := range h.bytes {
		sum += uint64(*(*byte)(unsafe.Add(unsafe.Pointer(key), b.offset))) * b.seed
	}
	for _, s := range h.strings {
		sum += maphash.String(stringSeed, *(*string)(unsafe.Add(unsafe.Pointer(key), s.offset))) * s.seed
	}
	return uint32((sum ^ sum>>32) * scrambler >> 32)
}

// wordAt returns the 8 bytes at an offset, which need not be aligned. The compiler makes that one load.
func wordAt[K any](key *K, offset uintptr) uint64 {
	b := (*[8]byte)(unsafe.Add(unsafe.Pointer(key), offset))
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

// IsShort reports whether a key is one or two plain words of 4 or 8 bytes. Most of that is a constant for each type.
func (h *hasher[K]) IsShort(key *K) bool {
	size, word := unsafe.Sizeof(*key), unsafe.Alignof(*key)
	return word >= 4 && size <= 2*word && size > 0 && h.isPlain
}

// Halves returns the words of a short key. The second may be 0.
func Halves[K any](key *K) (first, second uint64) {
	p, hasTwo := unsafe.Pointer(key), uint64(unsafe.Sizeof(*key)/unsafe.Alignof(*key)-1)
	if unsafe.Alignof(*key) == 4 {
		return uint64(*(*uint32)(p)), uint64(*(*uint32)(unsafe.Add(p, 4*hasTwo))) * hasTwo
	}
	return *(*uint64)(p), *(*uint64)(unsafe.Add(p, 8*hasTwo)) * hasTwo
}

// ShortHash returns the hash of a short key. Runs of 16 numbers in the first word get slots that lie 16 apart,
// and so mostly on one page of memory, which makes a search along them nearly twice as fast.
func (h *hasher[K]) ShortHash(first, second uint64) uint32 {
	hi, lo := bits.Mul64(first/16^h.shortSeeds[0], second^h.shortSeeds[1])
	return uint32((hi^lo)*scrambler>>32 + first*16)
}

// touchStrings brings the text of the strings in keys into the cache.
func (h *hasher[K]) touchStrings(keys []K) (sum uint32) {
	for _, s := range h.strings {
		for i := range keys {
			if text := *(*string)(unsafe.Add(unsafe.Pointer(&keys[i]), s.offset)); text != "" {
				sum += uint32(text[0])
			}
		}
	}
	return sum
}
