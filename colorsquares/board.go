// Package colorsquares solves Color Squares (HDU 2977).
//
// A 3×3 board starts empty, and one move paints a cell, empty or not. Blue may
// go anywhere. Red needs a blue neighbour (a cell that shares an edge), green a
// blue and a red one, and yellow a blue, a red and a green one. Each colour has
// a score. The problem asks for the fewest moves that bring the board's total
// up to a target.
//
// [Dist] and [Solve] answer that, and [Rules] lets you ask other questions with
// package bfs. Everything here is safe for concurrent use.
package colorsquares

import (
	"fmt"
	"strings"

	"github.com/statespace/statespace/internal/rows"
)

// A Color is the condition of a cell.
type Color uint8

// The colours, in the order in which they become possible.
const (
	Empty Color = iota
	Blue
	Red
	Green
	Yellow
)

const letters = ".BRGY" // by Color

// String returns the colour's name, such as "blue".
func (c Color) String() string {
	if c > Yellow {
		return fmt.Sprintf("Color(%d)", uint8(c))
	}
	return [...]string{"empty", "blue", "red", "green", "yellow"}[c]
}

// A Cell is a place on the board. Rows and columns count from 0, at the top left.
type Cell struct{ Row, Col int }

func (c Cell) onBoard() bool { return uint(c.Row) < 3 && uint(c.Col) < 3 }
func (c Cell) number() int   { return 3*c.Row + c.Col }

// A Board is the colours of the nine cells. The zero value is the empty board.
//
// Cell i, at row i/3 and column i%3, has a base-4 digit (0 blue, 1 red,
// 2 green, 3 yellow) and a bit that says whether it is painted:
//
//	bit   31 … 27 | 26 25 … 19 18 | 17 16  15 14  …  3 2  1 0
//	      zero    |    painted    |         digits
//	cell          |  8  7 …  1  0 |   8      7    …   1    0
//
// The digit of an empty cell is 0, so each board has one encoding, and ==
// compares boards. Other values are not boards.
type Board uint32

const paintedShift = 18

// At returns the colour of a cell. A cell off the board is Empty.
func (b Board) At(c Cell) Color {
	if !c.onBoard() {
		return Empty
	}
	return b.color(c.number())
}

func (b Board) color(i int) Color {
	return Color(b>>(2*i)&3 + b>>(paintedShift+i)&1)
}

// paint gives cell i a colour other than Empty, whatever the rules say.
func (b Board) paint(i int, c Color) Board {
	return b&^(3<<(2*i)) | Board(c-Blue)<<(2*i) | 1<<(paintedShift+i)
}

// String draws the board as three lines of the letters B, R, G and Y, with a
// dot for an empty cell. There is no newline after the last.
func (b Board) String() string {
	text := []byte("...\n...\n...")
	for i := range 9 {
		text[i+i/3] = letters[b.color(i)]
	}
	return string(text)
}

// Parse reads a board in the form that [Board.String] gives. Blank lines and
// spaces between cells are allowed. The board need not be one that the rules
// can reach.
func Parse(text string) (Board, error) {
	lines, err := rows.Parse(text, letters, 3)
	if err != nil {
		return 0, fmt.Errorf("colorsquares: %w", err)
	}
	if len(lines) != 3 {
		return 0, fmt.Errorf("colorsquares: found %d rows, want 3", len(lines))
	}
	var b Board
	for i, letter := range strings.Join(lines, "") {
		if c := Color(strings.IndexRune(letters, letter)); c != Empty {
			b = b.paint(i, c)
		}
	}
	return b, nil
}
