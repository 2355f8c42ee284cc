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
	case b.allowed()[m.Color]>>m.Cell.number()&1 == 0:
		return b, fmt.Errorf("colorsquares: cell %v lacks the neighbours that %v needs", m.Cell, m.Color)
	}
	return b.paint(m.Cell.number(), m.Color), nil
}

// Rules is the puzzle as a [bfs.Space] of boards.
type Rules struct{}

// Next visits each board that differs from b by one move; there are at most 36.
func (Rules) Next(b Board, visit func(to Board)) {
	allowed, has := b.allowed(), b.cells()
	for c := Blue; c <= Yellow; c++ {
		for set := allowed[c] &^ has[c]; set != 0; set &= set - 1 {
			visit(b.paint(bits.TrailingZeros16(set), c))
		}
	}
}

// cells returns the set of cells of each colour, with bit i for cell i.
func (b Board) cells() (has [Yellow + 1]uint16) {
	for i := range 9 {
		has[b.color(i)] |= 1 << i
	}
	return has
}

// allowed returns the set of cells that may take each colour.
func (b Board) allowed() (sets [Yellow + 1]uint16) {
	has := b.cells()
	sets[Blue] = 0b111_111_111
	for c := Blue; c < Yellow; c++ {
		set := has[c]
		neighbours := set<<3 | set>>3 | set&0b011_011_011<<1 | set&0b110_110_110>>1
		sets[c+1] = sets[c] & neighbours
	}
	return sets
}
