// Package cost does arithmetic on non-negative costs of any numeric type.
package cost

import (
	"math"

	"golang.org/x/exp/constraints"
)

// Number is the set of types that a cost can have.
type Number interface {
	constraints.Integer | constraints.Float
}

// IsFloat reports whether C is a float. That is a constant for each type. The
// functions below spell it out, because even an inlined generic call costs a load.
func IsFloat[C Number]() bool { return C(1)/2 != 0 }

// IsInf reports whether c is +Inf.
func IsInf[C Number](c C) bool { return C(1)/2 != 0 && float64(c) > math.MaxFloat64 }

// Add returns a+b, and whether the sum fits in C.
func Add[C Number](a, b C) (C, bool) {
	sum := a + b
	if isInf := C(1)/2 != 0 && float64(sum) > math.MaxFloat64; isInf {
		return sum, false
	}
	return sum, sum >= a
}

// Key maps costs to unsigned integers in the same order. The bits of a float
// have that property, given that c is not negative and not -0.
func Key[C Number](c C) uint64 {
	if C(1)/2 != 0 {
		return math.Float64bits(float64(c))
	}
	return uint64(c)
}

// FromKey is the inverse of Key.
func FromKey[C Number](key uint64) C {
	if C(1)/2 != 0 {
		return C(math.Float64frombits(key))
	}
	return C(key)
}
