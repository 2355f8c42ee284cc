package grid

import (
	"container/heap"
	"image"
	"math"
	"math/bits"
	"slices"
)

// A distance is the square of one in a straight line. It is exact between a cell and any point.
type distance struct{ high, low uint64 }

func distanceAcross(dx, dy uint64) distance {
	xHigh, xLow := bits.Mul64(dx, dx)
	yHigh, yLow := bits.Mul64(dy, dy)
	low, carry := bits.Add64(xLow, yLow, 0)
	return distance{xHigh + yHigh + carry, low}
}

func (d distance) isLess(e distance) bool {
	return d.high < e.high || d.high == e.high && d.low < e.low
}

// An area is a box of cells, with the distance from the nearest of them to a goal.
type area struct {
	box
	distance distance
}

// isBefore orders areas by distance, and then in reading order. No cell comes before its area.
func (a area) isBefore(b area) bool {
	if a.distance != b.distance {
		return a.distance.isLess(b.distance)
	}
	return a.min.Y < b.min.Y || a.min.Y == b.min.Y && a.min.X < b.min.X
}

func boxOf(r image.Rectangle) box { return box{r.Min, r.Max.Sub(image.Pt(1, 1))} }

// A goalSet holds at least one point, which may be off the map.
type goalSet struct{ boxTree }

func (g *goalSet) measure(cells box) area {
	least := distance{math.MaxUint64, 0}
	g.walk(0, cells.min, func(goals box) bool {
		d := distanceAcross(goals.gaps(cells))
		if goals.isPoint() && d.isLess(least) {
			least = d
		}
		return d.isLess(least)
	})
	return area{cells, least}
}

// isWithin reports whether some goal is nearer than a distance to every cell of a box.
func (g *goalSet) isWithin(cells box, limit distance) (found bool) {
	insideOut := box{cells.max, cells.min} // its gaps from a point are those of its farthest corner
	g.walk(0, cells.min, func(goals box) bool {
		isNear := distanceAcross(goals.gaps(insideOut)).isLess(limit)
		found = found || isNear && goals.isPoint()
		return isNear && !found
	})
	return found
}

// appendCellsAt appends the cells of a box whose nearest goal is at exactly a distance.
func (g *goalSet) appendCellsAt(list []image.Point, cells box, d distance) []image.Point {
	if d.isLess(g.measure(cells).distance) || g.isWithin(cells, d) {
		return list
	}
	if cells.isPoint() {
		return append(list, cells.min)
	}
	first, second := cells.halves()
	return g.appendCellsAt(g.appendCellsAt(list, first, d), second, d)
}

// A scan lists the cells that a route might reach, nearest to the goals first.
type scan struct {
	route     *route
	goals     *goalSet
	areas     areaHeap
	isStarted bool
}

func (s *scan) start(r *route, goals *goalSet) {
	*s = scan{route: r, goals: goals, areas: s.areas[:0], isStarted: true}
	s.push(boxOf(r.plan.m.Bounds()))
}

func (s *scan) push(cells box) {
	s.areas = append(s.areas, s.goals.measure(cells))
	heap.Fix(&s.areas, len(s.areas)-1)
}

// advance takes the first area. It returns that if it is a cell, and otherwise splits or drops it.
// The start is one of the cells, so the scan never needs to go on past its last.
func (s *scan) advance() (cell area, ok bool) {
	const smallSide = 8
	first := s.areas[0]
	heap.Pop(&s.areas)
	size := first.max.Sub(first.min)
	if max(size.X, size.Y) < smallSide && !s.mayReach(first.box) {
		return area{}, false
	}
	if first.isPoint() {
		return first, true
	}
	a, b := first.halves()
	s.push(a)
	s.push(b)
	return area{}, false
}

// mayReach reports whether a box has a cell that is not a wall or known to be walled off.
func (s *scan) mayReach(cells box) bool {
	m, from := s.route.plan.m, s.route.plan.from
	if dx, dy := cells.gaps(box{from, from}); dx == 0 && dy == 0 {
		return true
	}
	m.regions.Lock()
	defer m.regions.Unlock()
	var labelApart uint32 // of the last cell that was walled off, which its neighbours mostly share
	for y := cells.min.Y; y <= cells.max.Y; y++ {
		for i := int32(y*m.width + cells.min.X); i <= int32(y*m.width+cells.max.X); i++ {
			if m.cells[i].ruling == wall || labelApart != 0 && m.regions.labels[i] == labelApart {
				continue
			}
			if slices.ContainsFunc(s.route.sources, func(source int32) bool { return m.relate(i, source, new(int)) != apart }) {
				return true
			}
			labelApart = m.regions.labels[i]
		}
	}
	return false
}

// An areaHeap is for package heap. Areas go in and out through the slice, because in an interface
// each would be allocated.
type areaHeap []area

func (h areaHeap) Len() int           { return len(h) }
func (h areaHeap) Less(i, j int) bool { return h[i].isBefore(h[j]) }
func (h areaHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h areaHeap) Push(any)           { panic("grid: append the area, and call heap.Fix") }

func (h *areaHeap) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}
