package grid

import (
	"image"
	"math"
	"slices"
)

// ends is the set of cells at which a path may end.
type ends struct {
	cells  []image.Point
	places [straight]sortedSet // as numbered by the stops; those of east are the indexes
	tree   boxTree
}

// prepare makes the rest from the cells, and reorders them.
func (e *ends) prepare(m *Map) {
	for d := range e.places {
		places := e.places[d][:0]
		for _, p := range e.cells {
			places = append(places, m.stops[d].place(p))
		}
		slices.Sort(places)
		e.places[d] = append(places, math.MaxUint32)
	}
	e.tree.build(e.cells)
}

func (e *ends) has(index int32) bool { return e.places[east].firstFrom(uint32(index)) == uint32(index) }

// leastTotal returns the total from a cell to the nearest end on open ground.
func (e *ends) leastTotal(p image.Point, s slope) uint64 {
	switch len(e.tree) {
	case 0:
		return 0
	case 1:
		gap := e.tree[0].min.Sub(p)
		return s.across(uint64(abs(gap.X)), uint64(abs(gap.Y)))
	}
	least := uint64(math.MaxUint64)
	e.tree.walk(0, p, func(b box) bool {
		total := s.across(b.gaps(box{p, p}))
		if b.isPoint() {
			least = min(least, total)
		}
		return total < least
	})
	return least
}

// A sortedSet holds numbers in rising order. Its last is greater than any that is looked for.
type sortedSet []uint32

// firstFrom returns the least member that is n or more.
func (s sortedSet) firstFrom(n uint32) uint32 {
	for len(s) > 1 {
		if half := len(s) / 2; s[half-1] < n {
			s = s[half:]
		} else {
			s = s[:half]
		}
	}
	return s[0]
}
