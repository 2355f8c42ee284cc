package paged

import "testing"

func TestList(t *testing.T) {
	for _, reserved := range []int{0, 100, pageSize + 5} {
		var l List[int]
		l.Grow(reserved)
		l.Reset()
		const n = 3*pageSize + 7
		for i := 1; i < n; i++ {
			l.Grow(1)
			l.Push(i)
		}
		for i := int32(0); i < n; {
			for _, v := range l.Run(i, 1000) {
				if v != int(i) || *l.At(i) != v {
					t.Fatalf("value %d is %d in Run and %d in At", i, v, *l.At(i))
				}
				i++
			}
		}
		l.Reset()
		for i := range int32(n) {
			if *l.At(i) != 0 {
				t.Fatalf("Reset left value %d for the garbage collector to keep", i)
			}
		}
	}
}
