package paged

import (
	"slices"
	"testing"
)

func TestList(t *testing.T) {
	n := int32(MaxFlat + 3*pageSize + 7)
	for _, reserved := range []int{0, 100, MaxFlat + 5} {
		var l List[int32]
		l.Reserve(reserved)
		l.Reset()
		for i := int32(1); i < n; i++ {
			l.Push(-1)
			l.Pop()
			l.Push(i)
		}
		for i := int32(0); i < n; {
			for _, v := range l.Run(i, min(i+1000, n)) {
				if v != i || *l.At(i) != v {
					t.Fatalf("value %d is %d in Run and %d in At", i, v, *l.At(i))
				}
				i++
			}
		}
		l.Reset()
		if l.Len() != 1 {
			t.Fatalf("%d values after Reset", l.Len())
		}
		for _, memory := range append(l.pages, l.Flat[:cap(l.Flat)]) {
			if slices.Max(memory) != 0 {
				t.Fatal("Reset left values for the garbage collector to keep")
			}
		}
	}
}
