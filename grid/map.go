// Package grid finds paths on maps of square cells.
//
// Make a [Map] with [Parse] or [New], and call [Map.Path]:
//
//	m, err := grid.Parse(text, grid.Eight, func(_ image.Point, r rune) int {
//		if r == '#' {
//			return grid.Wall
//		}
//		return 1
//	})
//	path, cost, err := m.Path(ctx, from, to)
//
// A cell is an [image.Point], with X to the right and Y downward from the top left. A move
// costs what the cell that it enters does, times [Diagonal] if it is diagonal. A wall has
// no moves, in or out.
//
// For any other question, give the map to another search. A Map is a space for package
// [github.com/statespace/statespace/dijkstra], and [Map.Neighbors] serves package
// [github.com/statespace/statespace/bfs]. For teleports, one-way cells, or a state that is
// more than a cell, write a Next of your own that calls [Map.Next] or Neighbors.
package grid

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"sync"
)

// Wall is the cost of a cell that cannot be entered. Other costs are from 0 to 65535.
const Wall = -1

const maxCells = 1 << 26

// A Map is a rectangle of cells, each with a cost. It takes under 8 bytes for each.
//
// Any number of goroutines may use a Map, as long as none calls [Map.Set].
type Map struct {
	width, height int
	moves         Moves
	offsets       [directions]int32 // from the index of a cell to that of its neighbour

	// By index.
	isOpen bitmap
	costs  []uint16
	exits  []directionSet

	levels  []level // by rising cost
	stops   [straight]bitmap
	regions regions
	routers sync.Pool
}

// A level is a cost that some open cells have.
type level struct{ cost, cells int32 }

// New returns a map of the given size. It calls cost once for each cell, in reading order.
// It is an error if a cost is out of range, or if there are no cells or more than 67,108,864.
func New(width, height int, moves Moves, cost func(p image.Point) int) (*Map, error) {
	if width < 1 || height < 1 || width > maxCells/height {
		return nil, fmt.Errorf("grid: a map must have 1 to %d cells, not %d×%d", maxCells, width, height)
	}
	if moves > EightCutting {
		return nil, fmt.Errorf("grid: the moves are %d, want Four, Eight or EightCutting", moves)
	}
	m := blank(width, height, moves)
	for y := range height {
		for x := range width {
			if err := m.enter(image.Pt(x, y), cost(image.Pt(x, y))); err != nil {
				return nil, err
			}
		}
	}
	m.update(m.Bounds())
	return m, nil
}

// blank returns a map that is all walls.
func blank(width, height int, moves Moves) *Map {
	size := width * height
	m := &Map{
		width:  width,
		height: height,
		moves:  moves,
		isOpen: newBitmap(size),
		costs:  make([]uint16, size),
		exits:  make([]directionSet, size),
	}
	for d, step := range steps {
		m.offsets[d] = int32(step.Y*width + step.X)
	}
	for d := range m.stops {
		m.stops[d] = newBitmap(size)
	}
	return m
}

// Bounds returns the rectangle of the cells, whose Min is (0, 0).
func (m *Map) Bounds() image.Rectangle { return image.Rect(0, 0, m.width, m.height) }

// Len returns the number of cells, which is the size for a NewDense.
func (m *Map) Len() int { return len(m.costs) }

// Index numbers the cells from 0 in reading order, and serves as the index for a NewDense.
// It is -1 outside the bounds.
func (m *Map) Index(p image.Point) int {
	if uint(p.X) >= uint(m.width) || uint(p.Y) >= uint(m.height) {
		return -1
	}
	return p.Y*m.width + p.X
}

func (m *Map) point(index int32) image.Point {
	return image.Pt(int(uint32(index)%uint32(m.width)), int(uint32(index)/uint32(m.width)))
}

// Cost returns the cost of a cell. It is [Wall] outside the bounds.
func (m *Map) Cost(p image.Point) int {
	if !m.open(p) {
		return Wall
	}
	return int(m.costs[m.Index(p)])
}

func (m *Map) open(p image.Point) bool {
	i := m.Index(p)
	return i >= 0 && m.isOpen.has(i)
}

// Set changes the cost of a cell, in a time that does not depend on the size of the map.
// It panics if the cell is outside the bounds, or the cost is out of range.
func (m *Map) Set(p image.Point, cost int) {
	if m.Index(p) < 0 {
		panic(fmt.Sprintf("grid: Set of the cell %v, which is outside the bounds %v", p, m.Bounds()))
	}
	wasOpen := m.open(p)
	if err := m.enter(p, cost); err != nil {
		panic(err.Error())
	}
	if m.open(p) != wasOpen {
		m.update(image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2))
		m.regions.forget()
	}
}

// enter records the cost of a cell, but not what follows from it for the moves.
func (m *Map) enter(p image.Point, cost int) error {
	if cost < Wall || cost > math.MaxUint16 {
		return fmt.Errorf("grid: the cell %v costs %d, want Wall or 0 to %d", p, cost, math.MaxUint16)
	}
	m.countCells(m.Cost(p), -1)
	m.countCells(cost, +1)
	m.isOpen.set(m.Index(p), cost != Wall)
	m.costs[m.Index(p)] = uint16(cost)
	return nil
}

func (m *Map) countCells(cost int, change int32) {
	if cost == Wall {
		return
	}
	i, exists := slices.BinarySearchFunc(m.levels, int32(cost), func(l level, cost int32) int { return cmp.Compare(l.cost, cost) })
	if !exists {
		m.levels = slices.Insert(m.levels, i, level{cost: int32(cost)})
	}
	m.levels[i].cells += change
	if m.levels[i].cells == 0 {
		m.levels = slices.Delete(m.levels, i, i+1)
	}
}

// leastCost returns the cost of the cheapest open cell, or 0.
func (m *Map) leastCost() int32 {
	if len(m.levels) == 0 {
		return 0
	}
	return m.levels[0].cost
}

// update works out the exits and then the stops of the cells in an area.
func (m *Map) update(area image.Rectangle) {
	area = area.Intersect(m.Bounds())
	eachCell(area, func(p image.Point) { m.exits[m.Index(p)] = m.findExits(p) })
	eachCell(area, m.markStops)
}

func eachCell(area image.Rectangle, f func(image.Point)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			f(image.Pt(x, y))
		}
	}
}
