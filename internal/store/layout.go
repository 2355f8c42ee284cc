package store

import (
	"math/rand/v2"
	"reflect"
	"slices"
)

// A layout lists the parts of a type's memory that == looks at. Those leave out padding and blank fields.
type layout struct {
	pairs   [][2]part // of words of 8 bytes
	bytes   []part    // all others; reading them as a word would have to wait until they had been written
	strings []part

	isPlain    bool // every byte is compared as it is
	shortSeeds [2]uint64
}

// A part is hashed with a random seed of its own.
type part struct {
	offset uintptr
	seed   uint64
	mask   uint64 // the bits that are compared
}

func partAt(offset uintptr, mask uint64) part { return part{offset, rand.Uint64() | 1, mask} }

// layoutOf returns the layout of a type, or nil if that holds a float or an interface,
// whose bytes do not say whether they are equal.
func layoutOf(t reflect.Type) *layout {
	l := &layout{shortSeeds: [2]uint64{rand.Uint64(), rand.Uint64()}}
	masks := make([]byte, t.Size()) // 0xff for each byte that is compared
	if !l.add(t, 0, masks) {
		return nil
	}
	l.isPlain = !slices.Contains(masks, 0)
	isLarge := t.Size() > 32 // so a multiplication for each byte would cost more than the wait
	for offset, words := uintptr(0), 0; offset < t.Size(); offset++ {
		switch {
		case masks[offset] == 0:
		case offset+8 <= t.Size() && (isLarge || !slices.Contains(masks[offset:offset+8], 0)):
			mask := wordAt(&masks[0], offset)
			if words%2 == 0 { // a word that has no partner is its own
				l.pairs = append(l.pairs, [2]part{partAt(offset, mask)})
			}
			l.pairs[words/2][1] = partAt(offset, mask)
			words++
			offset += 7
		default:
			l.bytes = append(l.bytes, partAt(offset, 0xff))
		}
	}
	return l
}

// add records a value of type t at an offset, and reports whether it can be hashed.
func (l *layout) add(t reflect.Type, offset uintptr, masks []byte) bool {
	switch t.Kind() {
	case reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128, reflect.Interface:
		return false
	case reflect.String:
		l.strings = append(l.strings, partAt(offset, 0))
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			if !l.add(t.Elem(), offset+i*t.Elem().Size(), masks) {
				return false
			}
		}
	case reflect.Struct:
		for i := range t.NumField() {
			if f := t.Field(i); f.Name != "_" && !l.add(f.Type, offset+f.Offset, masks) {
				return false
			}
		}
	default:
		for i := range t.Size() {
			masks[offset+i] = 0xff
		}
	}
	return true
}

// HoldsPointers reports whether a value of type T can keep other memory alive.
func HoldsPointers[T any]() bool { return holdsPointers(reflect.TypeFor[T]()) }

func holdsPointers(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return holdsPointers(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if holdsPointers(t.Field(i).Type) {
				return true
			}
		}
		return false
	}
	isNumber := t.Kind() <= reflect.Complex128
	return !isNumber
}
