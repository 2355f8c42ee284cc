package grid

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"unicode/utf8"
)

// Parse returns the map that a text shows. Each line is a row, and each rune is a cell, even
// a space. It drops a byte-order mark, the CR of a CRLF, and empty lines before and after.
//
// It calls cost once for each cell, in reading order, so cost may note where a start or
// a goal is. Errors are as for [New], and it is an error if the rows differ in length.
func Parse(text string, moves Moves, cost func(p image.Point, r rune) int) (*Map, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	rows := strings.TrimLeft(text, "\r\n")
	firstLine := 1 + strings.Count(text[:len(text)-len(rows)], "\n")
	rows = strings.TrimRight(rows, "\r\n")
	width, height, err := measure(rows, firstLine)
	if err != nil {
		return nil, err
	}
	var row string
	return New(width, height, moves, func(p image.Point) int {
		if p.X == 0 {
			row, rows = cutRow(rows)
		}
		r, size := utf8.DecodeRuneInString(row)
		row = row[size:]
		return cost(p, r)
	})
}

func cutRow(rows string) (row, rest string) {
	row, rest, _ = strings.Cut(rows, "\n")
	return strings.TrimSuffix(row, "\r"), rest
}

// measure returns the size of some rows, which begin at a line of the user's text.
func measure(rows string, firstLine int) (width, height int, err error) {
	if rows == "" {
		return 0, 0, errors.New("grid: the text has no cells")
	}
	for ; rows != ""; height++ {
		var row string
		row, rows = cutRow(rows)
		if strings.Contains(row, "\r") {
			return 0, 0, fmt.Errorf("grid: line %d holds a carriage return; lines must end with LF or CRLF", firstLine+height)
		}
		cells := utf8.RuneCountInString(row)
		if height == 0 {
			width = cells
		}
		if cells != width {
			return 0, 0, fmt.Errorf("grid: line %d has %d cells, but line %d has %d", firstLine+height, cells, firstLine, width)
		}
	}
	return width, height, nil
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
		if m.open(p) {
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
