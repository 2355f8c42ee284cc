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
func (s *Sum) Plus(t Term) (sum Sum) {
	sum.set(s, t)
	return sum
}

// set works in place, which is far quicker than copying a Sum.
func (s *Sum) set(before *Sum, t Term) {
	high, lost := twoSum(before.high, t.value)
	low, lostAgain := twoSum(before.low, lost)
	s.high, s.low = twoSum(high, low)
	s.errorBound = before.errorBound
	if added := t.errorBound + math.Abs(lostAgain); added > 0 { // round up, or a large bound would swallow it
		s.errorBound = math.Float64frombits(math.Float64bits(before.errorBound+added) + 1)
	}
	s.moves, s.before, s.jump = before.moves+1, before, before
	if jump := before.jump; before.moves-jump.moves == jump.moves-jump.jump.moves {
		s.jump = jump.jump
	}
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
	pages    map[int32]*[sumsPerPage]Sum // a sum with no jump is not known yet
	unknown  []pendingSum                // the memory of Of
}

const pageBits, sumsPerPage = 5, 1 << 5

type pendingSum struct {
	sum  *Sum
	last Term
}

// NewSums returns the sums of a tree.
func NewSums(lastMove func(id int32) (parent int32, t Term)) *Sums {
	t := &Sums{lastMove: lastMove, pages: map[int32]*[sumsPerPage]Sum{}}
	t.at(0).jump = t.at(0)
	return t
}

func (t *Sums) at(id int32) *Sum {
	page := t.pages[id>>pageBits]
	if page == nil {
		page = new([sumsPerPage]Sum)
		t.pages[id>>pageBits] = page
	}
	return &page[id&(sumsPerPage-1)]
}

// Of returns the sum of the path to an id. All calls together take O(1) time for each id on those paths.
func (t *Sums) Of(id int32) *Sum {
	t.unknown = t.unknown[:0]
	sum := t.at(id)
	for sum.jump == nil {
		parent, last := t.lastMove(id)
		t.unknown = append(t.unknown, pendingSum{sum, last})
		id, sum = parent, t.at(parent)
	}
	for i := len(t.unknown) - 1; i >= 0; i-- {
		longer := t.unknown[i]
		longer.sum.set(sum, longer.last)
		sum = longer.sum
	}
	return sum
}
