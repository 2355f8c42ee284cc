package store

import (
	"encoding/binary"
	"math/rand/v2"
	"reflect"
)

// A layout says which parts of a type's memory == looks at.
type layout struct {
	mask      []byte    // 0xff for each byte compared as it is; 0 for padding, blank fields and strings
	shortMask uint64    // the same for the first 32-bit word, and above it the last
	strings   []uintptr // the offsets of strings
	seed      uint64    // of the hash
}

// layoutOf returns the layout of a type, or nil if that holds a float or an interface,
// whose bytes do not say whether they are equal.
func layoutOf(t reflect.Type) *layout {
	l := &layout{mask: make([]byte, t.Size()), seed: rand.Uint64()}
	if !l.add(t, 0) {
		return nil
	}
	if size := len(l.mask); size >= 4 {
		first, last := binary.NativeEndian.Uint32(l.mask), binary.NativeEndian.Uint32(l.mask[size-4:])
		l.shortMask = uint64(first) | uint64(last)<<32
	}
	return l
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
