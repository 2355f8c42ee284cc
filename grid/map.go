package grid

import (
	"fmt"
	"image"
	"math"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/prune"
	"github.com/statespace/statespace/grid/internal/regions"
)

// A cell costs from 0 to 65535, or one of these.
const (
	// Wall is the cost of a cell that cannot be entered.
	Wall = -1

	// Free is the cost of a cell that costs nothing. It means the same as 0, which [Parse] refuses.
	// Its value is far from all other costs, so that a slip in arithmetic does not give it.
	Free = -1 << 30
)

const (
	maxCells = 1 << 26
	maxCost  = math.MaxUint16
)

// A Map is a rectangle of cells, each with a cost. It takes 10 to 11 bytes for each, and tables
// that are some kilobytes for most maps and under a megabyte for any.
//
// Any number of goroutines may use a Map, as long as none calls [Map.Set] or [Map.Prepare].
//
// Keep the pointer, because a copy panics when it is used. For a second map with the same
// cells, call New(m.Bounds().Dx(), m.Bounds().Dy(), moves, m.Cost).
type Map struct {
	original      *Map // itself, unless it is a copy
	width, height int
	rules         *move.Rules
	diagonal      float64 // the cost of going diagonally, as a multiple of that of a straight move
	offsets       move.Offsets
	cells         []square // by index
	version       uint64   // the number of changes to a cell

	// These follow from the cells, and Set keeps them up to date.
	successors  prune.Table
	stops       [move.StraightDirections]stops
	tally       tally
	regions     regions.Regions
	preparation preparation // nil before Prepare
}

// A square is what a map stores for a cell.
type square struct {
	cost       uint16
	successors prune.ID // which also tells a wall
}

func (s square) isWall() bool { return s.successors == prune.Wall }

// New returns a map of the given size. It calls cost once for each cell, in reading order.
// It is an error if a cost is out of range, or if there are no cells or more than 67,108,864.
func New(width, height int, moves Moves, cost func(p image.Point) int) (*Map, error) {
	if width < 1 || height < 1 || width > maxCells/height {
		return nil, fmt.Errorf("grid: a map must have 1 to %d cells, not %d×%d", maxCells, width, height)
	}
	if int(moves) >= len(rulesFor) {
		return nil, fmt.Errorf("grid: the moves are %d, want one of the constants from Four to KingNoCutting", moves)
	}
	m := allWalls(width, height, &rulesFor[moves])
	for y := range height {
		for x := range width {
			c := cost(image.Pt(x, y))
			if !isCost(c) {
				return nil, costError(image.Pt(x, y), c)
			}
			m.store(y*width+x, zeroIfFree(c))
		}
	}
	const strip = 256 // so that the stops of its columns stay in the cache
	for x := 0; x < width; x += strip {
		m.findSuccessors(image.Rect(x, 0, min(x+strip, width), height))
	}
	return m, nil
}

func allWalls(width, height int, rules *move.Rules) *Map {
	m := &Map{
		width:      width,
		height:     height,
		rules:      rules,
		diagonal:   float64(rules.Diagonal) / float64(rules.Straight),
		offsets:    move.OffsetsFor(width),
		cells:      make([]square, width*height),
		successors: prune.NewTable(rules),
	}
	m.original = m
	m.regions.Reset(&terrain{m: m}, width, height)
	m.regions.Reserve(m.Len())
	for d := range move.StraightDirections {
		m.stops[d] = newStops(width, height, d)
	}
	return m
}

func isCost(cost int) bool { return Wall <= cost && cost <= maxCost || cost == Free }

func zeroIfFree(cost int) int {
	if cost == Free {
		return 0
	}
	return cost
}

func costError(p image.Point, cost int) error {
	return fmt.Errorf("grid: the cell %v costs %d, want Wall, Free or 0 to %d", p, cost, maxCost)
}

// A copy shares its cells with the original, but not what follows from them.
func (m *Map) mustBeOriginal() {
	if m.original != m {
		panic("grid: this Map is a copy; use the pointer that its constructor returned")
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

// cellAt is Index in the type that the searches use for a cell.
func (m *Map) cellAt(p image.Point) int32 { return int32(m.Index(p)) }

// point is the inverse of cellAt. Unsigned division is the quicker kind.
func (m *Map) point(cell int32) image.Point {
	return image.Pt(int(uint32(cell)%uint32(m.width)), int(uint32(cell)/uint32(m.width)))
}

// Cost returns the cost of a cell. It is 0 for a [Free] cell, and [Wall] outside the bounds.
func (m *Map) Cost(p image.Point) int {
	m.mustBeOriginal()
	if i := m.Index(p); i >= 0 && !m.cells[i].isWall() {
		return int(m.cells[i].cost)
	}
	return Wall
}

func (m *Map) isOpen(p image.Point) bool { return m.Cost(p) != Wall }

// Set changes the cost of a cell, in a time that does not depend on the size of the map. If the cell
// has that cost already, nothing changes. It panics if the cell is outside the bounds, or the cost
// is out of range.
func (m *Map) Set(p image.Point, cost int) {
	old := m.Cost(p)
	if m.Index(p) < 0 {
		panic(fmt.Sprintf("grid: Set of the cell %v, which is outside the bounds %v", p, m.Bounds()))
	}
	if !isCost(cost) {
		panic(costError(p, cost).Error())
	}
	cost = zeroIfFree(cost)
	switch {
	case cost == old:
		return
	case cost == Wall:
		m.regions.Close()
	case old == Wall:
		m.regions.Open(m.cellAt(p), m.exitsIfOpen(p))
	}
	if m.preparation != nil {
		m.preparation.noteSet(m.cellAt(p), old, cost)
	}
	m.version++
	affected := image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2).Intersect(m.Bounds())
	m.forgetSuccessors(affected)
	m.store(m.Index(p), cost)
	m.findSuccessors(affected)
	if old != Wall {
		m.tally.remove(old)
	}
}

// store records the cost of a cell, but not its successors.
func (m *Map) store(index, cost int) {
	if cost == Wall {
		m.cells[index] = square{0, prune.Wall}
		return
	}
	m.cells[index] = square{uint16(cost), prune.Pending}
	m.tally.add(cost)
}

func eachCell(area image.Rectangle, f func(image.Point)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			f(image.Pt(x, y))
		}
	}
}
