package slidepuzzle

import "math/bits"

// A spot numbers the cells of a board row by row.
type spot int32

// A side is one of a cell's four neighbours. Sides go round clockwise.
type side int32

const (
	up side = iota
	right
	down
	left
	sides
)

func (s side) opposite() side { return s ^ 2 }

// A sideSet has bit s for side s.
type sideSet uint8

func (set sideSet) has(s side) bool { return set>>(s&3)&1 != 0 }

func (set sideSet) with(s side) sideSet { return set | 1<<(s&3) }

func (set sideSet) without(s side) sideSet { return set &^ (1 << (s & 3)) }

// first returns the lowest side of a set that is not empty.
func (set sideSet) first() side { return side(bits.TrailingZeros8(uint8(set))) & 3 }

// rest returns the set without its first side.
func (set sideSet) rest() sideSet { return set & (set - 1) }

func (set sideSet) isSingle() bool { return set != 0 && set.rest() == 0 }

func (set sideSet) isPair() bool { return set.rest().isSingle() }

// lowest returns the side of a set, which must not be empty, that has the lowest value.
func lowest(values [sides]int, set sideSet) side {
	best := set.first()
	for ; set != 0; set = set.rest() {
		if values[set.first()] < values[best] {
			best = set.first()
		}
	}
	return best
}

// A grid is a board as a graph of its movable cells.
type grid struct {
	cols    int
	offsets [sides]spot
	exits   []sideSet // by spot: the sides with a movable neighbour, if the cell is movable too
}

func newGrid(b *Board) *grid {
	g := &grid{
		cols:    b.cols,
		offsets: [sides]spot{up: spot(-b.cols), right: 1, down: spot(b.cols), left: -1},
		exits:   make([]sideSet, b.rows*b.cols),
	}
	for row := range b.rows {
		for col := range b.cols {
			c := Cell{row, col}
			for s := up; s < sides && b.Movable(c); s++ {
				if b.Movable(c.beside(s)) {
					g.exits[g.spot(c)] |= 1 << s
				}
			}
		}
	}
	return g
}

func (c Cell) beside(s side) Cell {
	return Cell{c.Row + [sides]int{up: -1, down: 1}[s], c.Col + [sides]int{right: 1, left: -1}[s]}
}

// stepsTo returns the distance between two cells of an open board.
func (c Cell) stepsTo(other Cell) int { return abs(c.Row-other.Row) + abs(c.Col-other.Col) }

func (g *grid) size() int { return len(g.exits) }

func (g *grid) spot(c Cell) spot { return spot(c.Row*g.cols + c.Col) }

func (g *grid) cell(p spot) Cell {
	return Cell{int(uint32(p) / uint32(g.cols)), int(uint32(p) % uint32(g.cols))}
}

// beside returns the neighbour of p through one of its exits.
func (g *grid) beside(p spot, s side) spot { return p + g.offsets[s&3] }

// sideToward returns the exit of p that leads to a neighbour.
func (g *grid) sideToward(p, neighbour spot) side {
	set := g.exits[p]
	for g.beside(p, set.first()) != neighbour {
		set = set.rest()
	}
	return set.first()
}
