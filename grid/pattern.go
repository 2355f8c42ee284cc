package grid

import "math/bits"

// A pattern is a patch in brief. The ruling for a cell depends on nothing else.
type pattern struct {
	open, other     cellSet // the open cells, and those of them whose cost is not the middle's
	cost, otherCost uint16  // of the middle and of those others, or both 0 if the patch is rough
}

// A cellSet has bit 3x+y for the cell (x, y) of a patch.
type cellSet uint16

const besideMiddle cellSet = 0b010_101_010

func (set cellSet) has(x, y int) bool { return set>>(3*x+y)&1 != 0 }

// isRough reports whether the patch has three costs or more. Such patches are too various to be
// worth a ruling each, and it is always right to drop no move.
func (p pattern) isRough() bool { return p.cost == 0 && p.otherCost == 0 }

func (p pattern) borders() int { return bits.OnesCount16(uint16(p.other & besideMiddle)) }

func (p pattern) rule(moves Moves) ruling {
	var full patch
	for x := range 3 {
		for y := range 3 {
			switch {
			case !p.open.has(x, y):
				full[x][y] = Wall
			case p.other.has(x, y):
				full[x][y] = int(p.otherCost)
			default:
				full[x][y] = int(p.cost)
			}
		}
	}
	if p.isRough() {
		return keepAll(moves, openAround(middle, full.cost))
	}
	return full.rule(moves)
}

// A band is a row of cells, with the rows above and below it. Those are empty if off the map.
type band struct{ above, here, below []cell }

func (m *Map) bandAt(y int) band {
	row := func(y int) []cell { return m.cells[max(y, 0)*m.width : min(y+1, m.height)*m.width] }
	return band{row(y - 1), row(y), row(y + 1)}
}

func cellIn(row []cell, x int) cell {
	if uint(x) < uint(len(row)) {
		return row[x]
	}
	return cell{0, wall}
}

// A column sums up three cells of a band. This file uses arithmetic in place of branches, which
// would be hard to predict.
type column struct {
	open        cellSet
	least, most uint16 // of the costs of the open cells
}

func (b *band) column(x int) column {
	top, mid, low := cellIn(b.above, x), cellIn(b.here, x), cellIn(b.below, x)
	return column{
		open:  top.openBit() | mid.openBit()<<1 | low.openBit()<<2,
		least: min(top.costOrMax(), mid.costOrMax(), low.costOrMax()),
		most:  max(top.cost, mid.cost, low.cost),
	}
}

func (c cell) openBit() cellSet  { return nonzeroBit(c.ruling) }
func (c cell) costOrMax() uint16 { return c.cost | uint16(c.openBit()-1) }

func nonzeroBit(n uint16) cellSet { return cellSet((uint32(n) + maxCost) >> 16) }

// unlike returns the cells of the patch round x whose cost is not the given one.
func (b *band) unlike(x int, cost uint16) (set cellSet) {
	for i := x + 1; i >= x-1; i-- {
		top, mid, low := cellIn(b.above, i), cellIn(b.here, i), cellIn(b.below, i)
		set = set<<3 | nonzeroBit(top.cost^cost) | nonzeroBit(mid.cost^cost)<<1 | nonzeroBit(low.cost^cost)<<2
	}
	return set
}

// pattern returns that of an open cell, given its column and those beside it.
func (b *band) pattern(x int, left, here, right column) pattern {
	open := left.open | here.open<<3 | right.open<<6
	least, most := min(left.least, here.least, right.least), max(left.most, here.most, right.most)
	if least == most {
		return pattern{open: open, cost: 1} // every cost gives the same ruling
	}
	cost := b.here[x].cost
	other := open & b.unlike(x, cost)
	if hasThird := cost != least && cost != most || other&b.unlike(x, least+most-cost) != 0; hasThird {
		return pattern{open: open, other: other}
	}
	return pattern{open, other, cost, least + most - cost}
}
