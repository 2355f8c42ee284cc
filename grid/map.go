// Package grid finds paths on maps of square cells.
//
// Make a [Map] with [Parse] or [New], and call [Map.Path]:
//
//	costs := map[rune]int{'.': 1, '~': 5, '#': grid.Wall}
//	m, err := grid.Parse(text, grid.Eight, func(_ image.Point, r rune) int { return costs[r] })
//	if err != nil {
//		return err
//	}
//	path, cost, err := m.Path(ctx, from, to)
//
// A cell is an [image.Point], with X to the right and Y downward from the top left. A move
// costs what the cell that it enters does, times [Diagonal] if it is diagonal and the moves
// are not [King]. A wall has no moves, in or out.
//
// A [Search] answers the other questions that a unit in a game asks: the nearest of several
// goals, a cell beside an enemy, a way round other units, or a long path over several frames.
//
// For anything else, give the map to another search. A Map is a space for package
// [github.com/statespace/statespace/dijkstra], and [Map.Neighbors] serves package
// [github.com/statespace/statespace/bfs]. For teleports, one-way cells, or a state that is
// more than a cell, write a Next of your own that calls [Map.Next] or Neighbors.
package grid

import (
	"fmt"
	"image"
	"math"
)

// A cell costs from 0 to 65535, or one of these.
const (
	Wall = -1 // the cell cannot be entered
	Free = -2 // the same as 0, which [Parse] takes for a rune that nobody listed
)

const (
	maxCells = 1 << 26
	maxCost  = math.MaxUint16
)

// A Map is a rectangle of cells, each with a cost. It takes 9 bytes for each, and a table
// that is a few kilobytes for most maps and under a megabyte for any.
//
// Any number of goroutines may use a Map, as long as none calls [Map.Set].
//
// Keep the pointer, because a copy panics when it is used. For a second map with the same
// cells, call New(m.Bounds().Dx(), m.Bounds().Dy(), moves, m.Cost).
type Map struct {
	original      *Map // itself, unless it is a copy
	width, height int
	moves         Moves
	offsets       [directions]int32 // from the index of a cell to that of its neighbour
	version       uint64            // the number of calls of Set

	cells   []cell // by index
	book    rulebook
	stops   [straight]stops
	tally   tally
	regions regions
}

type cell struct {
	cost   uint16
	ruling uint16 // its number in the rulebook, which also tells a wall
}

func (m *Map) rulingAt(index int32) *ruling { return &m.book.rulings[m.cells[index].ruling] }

// New returns a map of the given size. It calls cost once for each cell, in reading order.
// It is an error if a cost is out of range, or if there are no cells or more than 67,108,864.
func New(width, height int, moves Moves, cost func(p image.Point) int) (*Map, error) {
	if width < 1 || height < 1 || width > maxCells/height {
		return nil, fmt.Errorf("grid: a map must have 1 to %d cells, not %d×%d", maxCells, width, height)
	}
	if moves > King {
		return nil, fmt.Errorf("grid: the moves are %d, want Four, Eight, EightCutting or King", moves)
	}
	m := blank(width, height, moves)
	for y := range height {
		for x := range width {
			c := cost(image.Pt(x, y))
			if !isCost(c) {
				return nil, costError(image.Pt(x, y), c)
			}
			m.enter(y*width+x, c)
		}
	}
	const strip = 256 // so that the stops of its columns stay in the cache
	for x := 0; x < width; x += strip {
		m.applyRules(image.Rect(x, 0, min(x+strip, width), height))
	}
	return m, nil
}

// blank returns a map that is all walls.
func blank(width, height int, moves Moves) *Map {
	size := width * height
	m := &Map{
		width:  width,
		height: height,
		moves:  moves,
		cells:  make([]cell, size),
		book:   newRulebook(),
	}
	m.original = m
	m.regions.labels = make([]uint32, size)
	for d, step := range steps {
		m.offsets[d] = int32(step.Y*width + step.X)
	}
	for d := range straight {
		m.stops[d] = newStops(width, height, d)
	}
	return m
}

func isCost(cost int) bool { return Free <= cost && cost <= maxCost }

func costError(p image.Point, cost int) error {
	return fmt.Errorf("grid: the cell %v costs %d, want Wall, Free or 0 to %d", p, cost, maxCost)
}

// A copy shares its cells with the original, but not what it knows about them.
func (m *Map) mustBeOriginal() {
	if m.original != m {
		panic("grid: this Map is a copy; use the pointer that New or Parse returned")
	}
}

// Bounds returns the rectangle of the cells, whose Min is (0, 0).
func (m *Map) Bounds() image.Rectangle { return image.Rect(0, 0, m.width, m.height) }

// Len returns the number of cells, which is the size for a NewDense.
func (m *Map) Len() int { return len(m.cells) }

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

// Cost returns the cost of a cell. It is 0 for a [Free] cell, and [Wall] outside the bounds.
func (m *Map) Cost(p image.Point) int {
	m.mustBeOriginal()
	return m.cost(p)
}

func (m *Map) cost(p image.Point) int {
	if i := m.Index(p); i >= 0 && m.cells[i].ruling != wall {
		return int(m.cells[i].cost)
	}
	return Wall
}

func (m *Map) open(p image.Point) bool { return m.Cost(p) != Wall }

// Set changes the cost of a cell, in a time that does not depend on the size of the map.
// It panics if the cell is outside the bounds, or the cost is out of range.
func (m *Map) Set(p image.Point, cost int) {
	old := m.Cost(p)
	if m.Index(p) < 0 {
		panic(fmt.Sprintf("grid: Set of the cell %v, which is outside the bounds %v", p, m.Bounds()))
	}
	if !isCost(cost) {
		panic(costError(p, cost).Error())
	}
	m.version++
	if cost == old {
		return
	}
	affected := image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2).Intersect(m.Bounds())
	m.undoRules(affected)
	m.enter(m.Index(p), cost)
	m.applyRules(affected)
	if old != Wall {
		m.tally.remove(old)
	}
	if old == Wall || cost == Wall {
		m.regions.forget()
	}
}

// enter records the cost of a cell, but not what follows from it for the moves.
func (m *Map) enter(index, cost int) {
	switch cost {
	case Wall:
		m.cells[index] = cell{0, wall}
		return
	case Free:
		cost = 0
	}
	m.cells[index] = cell{uint16(cost), unruled}
	m.tally.add(cost)
}

func eachCell(area image.Rectangle, f func(image.Point)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			f(image.Pt(x, y))
		}
	}
}
