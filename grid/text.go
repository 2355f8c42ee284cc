package grid

import (
	"cmp"
	"fmt"
	"image"
	"strings"
	"unicode/utf8"

	"github.com/statespace/statespace/grid/internal/layout"
)

// Parse returns the map that a text shows. Each line is a row, and each cell is a single rune.
//
// Every rune is a cell except for layout: blank lines round the map, indentation, trailing blanks, and the header of a
// Moving AI file. A comma, semicolon, tab or space between all the cells is layout too.
//
// If a text could be read in two ways, the error names the line. So Parse refuses a first or last line that looks like a title
// or a size, judging by the runes and the width of the other lines. It also refuses one of spaces that is as wide as the map.
//
// A byte-order mark and a variation selector are ignored. If spaces are cells, as in Sokoban, short rows are
// filled with them. For a judge's input, or any text that must be read exactly, use [FromRows].
//
// It calls cost once for each cell, in reading order, so cost may note where a start or a goal is.
// A cost of 0 is an error unless the rune is 0, because that is what a Go map gives for a rune that
// nobody listed. For a cell that costs nothing, return [Free]. Other errors are as for [New].
func Parse(text string, moves Moves, cost func(p image.Point, r rune) int) (*Map, error) {
	if strings.Count(text, "\n") > maxCells {
		return nil, fmt.Errorf("grid: the text has more than %d lines", maxCells)
	}
	lines, err := layout.Read(text)
	if err != nil {
		return nil, err
	}
	rows := make([]string, len(lines))
	for y, line := range lines {
		rows[y] = line.Cells
	}
	return fromRows(rows, moves, cost, func(p image.Point) (line, column int) { return lines[p.Y].Line, lines[p.Y].Column(p.X) })
}

// FromRows returns the map whose cells are the runes of some rows. Every rune is a cell, even
// a newline, so remove those first. Short rows are filled with spaces. Costs are as for [Parse], and
// an error counts the rows as lines from 1.
func FromRows(rows []string, moves Moves, cost func(p image.Point, r rune) int) (*Map, error) {
	return fromRows(rows, moves, cost, func(p image.Point) (line, column int) { return p.Y + 1, p.X + 1 })
}

func fromRows(rows []string, moves Moves, cost func(image.Point, rune) int, placeOf func(image.Point) (line, column int)) (*Map, error) {
	width := 0
	for _, row := range rows {
		width = max(width, utf8.RuneCountInString(row))
	}
	var rest string // of the row
	var badCost error
	m, err := New(width, len(rows), moves, func(p image.Point) int {
		if p.X == 0 {
			rest = rows[p.Y]
		}
		r, size := utf8.DecodeRuneInString(cmp.Or(rest, " "))
		rest = rest[min(size, len(rest)):]
		c := cost(p, r)
		if c == 0 && r != '0' || !isCost(c) {
			line, column := placeOf(p)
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
