package index

// This file holds the module's only use of unsafe.
//
// Generic code is compiled in the user's package, which can inline other generic
// code but not the plain functions of this one. So what a lookup must inline is
// generic, and what calls the standard library is not.

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"unsafe"
)

var stringSeed = maphash.MakeSeed()

// A key is hashed in two steps, both of which agree with ==: it is reduced to a
// word, by short or else by long, and the word is scrambled.

// isShort reports whether a key is one or two aligned 32-bit words of plain data.
func isShort[K any](l *layout, key *K) bool {
	return (unsafe.Sizeof(*key) == 4 || unsafe.Sizeof(*key) == 8) && unsafe.Alignof(*key) >= 4 && l.strings == nil
}

// short reads the words one by one, which is faster just after they were written
// as two fields. A key of one word gives it twice.
func short[K any](l *layout, key *K) uint64 {
	p := unsafe.Pointer(key)
	return uint64(*(*uint32)(p)&l.ends[0]) | uint64(*(*uint32)(unsafe.Add(p, unsafe.Sizeof(*key)/8*4))&l.ends[1])<<32
}

// memory returns the bytes of a key, and not one more.
func memory[K any](key *K) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(key)), unsafe.Sizeof(*key))
}

func (l *layout) long(h uint64, b []byte) uint64 {
	le, m, i := binary.LittleEndian, l.mask[:len(b)], 0
	for ; i+8 <= len(b); i += 8 {
		h = mix(h ^ le.Uint64(b[i:i+8])&le.Uint64(m[i:i+8]))
	}
	for ; i < len(b); i++ {
		h ^= uint64(b[i]&m[i]) << (i & 7 * 8)
	}
	for _, offset := range l.strings {
		h = mix(h) ^ maphash.String(stringSeed, *(*string)(unsafe.Pointer(&b[offset])))
	}
	return h
}

// mix folds a 128-bit product, so that every bit of x reaches all the others.
func mix[W uint64](x W) W {
	hi, lo := bits.Mul64(uint64(x), 0x9e3779b97f4a7c15)
	return W(hi ^ lo)
}

func scramble[W uint64](x W) uint32 { return uint32(mix(x) * 0xbf58476d1ce4e5b9 >> 32) }
