package grid

import (
	"image"

	"github.com/statespace/statespace/grid/internal/boxes"
)

// ends is the set of cells at which a path may end. They are listed, or else told by a function.
type ends struct {
	cover  []boxes.Box // a few boxes that hold them all
	list   []int32
	listed cellSet

	accepts func(image.Point) bool // nil if they are listed
}

// setList makes some cells of a map the ends, and reorders them. It takes O(n) time.
func (e *ends) setList(m *Map, points []image.Point, start image.Point) {
	e.accepts = nil
	e.cover = boxes.Cover(e.cover[:0], points, start)
	e.list = e.list[:0]
	e.listed.clear()
	for _, p := range points {
		e.list = append(e.list, m.cellAt(p))
		e.listed.add(m, p)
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
	return e.listed.has(cell)
}
