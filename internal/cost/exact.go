package cost

import (
	"math"
	"math/bits"
)

// Exact holds numbered totals of floats, of either sign, with no rounding. Each is an integer of as many
// words as the costs need, which is two or three unless their sizes lie very far apart.
type Exact struct {
	words  []uint64 // for each total, in two's complement and with the low word first
	width  int      // the words of one total
	lowest int      // the least exponent of any cost
	trial  []uint64
	saved  []uint64
}

const mantissaBits = 53

// NewExact returns so many totals of 0, for sums of up to 2³¹ of the given costs.
func NewExact[C Number](count int, costs []C) *Exact {
	least, most := math.MaxFloat64, 0.0
	for _, c := range costs {
		if size := math.Abs(float64(c)); size != 0 {
			least, most = min(least, size), max(most, size)
		}
	}
	_, lowest := math.Frexp(min(least, most))
	_, highest := math.Frexp(most)
	const toleranceBits, termBits, signBits = 1, 31, 1
	width := (highest - lowest + mantissaBits + toleranceBits + termBits + signBits + 63) / 64
	return &Exact{words: make([]uint64, count*width), width: width, lowest: lowest, trial: make([]uint64, width)}
}

func (e *Exact) total(n int32) []uint64 { return e.words[int(n)*e.width:][:e.width] }

// Try adds one of the costs to a total, raised by a relative tolerance. It reports whether the
// result is less than another total, and changes neither.
func (e *Exact) Try(from int32, c, tolerance float64, rival int32) (isLess bool) {
	trial := e.trial
	copy(trial, e.total(from))
	if c != 0 {
		fraction, exponent := math.Frexp(c)
		mantissa := fraction * (1 << mantissaBits)
		addShifted(trial, int64(mantissa)+int64(tolerance*math.Abs(mantissa)), uint(exponent-e.lowest))
	}
	var difference, borrow uint64
	for i, word := range e.total(rival) {
		difference, borrow = bits.Sub64(trial[i], word, borrow)
	}
	return int64(difference) < 0
}

// addShifted adds n·2^shift to a total.
func addShifted(total []uint64, n int64, shift uint) {
	word, next := uint64(n)<<(shift%64), uint64(n>>(64-shift%64))
	var carry uint64
	for i := int(shift / 64); i < len(total); i++ {
		total[i], carry = bits.Add64(total[i], word, carry)
		word, next = next, uint64(n>>63)
	}
}

// Keep stores the result of the last Try as a total.
func (e *Exact) Keep(n int32) { copy(e.total(n), e.trial) }

// Save remembers some totals.
func (e *Exact) Save(numbers []int32) {
	e.saved = e.saved[:0]
	for _, n := range numbers {
		e.saved = append(e.saved, e.total(n)...)
	}
}

// Restore gives the same totals the values that they had at Save.
func (e *Exact) Restore(numbers []int32) {
	for i, n := range numbers {
		copy(e.total(n), e.saved[i*e.width:])
	}
}
