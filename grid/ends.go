package grid

import (
	"image"
	"math"
	"slices"

	"github.com/statespace/statespace/grid/internal/boxes"
	"github.com/statespace/statespace/grid/internal/move"
)

// ends is the set of cells at which a path may end. They are listed, or else told by a function.
type ends struct {
	cover  []boxes.Box // a few boxes that hold them all
	list   []int32
	places [move.StraightDirections]sortedSet // the list, as the stops of each direction number it

	accepts func(image.Point) bool // nil if they are listed
}

// setList makes some cells of a map the ends, and reorders them. It takes O(n log n) time.
func (e *ends) setList(m *Map, points []image.Point, start image.Point) {
	e.accepts = nil
	e.cover = boxes.Cover(e.cover[:0], points, start)
	e.list = e.list[:0]
	for _, p := range points {
		e.list = append(e.list, m.cellAt(p))
	}
	for d := range e.places {
		places := e.places[d][:0]
		for _, p := range points {
			places = append(places, m.stops[d].place(p))
		}
		slices.Sort(places)
		e.places[d] = append(places, math.MaxUint32)
	}
}

// setFunc makes every cell that a function accepts an end.
func (e *ends) setFunc(m *Map, accepts func(image.Point) bool) {
	e.accepts = accepts
	e.cover = append(e.cover[:0], boxes.Of(m.Bounds()))
	e.list = e.list[:0]
}

func (e *ends) has(m *Map, cell int32) bool {
	if e.accepts != nil {
		return e.accepts(m.point(cell))
	}
	return e.isListed(cell)
}

// isListed relies on the place of a cell, going east, being its index.
func (e *ends) isListed(cell int32) bool {
	return e.places[move.East].firstFrom(uint32(cell)) == uint32(cell)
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
