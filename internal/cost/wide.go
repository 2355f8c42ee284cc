package cost

import "math"

// A Wide is a sum of costs of either sign. With integers it is exact even where C
// would wrap. With floats it is a plain sum, which may become infinite.
type Wide[C Number] struct {
	Value C
	carry int32 // how many times Value has wrapped upward, less downward
}

// Plus returns w+step.
func (w Wide[C]) Plus(step C) Wide[C] {
	sum := w.Value + step
	if C(1)/2 == 0 && (sum < w.Value) != (step < 0) {
		if step < 0 {
			return Wide[C]{sum, w.carry - 1}
		}
		return Wide[C]{sum, w.carry + 1}
	}
	return Wide[C]{sum, w.carry}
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

// IsFinite reports whether c is neither infinite nor NaN.
func IsFinite[C Number](c C) bool {
	return C(1)/2 == 0 || -math.MaxFloat64 <= float64(c) && float64(c) <= math.MaxFloat64
}
