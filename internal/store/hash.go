package store

// This file holds the module's only use of unsafe.

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"unsafe"
)

const (
	mixer     = 0x9e3779b97f4a7c15
	scrambler = 0xbf58476d1ce4e5b9
)

var stringSeed = maphash.MakeSeed()

// A hasher hashes keys so that those which are == hash alike. It holds a copy of their layout.
type hasher[K any] struct{ layout }

// hash returns the hash of any key. It is too large to inline, so hot loops call its parts.
func (h *hasher[K]) hash(key *K) uint32 {
	if IsShort(key) {
		return h.ShortHash(key)
	}
	return h.LongHash(key)
}

// IsShort reports whether a key is one or two aligned 32-bit words, and too
// small to hold a string. That is a constant for each type.
func IsShort[K any](key *K) bool {
	size := unsafe.Sizeof(*key)
	return (size == 4 || size == 8) && unsafe.Alignof(*key) >= 4 && size < unsafe.Sizeof("")
}

// ShortHash returns the hash of a short key. It reads the words one by one, which
// is faster just after they were written as two fields. Runs of 16 numbers get slots that lie 16 apart,
// and so mostly on one page of memory, which makes a search along them nearly twice as fast.
func (h *hasher[K]) ShortHash(key *K) uint32 {
	first := *(*uint32)(unsafe.Pointer(key))
	last := *(*uint32)(unsafe.Add(unsafe.Pointer(key), unsafe.Sizeof(*key)-4))
	word := (uint64(first) | uint64(last)<<32) & h.shortMask
	hi, lo := bits.Mul64(word/16^h.seed, mixer)
	return uint32((hi^lo)*scrambler>>32) + uint32(word)%16*16
}

// LongHash returns the hash of a key that is not short.
func (h *hasher[K]) LongHash(key *K) uint32 {
	p := unsafe.Pointer(key)
	sum := h.mixBytes(unsafe.Slice((*byte)(p), unsafe.Sizeof(*key)))
	for _, offset := range h.strings {
		sum = mix(sum ^ maphash.String(stringSeed, *(*string)(unsafe.Add(p, offset))))
	}
	return uint32(sum * scrambler >> 32)
}

// mixBytes mixes the bytes of a key that are compared as they are.
func (l *layout) mixBytes(key []byte) uint64 {
	sum, mask := l.seed, l.mask[:len(key)]
	i := 0
	for ; i+8 <= len(key); i += 8 {
		sum = mix(sum ^ binary.LittleEndian.Uint64(key[i:i+8])&binary.LittleEndian.Uint64(mask[i:i+8]))
	}
	if i+4 <= len(key) {
		sum ^= uint64(binary.LittleEndian.Uint32(key[i:i+4]) & binary.LittleEndian.Uint32(mask[i:i+4]))
		i += 4
	}
	for ; i < len(key); i++ {
		sum ^= uint64(key[i]&mask[i]) << (i & 7 * 8)
	}
	return mix(sum)
}

// mix folds a 128-bit product, so that every bit of x reaches all the others.
func mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x, mixer)
	return hi ^ lo
}

// touchStrings brings the text of the strings in keys into the cache.
func (h *hasher[K]) touchStrings(keys []K) (sum uint32) {
	for _, offset := range h.strings {
		for i := range keys {
			if text := *(*string)(unsafe.Add(unsafe.Pointer(&keys[i]), offset)); text != "" {
				sum += uint32(text[0])
			}
		}
	}
	return sum
}
