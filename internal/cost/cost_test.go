package cost

import (
	"math"
	"testing"
)

func TestEverySumOfTwoBytes(t *testing.T) {
	for a := math.MinInt8; a <= math.MaxInt8; a++ {
		for b := math.MinInt8; b <= math.MaxInt8; b++ {
			want := math.MinInt8 <= a+b && a+b <= math.MaxInt8
			if _, fits := AddSigned(int8(a), int8(b)); fits != want {
				t.Fatalf("AddSigned(%d, %d) fits: %v", a, b, fits)
			}
			if _, fits := Add(int8(a), int8(b)); a >= 0 && b >= 0 && fits != want {
				t.Fatalf("Add(%d, %d) fits: %v", a, b, fits)
			}
			wide := Wide[int8]{Value: int8(a)}.Plus(int8(b))
			if got := int(wide.Value) + 256*int(wide.carry); got != a+b || wide.Fits() != want {
				t.Fatalf("%d plus %d is %d, and fits: %v", a, b, got, wide.Fits())
			}
		}
	}
}
