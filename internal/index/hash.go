package index

// This file holds the module's only use of unsafe.

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"unsafe"
)

var stringSeed = maphash.MakeSeed()

// mix folds a 128-bit product, so that every bit of x reaches the low bits.
func mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x, 0x9e3779b97f4a7c15)
	return hi ^ lo
}

// hashAll sets hashes[i] to a hash of keys[i] that agrees with ==.
//
// Bytes are read through a slice of exactly the key's size, so none past its
// end is touched; a last partial word overlaps the one before. The size is a
// constant in each instantiation, which leaves one arm of the switch.
func hashAll[K comparable](l *layout, seed uint64, keys []K, hashes []uint32) {
	le := binary.LittleEndian
	for i := range keys {
		p, n := unsafe.Pointer(&keys[i]), int(unsafe.Sizeof(keys[i]))
		b, m, h := unsafe.Slice((*byte)(p), n), l.mask[:n], seed
		switch {
		case n >= 8:
			for j := 0; j < n-8; j += 8 {
				h = mix(h ^ le.Uint64(b[j:])&le.Uint64(m[j:]))
			}
			h ^= le.Uint64(b[n-8:]) & le.Uint64(m[n-8:])
		case n >= 4:
			h ^= uint64(le.Uint32(b)&le.Uint32(m))<<32 | uint64(le.Uint32(b[n-4:])&le.Uint32(m[n-4:]))
		default:
			for j := range b {
				h ^= uint64(b[j]&m[j]) << (8 * j)
			}
		}
		for _, offset := range l.strings {
			h = mix(h) ^ maphash.String(stringSeed, *(*string)(unsafe.Add(p, offset)))
		}
		hashes[i] = uint32(mix(mix(h)))
	}
}
