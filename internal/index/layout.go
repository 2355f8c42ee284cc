package index

import (
	"encoding/binary"
	"reflect"
	"sync"
)

// A layout says which parts of a type's memory == looks at.
type layout struct {
	mask    []byte    // 0xff for each byte compared as it is; 0 for padding, blank fields and strings
	ends    [2]uint32 // the first and last four bytes of mask
	strings []uintptr // the offsets of strings
}

var layouts sync.Map // reflect.Type to *layout

// layoutOf returns the layout of K, or nil if K holds a float or an interface,
// whose bytes do not say whether they are equal.
func layoutOf[K comparable]() *layout {
	t := reflect.TypeFor[K]()
	cached, ok := layouts.Load(t)
	if !ok {
		l := &layout{mask: make([]byte, t.Size())}
		if !l.add(t, 0) {
			l = nil
		} else if n := len(l.mask); n >= 4 {
			l.ends = [2]uint32{binary.NativeEndian.Uint32(l.mask), binary.NativeEndian.Uint32(l.mask[n-4:])}
		}
		cached, _ = layouts.LoadOrStore(t, l)
	}
	return cached.(*layout)
}

// add records a value of type t at an offset, and reports whether it can be hashed.
func (l *layout) add(t reflect.Type, offset uintptr) bool {
	ok := true
	switch t.Kind() {
	case reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128, reflect.Interface:
		return false
	case reflect.String:
		l.strings = append(l.strings, offset)
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			ok = ok && l.add(t.Elem(), offset+i*t.Elem().Size())
		}
	case reflect.Struct:
		for i := range t.NumField() {
			f := t.Field(i)
			ok = ok && (f.Name == "_" || l.add(f.Type, offset+f.Offset))
		}
	default:
		for i := range t.Size() {
			l.mask[offset+i] = 0xff
		}
	}
	return ok
}
