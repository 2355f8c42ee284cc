// Package slidepuzzle solves the sliding puzzle of NOIP 2013 (Luogu P1979).
//
// A board has fixed cells and movable ones. Each movable cell holds a piece,
// except for one, the blank. A move slides a neighbour of the blank (a cell
// that shares an edge) into it. The problem asks for the fewest moves that take
// one chosen piece to a target cell.
//
// Make a [Board], and put any number of queries to a [Solver] for it.
//
// # Reading the source
//
// The chosen piece can move only when the blank is beside it. So a state is (x, y, side):
// the cell of the piece, and the side of it where the blank is. A move of the search is a
// push, in which the blank walks round to another side and swaps with the piece. Begin
// with state.go, which has that state and its estimate, and search.go, which runs A* on it.
// The program examples/templates/slide is the same idea on one page.
//
// Three files supply the costs:
//
//   - walker.go finds a walk of the blank, by breadth-first search.
//   - pushes.go keeps the cost of each push, worked out when it is first needed.
//   - approach.go brings the blank to the piece before the first push.
//
// Two more only save work, which matters on large boards:
//
//   - walls.go tells without a search whether the blank can get round the piece.
//   - blocks.go tells without a search whether a query has a solution.
//
// The API is in board.go, rules.go and solve.go, and grid.go and sets.go hold small types.
package slidepuzzle

import (
	"fmt"
	"strings"

	"github.com/statespace/statespace/internal/rows"
)

// MaxCells is the most cells that a board may have: 2048×2048, or any other
// shape of that area.
const MaxCells = 1 << 22

// A Cell is a place on the board. Rows and columns count from 0, at the top left.
type Cell struct{ Row, Col int }

// A Board says which cells are fixed. It never changes, and is safe for
// concurrent use.
type Board struct {
	rows, cols int
	movable    []bool // row by row, with a fixed frame round the board
}

func (b *Board) index(c Cell) int { return (c.Row+1)*(b.cols+2) + c.Col + 1 }

// NewBoard returns a board of the given size, calling movable once for each
// cell. It is an error if there are no cells, or more than [MaxCells].
func NewBoard(rows, cols int, movable func(Cell) bool) (*Board, error) {
	if rows < 1 || cols < 1 || rows > MaxCells/cols {
		return nil, fmt.Errorf("slidepuzzle: a board must have 1 to %d cells, not %d×%d", MaxCells, rows, cols)
	}
	b := &Board{rows: rows, cols: cols, movable: make([]bool, (rows+2)*(cols+2))}
	for r := range rows {
		for c := range cols {
			b.movable[b.index(Cell{r, c})] = movable(Cell{r, c})
		}
	}
	return b, nil
}

// Parse reads a board in the form that [Board.String] gives. Blank lines and
// spaces between cells are allowed.
func Parse(text string) (*Board, error) {
	lines, err := rows.Parse(text, "01", 0)
	if err != nil {
		return nil, fmt.Errorf("slidepuzzle: %w", err)
	}
	return NewBoard(len(lines), len(lines[0]), func(c Cell) bool { return lines[c.Row][c.Col] == '1' })
}

// Size returns the numbers of rows and columns.
func (b *Board) Size() (rows, cols int) { return b.rows, b.cols }

// Movable reports whether a cell is on the board and not fixed.
func (b *Board) Movable(c Cell) bool { return b.contains(c) && b.movable[b.index(c)] }

func (b *Board) contains(c Cell) bool {
	return uint(c.Row) < uint(b.rows) && uint(c.Col) < uint(b.cols)
}

// String draws the board as a line of digits for each row, 0 for a fixed cell
// and 1 for a movable one. There is no newline after the last.
func (b *Board) String() string {
	var text strings.Builder
	for r := range b.rows {
		if r > 0 {
			text.WriteByte('\n')
		}
		for c := range b.cols {
			digit := byte('0')
			if b.Movable(Cell{r, c}) {
				digit = '1'
			}
			text.WriteByte(digit)
		}
	}
	return text.String()
}
