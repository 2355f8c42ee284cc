package cost

import "math"

// A Wide is a sum of costs of either sign, which may pass beyond the range of C and come
// back. With integers it is exact, and with floats it is rounded as a plain sum is.
type Wide[C Number] struct {
	Value C
	carry int32 // how many times Value has wrapped upward, less downward
}

// Plus returns w+weight.
func (w Wide[C]) Plus(weight C) Wide[C] {
	sum := w.Value + weight
	if C(1)/2 != 0 {
		if !IsFinite(sum) {
			return w.plusBeyondFloats(weight)
		}
	} else if (sum < w.Value) != (weight < 0) {
		if weight < 0 {
			return Wide[C]{sum, w.carry - 1}
		}
		return Wide[C]{sum, w.carry + 1}
	}
	return Wide[C]{sum, w.carry}
}

// plusBeyondFloats makes a float wrap as an integer does, from the greatest finite value
// to the least or the other way. If the weight itself is infinite, so is the Value.
func (w Wide[C]) plusBeyondFloats(weight C) Wide[C] {
	end, carry := math.MaxFloat64, w.carry+1
	if isFloat32[C]() {
		end = math.MaxFloat32
	}
	if weight < 0 {
		end, carry = -end, w.carry-1
	}
	return Wide[C]{(w.Value - C(end)) + (weight - C(end)), carry}
}

// Less reports whether w is less than other.
func (w Wide[C]) Less(other Wide[C]) bool {
	if w.carry != other.carry {
		return w.carry < other.carry
	}
	return w.Value < other.Value
}

// Fits reports whether Value is the sum itself.
func (w Wide[C]) Fits() bool { return w.carry == 0 && IsFinite(w.Value) }

// AddSigned is like Add, for costs of either sign.
func AddSigned[C Number](a, b C) (C, bool) {
	sum := a + b
	if C(1)/2 != 0 {
		return sum, IsFinite(sum)
	}
	return sum, (sum < a) == (b < 0)
}

// IsFinite reports whether c is neither infinite nor NaN.
func IsFinite[C Number](c C) bool {
	return C(1)/2 == 0 || -math.MaxFloat64 <= float64(c) && float64(c) <= math.MaxFloat64
}
