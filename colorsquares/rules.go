package colorsquares

import (
	"fmt"
	"math/bits"
)

// A Move paints a cell.
type Move struct {
	Cell  Cell
	Color Color
}

// Apply returns the board after a move, or an error if the rules forbid it.
func (b Board) Apply(m Move) (Board, error) {
	switch {
	case !m.Cell.onBoard():
		return b, fmt.Errorf("colorsquares: cell %v is off the board", m.Cell)
	case m.Color < Blue || m.Color > Yellow:
		return b, fmt.Errorf("colorsquares: cannot paint a cell %v", m.Color)
	case !b.cells().allowed().of(m.Color).has(m.Cell.number()):
		return b, fmt.Errorf("colorsquares: cell %v lacks the neighbours that %v needs", m.Cell, m.Color)
	}
	return b.paint(m.Cell.number(), m.Color), nil
}

// Rules is the puzzle as a [bfs.Space] of boards.
type Rules struct{}

// Next visits each board that differs from b by one move; there are at most 36.
func (Rules) Next(b Board, visit func(to Board)) {
	has := b.cells()
	changes := has.allowed() &^ has
	for c := Blue; c <= Yellow; c++ {
		for set := changes.of(c); set != 0; set &= set - 1 {
			visit(b.paint(set.first(), c))
		}
	}
}

// A cellSet has bit i for cell i.
type cellSet uint16

const allCells cellSet = 0b111_111_111

func (set cellSet) has(i int) bool { return set>>i&1 != 0 }

func (set cellSet) first() int { return bits.TrailingZeros16(uint16(set)) }

// neighbours returns the cells that share an edge with one of the set.
func (set cellSet) neighbours() cellSet {
	const firstColumn, lastColumn = 0b001_001_001, 0b100_100_100
	return (set<<3 | set>>3 | set&^lastColumn<<1 | set&^firstColumn>>1) & allCells
}

// cellSets holds a cellSet for each colour, in nine bits each.
type cellSets uint64

func (sets cellSets) of(c Color) cellSet { return cellSet(sets>>(9*c&63)) & allCells }

// cells returns the cells that have each colour.
func (b Board) cells() (has cellSets) {
	for i := range 9 {
		has |= 1 << ((9*int(b.color(i)) + i) & 63)
	}
	return has
}

// allowed returns the cells that may take each colour, given those that have each.
func (sets cellSets) allowed() cellSets {
	red := sets.of(Blue).neighbours()
	green := red & sets.of(Red).neighbours()
	yellow := green & sets.of(Green).neighbours()
	return cellSets(allCells)<<(9*Blue) |
		cellSets(red)<<(9*Red) |
		cellSets(green)<<(9*Green) |
		cellSets(yellow)<<(9*Yellow)
}
