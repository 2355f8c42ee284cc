package cost

import (
	"math"
	"math/bits"
)

// This file defines what rounding is. A float is off in two ways: a cost such as 0.1 is not quite the
// number that was meant, and a sum of costs is rounded again. Two totals are the same if nothing else
// parts them. Where neither has happened, they are compared exactly.

// Epsilon returns the gap between 1 and the next value of C, or 0 for an integer.
func Epsilon[C Number]() float64 {
	const tiny = 0x1p-30
	switch one := 1.0; {
	case !IsFloat[C]():
		return 0
	case C(one+tiny) == 1:
		return 0x1p-23
	}
	return 0x1p-52
}

// Doubt returns the most by which a float may differ from the number that was meant. It is 0 for
// a whole number that has all its digits, and for a fraction with few bits, such as 0.25.
func Doubt[C Number](c C) float64 {
	size, epsilon := math.Abs(float64(c)), Epsilon[C]()
	fractionBits := max(52-bits.TrailingZeros64(math.Float64bits(size)), 0)
	hasFewBits := epsilon*float64(uint64(1)<<fractionBits)*float64(uint64(1)<<fractionBits) <= 1
	if size*epsilon < 2 && size == math.Floor(size) || hasFewBits {
		return 0
	}
	return size * (epsilon / 2)
}

// IsRounded reports whether sum, which is a+b, has been rounded.
func IsRounded[C Number](sum, a, b C) bool { return sum-a != b || sum-b != a }

// Drift returns the most by which one move can take a total away from the number that was meant, if
// its cost is in doubt or its sum has been rounded.
func Drift[C Number](before, after C) float64 {
	return Epsilon[C]()*math.Abs(float64(before)) + Epsilon[C]()*math.Abs(float64(after))
}

// IsBelow reports whether a float is less than another, and by more than they may have drifted.
func IsBelow[C Number](a, b C, drift float64) bool { return float64(b)-float64(a) > drift }

// Slack returns the share by which rounding may part two totals of up to so many costs, none of
// which is negative.
func Slack[C Number](moves int) float64 { return float64(2*moves+64) * Epsilon[C]() }

// Fees returns some shares of its own size to add to each cost of a cycle, in rising order. The cycle
// is negative only if it stays so with the last. That is far above the Doubt of a cost, because costs
// such as logarithms have been rounded more than once.
func Fees[C Number]() [3]float64 {
	if isFloat32 := Epsilon[C]() == 0x1p-23; isFloat32 {
		return [3]float64{0, Epsilon[C](), 1e-6}
	}
	return [3]float64{0, 2 * Epsilon[C](), 1e-10}
}

// A Sum is a total of floats, with twice their precision, and with the Doubt of its costs.
type Sum struct{ high, low, doubt float64 }

// SumOf returns the Sum of one cost.
func SumOf[C Number](c C) Sum { return Sum{high: float64(c), doubt: Doubt(c)} }

// Plus returns s+t, where neither is negative.
func (s Sum) Plus(t Sum) Sum {
	high := s.high + t.high
	lost := min(s.high, t.high) - (high - max(s.high, t.high))
	return Sum{high, s.low + t.low + lost, s.doubt + t.doubt}
}

// Exceeds reports whether s is greater than t, even as they were meant.
func (s Sum) Exceeds(t Sum) bool {
	gap := (s.high - t.high) + (s.low - t.low)
	return gap > 0 && gap >= s.doubt+t.doubt
}
