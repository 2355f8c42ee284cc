// Package cost does arithmetic on non-negative costs of any numeric type.
package cost

import (
	"errors"
	"math"

	"golang.org/x/exp/constraints"
)

// ErrOverflow is exported by package dijkstra.
var ErrOverflow = errors.New("statespace: cost overflows its type")

// Number is the set of types that a cost can have.
type Number interface {
	constraints.Integer | constraints.Float
}

// isFloat is a constant in each instantiation.
func isFloat[C Number]() bool { return C(1)/2 != 0 }

// IsInf reports whether c is +Inf.
func IsInf[C Number](c C) bool { return isFloat[C]() && float64(c) > math.MaxFloat64 }

// Add returns a+b, and whether the sum fits in C.
func Add[C Number](a, b C) (C, bool) {
	sum := a + b
	return sum, sum >= a && !IsInf(sum)
}

// Key maps costs to unsigned integers in the same order. The bits of a float
// have that property, given that c is not negative and not -0.
func Key[C Number](c C) uint64 {
	if isFloat[C]() {
		return math.Float64bits(float64(c))
	}
	return uint64(c)
}
