package store

import (
	"encoding/binary"
	"math/rand/v2"
	"reflect"
	"sync"
)

// A layout says which parts of a type's memory == looks at.
type layout struct {
	mask      []byte    // 0xff for each byte compared as it is; 0 for padding, blank fields and strings
	pairMasks []uint64  // the same for each pair of 32-bit words
	strings   []uintptr // the offsets of strings
	seed      uint64    // of the type's hash, and different in each process
}

var layouts sync.Map // reflect.Type to *layout

// layoutOf returns the layout of a type, or nil if that holds a float or an interface,
// whose bytes do not say whether they are equal.
func layoutOf(t reflect.Type) *layout {
	cached, ok := layouts.Load(t)
	if !ok {
		l := &layout{mask: make([]byte, t.Size()), seed: rand.Uint64()}
		if l.add(t, 0) {
			l.pairMasks = pairUp(l.mask)
		} else {
			l = nil
		}
		cached, _ = layouts.LoadOrStore(t, l)
	}
	return cached.(*layout)
}

// add records a value of type t at an offset, and reports whether it can be hashed.
func (l *layout) add(t reflect.Type, offset uintptr) bool {
	switch t.Kind() {
	case reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128, reflect.Interface:
		return false
	case reflect.String:
		l.strings = append(l.strings, offset)
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			if !l.add(t.Elem(), offset+i*t.Elem().Size()) {
				return false
			}
		}
	case reflect.Struct:
		for i := range t.NumField() {
			if f := t.Field(i); f.Name != "_" && !l.add(f.Type, offset+f.Offset) {
				return false
			}
		}
	default:
		for i := range t.Size() {
			l.mask[offset+i] = 0xff
		}
	}
	return true
}

// pairUp reads a mask as pairs of 32-bit words, the first in the low half. A word
// left over at the end is paired with itself. Zeros after the first pair and at
// the end are left out.
func pairUp(mask []byte) (pairs []uint64) {
	for i := 0; i+4 <= len(mask); i += 8 {
		first := binary.NativeEndian.Uint32(mask[i:])
		second := binary.NativeEndian.Uint32(mask[min(i+4, len(mask)-4):])
		pairs = append(pairs, uint64(first)|uint64(second)<<32)
	}
	for len(pairs) > 1 && pairs[len(pairs)-1] == 0 {
		pairs = pairs[:len(pairs)-1]
	}
	return pairs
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
