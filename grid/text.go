package grid

import (
	"cmp"
	"fmt"
	"image"

	"github.com/statespace/statespace/grid/internal/layout"
)

// Parse returns the map that a text shows. Each line is a row, and each cell is a single rune.
//
// Layout is never a cell. That is a byte-order mark, blank lines before and after the map,
// indentation, trailing blanks, and a comma, semicolon, tab or space between all the cells. Any
// other space is a cell, as in Sokoban, and short rows are then filled with spaces. If a text could
// be read both ways, or has a title, the error names the line and the cause.
//
// It calls cost once for each cell, in reading order, so cost may note where a start or a goal is.
// A cost of 0 is an error unless the rune is 0, because that is what a Go map gives for a rune that
// nobody listed. For a cell that costs nothing, return [Free]. Other errors are as for [New].
func Parse(text string, moves Moves, cost func(p image.Point, r rune) int) (*Map, error) {
	l, err := layout.Read(text, maxCells)
	if err != nil {
		return nil, err
	}
	var row []rune
	var badCost error
	width, height := l.Size()
	m, err := New(width, height, moves, func(p image.Point) int {
		if p.X == 0 {
			row = l.Row(row[:0], p.Y)
		}
		r := row[p.X]
		c := cost(p, r)
		if c == 0 && r != '0' || !isCost(c) {
			line, column := l.Place(p.X, p.Y)
			badCost = fmt.Errorf("grid: line %d has %q in column %d, whose cost is %d; want Wall, Free or 1 to %d", line, r, column, c, maxCost)
			return maxCost + 1 // which stops New
		}
		return c
	})
	return m, cmp.Or(badCost, err)
}

// Draw returns a line of text for each row, with # for a wall and . for an open cell. The
// cells of the path are *, except that the first is S and the last is E. The path may be
// nil. There is no newline after the last row.
func (m *Map) Draw(path []image.Point) string {
	text := make([]byte, 0, m.Len()+m.height)
	eachCell(m.Bounds(), func(p image.Point) {
		if p.X == 0 && p.Y > 0 {
			text = append(text, '\n')
		}
		if m.Cost(p) != Wall {
			text = append(text, '.')
		} else {
			text = append(text, '#')
		}
	})
	mark := func(p image.Point, symbol byte) {
		if i := m.Index(p); i >= 0 {
			text[i+p.Y] = symbol
		}
	}
	for _, p := range path {
		mark(p, '*')
	}
	if len(path) > 0 {
		mark(path[len(path)-1], 'E')
		mark(path[0], 'S')
	}
	return string(text)
}
