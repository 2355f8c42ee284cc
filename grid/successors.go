package grid

import (
	"image"
	"math/bits"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/prune"
)

// findSuccessors works out the successors, stops and borders of the cells in an area, which have none.
func (m *Map) findSuccessors(area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		band := m.bandAt(y)
		left, here, right := column{}, band.column(area.Min.X-1), band.column(area.Min.X)
		for x := area.Min.X; x < area.Max.X; x++ {
			left, here, right = here, right, band.column(x+1)
			if band.here[x].isWall() {
				continue
			}
			pattern := band.pattern(x, left, here, right)
			id := m.successors.Find(pattern)
			band.here[x].successors = id
			m.tally.borders += bordersOf(pattern)
			successors := m.successors.At(id)
			if stops := successors.Stops | milestones(x, y); stops != 0 {
				m.addStops(image.Pt(x, y), stops, successors)
			}
		}
	}
}

func (m *Map) addStops(p image.Point, stops move.Set, successors *prune.Successors) {
	for d := range move.StraightDirections {
		isStop := uint64(stops >> d & 1)
		leadsOn := uint64(nonzeroBit(uint16(successors.After[d])))
		m.stops[d].add(p, isStop, isStop&leadsOn)
	}
}

// forgetSuccessors takes back the stops and borders of the cells in an area.
func (m *Map) forgetSuccessors(area image.Rectangle) {
	eachCell(area, func(p image.Point) {
		if band, x := m.bandAt(p.Y), p.X; m.isOpen(p) {
			m.tally.borders -= bordersOf(band.pattern(x, band.column(x-1), band.column(x), band.column(x+1)))
		}
		for d := range m.stops {
			m.stops[d].remove(p)
		}
	})
}

// bordersOf counts the straight moves from the middle of a pattern to a cell of another cost.
func bordersOf(p prune.Pattern) int {
	const besideMiddle = 0b010_101_010
	return bits.OnesCount16(uint16(p.Other & besideMiddle))
}

// A band is a row of cells, with the rows above and below it. Those are empty if off the map.
//
// Its methods use arithmetic in place of branches, which would be hard to predict on a noisy map.
type band struct{ above, here, below []square }

func (m *Map) bandAt(y int) band {
	row := func(y int) []square { return m.cells[max(y, 0)*m.width : min(y+1, m.height)*m.width] }
	return band{row(y - 1), row(y), row(y + 1)}
}

func squareIn(row []square, x int) square {
	if uint(x) < uint(len(row)) {
		return row[x]
	}
	return square{0, prune.Wall}
}

// A column sums up three cells of a band.
type column struct {
	open        prune.CellSet
	least, most uint16 // of the costs of the open cells
}

func (b *band) column(x int) column {
	top, mid, low := squareIn(b.above, x), squareIn(b.here, x), squareIn(b.below, x)
	return column{
		open:  top.openBit() | mid.openBit()<<1 | low.openBit()<<2,
		least: min(top.costOrMax(), mid.costOrMax(), low.costOrMax()),
		most:  max(top.cost, mid.cost, low.cost),
	}
}

func (s square) openBit() prune.CellSet { return nonzeroBit(uint16(s.successors)) }
func (s square) costOrMax() uint16      { return s.cost | uint16(s.openBit()-1) }

func nonzeroBit(n uint16) prune.CellSet { return prune.CellSet((uint32(n) + maxCost) >> 16) }

// unlike returns the cells of the pattern round x whose cost is not the given one.
func (b *band) unlike(x int, cost uint16) (set prune.CellSet) {
	for i := x + 1; i >= x-1; i-- {
		top, mid, low := squareIn(b.above, i), squareIn(b.here, i), squareIn(b.below, i)
		set = set<<3 | nonzeroBit(top.cost^cost) | nonzeroBit(mid.cost^cost)<<1 | nonzeroBit(low.cost^cost)<<2
	}
	return set
}

// pattern returns the pattern round an open cell, given its column and those beside it.
func (b *band) pattern(x int, left, here, right column) prune.Pattern {
	open := left.open | here.open<<3 | right.open<<6
	least, most := min(left.least, here.least, right.least), max(left.most, here.most, right.most)
	if least == most {
		return prune.Pattern{Open: open, Cost: 1} // every cost gives the same successors
	}
	cost := b.here[x].cost
	other, otherCost := open&b.unlike(x, cost), least+most-cost
	if hasThird := cost != least && cost != most || other&b.unlike(x, otherCost) != 0; hasThird {
		return prune.Pattern{Open: open, Other: other}
	}
	return prune.Pattern{Open: open, Other: other, Cost: cost, OtherCost: otherCost}
}
