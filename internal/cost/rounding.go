package cost

import (
	"math"
	"math/bits"
)

// The comment on dijkstra.Cost states the rule for floats. To apply it, each cost has an error bound, which is 0 if the
// cost is exact. Two paths tie if their exact sums differ by no more than the error bounds of the moves that they
// do not share. A Sum tests that, and Ceiling tells a search how far past a plain total it must look.

// errorInEpsilons is the relative error bound of a cost. It allows for eight roundings.
const errorInEpsilons = 4

// epsilon returns the machine epsilon of a float type: the gap between 1 and the next value.
func epsilon[C Number]() float64 {
	if isFloat32[C]() {
		return 0x1p-23
	}
	return 0x1p-52
}

func isFloat32[C Number]() bool {
	justOverOne := 1 + 0x1p-30
	return C(justOverOne) == 1
}

// errorBound returns the most by which a float may differ from the number that was meant. It is 0 for
// a whole number that has all its digits, and for a fraction with few bits, such as 0.25.
func errorBound[C Number](c C) float64 {
	size := math.Abs(float64(c))
	fractionBits := max(52-bits.TrailingZeros64(math.Float64bits(size)), 0)
	usesHalfItsBits := epsilon[C]()*float64(int64(1)<<min(2*fractionBits, 62)) <= 1
	isWhole := size == math.Floor(size) && size*epsilon[C]() < 2
	if isWhole || usesHalfItsBits {
		return 0
	}
	return size * epsilon[C]() * errorInEpsilons
}

// IsRounded reports whether sum, which is a+b, has been rounded.
func IsRounded[C Number](sum, a, b C) bool { return sum-a != b || sum-b != a }

// Ceiling returns the greatest plain total that may tie with c, on paths of up to so many moves of which
// none is negative. For an integer that is c.
func Ceiling[C Number](c C, moves int) C {
	if !IsFloat[C]() {
		return c
	}
	// Each of the two totals has the error of its costs, of an estimate, and half an epsilon for each addition.
	tolerance := float64(moves+4*errorInEpsilons) * epsilon[C]()
	const most = 1.0 / 64 // a float32 that is off by more tells little
	return C(float64(c) * (1 + min(tolerance, most)))
}

// CycleTolerances returns the relative tolerances to try for a cycle, smallest first. The cycle is negative only
// if its sum is below zero by more than the last. That is far above the error bound of a cost, because the
// costs on a cycle are often logarithms or differences.
func CycleTolerances[C Number]() [3]float64 {
	if isFloat32[C]() {
		return [3]float64{0, epsilon[C](), 1e-6}
	}
	return [3]float64{0, 2 * epsilon[C](), 1e-10}
}

// A Term is a cost and its error bound.
type Term struct{ value, errorBound float64 }

// TermOf returns the Term of a cost.
func TermOf[C Number](c C) Term { return Term{float64(c), errorBound(c)} }

// TermBetween returns the Term of a move for which only the totals are known. The second may have been
// rounded once more.
func TermBetween[C Number](before, after C) Term {
	oneRounding := errorBound(after) / (2 * errorInEpsilons)
	return Term{float64(after) - float64(before), errorBound(after-before) + oneRounding}
}
