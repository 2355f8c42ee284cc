package cost

import "math"

// A Sum is the total of a path, in twice the precision of a float64, and its error bound.
type Sum struct {
	high, low  float64
	errorBound float64

	// The sums of shorter parts of the path. The jumps are those of a skew-binary list (Myers, 1983), so
	// the last sum that two paths share is found in O(log n) steps.
	moves        int
	before, jump *Sum
}

// Plus returns the sum of the path with one more move.
func (s *Sum) Plus(t Term) Sum {
	high, lost := twoSum(s.high, t.value)
	low, lostAgain := twoSum(s.low, lost)
	high, low = twoSum(high, low)
	sum := Sum{high: high, low: low, errorBound: s.errorBound, moves: s.moves + 1, before: s, jump: s}
	if added := t.errorBound + math.Abs(lostAgain); added > 0 { // round up, or a large bound would swallow it
		sum.errorBound = math.Nextafter(s.errorBound+added, math.Inf(1))
	}
	if s.moves-s.jump.moves == s.jump.moves-s.jump.jump.moves {
		sum.jump = s.jump.jump
	}
	return sum
}

// twoSum returns a+b, and exactly what rounding has lost of that.
func twoSum(a, b float64) (sum, lost float64) {
	if math.Abs(a) < math.Abs(b) {
		a, b = b, a
	}
	sum = a + b
	return sum, b - (sum - a)
}

// Exceeds reports whether s is greater than t, and does not tie with it.
func (s *Sum) Exceeds(t *Sum) bool {
	gap := (s.high - t.high) + (s.low - t.low)
	if gap <= 0 || gap > s.errorBound+t.errorBound {
		return gap > 0
	}
	shared := sharedError(s, t)
	return gap > (s.errorBound-shared)+(t.errorBound-shared)
}

// sharedError returns the error bound of the moves that two paths begin with in common.
func sharedError(s, t *Sum) float64 {
	for s != t {
		switch {
		case s.moves < t.moves:
			s, t = t, s
		case s.moves == t.moves && s.jump != t.jump:
			s, t = s.jump, t.jump
		case s.moves > t.moves && s.jump.moves >= t.moves:
			s = s.jump
		default:
			s = s.before
		}
	}
	return s.errorBound
}

// Sums adds up the paths of a tree when they are first needed. The id 0 is the empty path.
type Sums struct {
	lastMove func(id int32) (parent int32, t Term)
	known    map[int32]*Sum
}

// NewSums returns the sums of a tree.
func NewSums(lastMove func(id int32) (parent int32, t Term)) *Sums {
	empty := new(Sum)
	empty.jump = empty
	return &Sums{lastMove, map[int32]*Sum{0: empty}}
}

// Of returns the sum of the path to an id. All calls together take O(1) time for each id on those paths.
func (t *Sums) Of(id int32) *Sum {
	var unknown []int32
	for ; t.known[id] == nil; id, _ = t.lastMove(id) {
		unknown = append(unknown, id)
	}
	sum := t.known[id]
	for i := len(unknown) - 1; i >= 0; i-- {
		_, term := t.lastMove(unknown[i])
		longer := sum.Plus(term)
		sum, t.known[unknown[i]] = &longer, &longer
	}
	return sum
}
