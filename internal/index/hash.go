package index

// This file holds the module's only use of unsafe.

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"unsafe"
)

var stringSeed = maphash.MakeSeed()

// memory returns the bytes of a key, and not one more.
func memory[K any](key *K) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(key)), unsafe.Sizeof(*key))
}

// hash returns a hash, which agrees with ==, of the memory of a key.
//
// It is not generic, because generic code is compiled in the user's package,
// which cannot inline the calls made here.
func (l *layout) hash(h uint64, b []byte) uint32 {
	le, m := binary.LittleEndian, l.mask[:len(b)]
	if len(b) == 8 && l.strings == nil {
		// The commonest size. A key just written as two fields is read faster in halves.
		return uint32(mix(mix(h ^ uint64(le.Uint32(b)&le.Uint32(m)) ^ uint64(le.Uint32(b[4:])&le.Uint32(m[4:]))<<32)))
	}
	i := 0
	for ; i+8 <= len(b); i += 8 {
		h = mix(h ^ le.Uint64(b[i:i+8])&le.Uint64(m[i:i+8]))
	}
	if i+4 <= len(b) {
		h ^= uint64(le.Uint32(b[i:i+4])&le.Uint32(m[i:i+4])) << 32
		i += 4
	}
	for ; i < len(b); i++ {
		h ^= uint64(b[i]&m[i]) << (i & 3 * 8)
	}
	for _, offset := range l.strings {
		h = mix(h) ^ maphash.String(stringSeed, *(*string)(unsafe.Pointer(&b[offset])))
	}
	return uint32(mix(mix(h)))
}

// mix folds a 128-bit product, so that every bit of x reaches the low bits.
func mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x, 0x9e3779b97f4a7c15)
	return hi ^ lo
}
