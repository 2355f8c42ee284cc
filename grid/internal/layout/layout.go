// Package layout tells which runes of a text are the cells of a map.
package layout

import (
	"fmt"
	"slices"
	"strings"
)

// Read returns the rows of a text. They differ in width only if spaces are cells.
func Read(text string) ([]Row, error) {
	rows, err := rowsInsideMargins(text)
	if err != nil {
		return nil, err
	}
	last, joined := len(rows)-1, slices.IndexFunc(rows, Row.hasJoinedCells)
	switch {
	case strings.HasPrefix(rows[0].Cells, "sep=") || joined >= 0 && every(rows, Row.isFromSpreadsheet):
		return nil, rows[joined].errorf("has a spreadsheet's quotes or sep=; save the cells without")
	case joined < 0:
		return readSingleCells(rows)
	case every(rows, Row.isNumbers):
		return nil, rows[joined].errorf("has a number of several digits, but a cell is a single rune; use New")
	case last > 0 && isTitle(rows[0], rows[1:]):
		return nil, rows[0].errorf("looks like a title or a size; leave it out")
	case last > 0 && isTitle(rows[last], rows[:last]):
		return nil, rows[last].errorf("looks like a title or a size; leave it out")
	case differs(rows, Row.width) >= 0 && slices.ContainsFunc(rows, Row.isTableRow):
		return nil, rows[joined].errorf("does not have a separator between all its cells, as other lines do")
	}
	return readJoinedCells(rows)
}

// dropMargins drops the blank lines round a map, and the header of a Moving AI file.
func dropMargins(lines []Row) ([]Row, error) {
	first, end, width := len(lines), 0, 0
	for i, r := range lines {
		if !r.isBlank() {
			first, end, width = min(first, i), i+1, max(width, r.spacesBefore()+r.width())
		}
	}
	if end == 0 {
		return nil, fmt.Errorf("grid: the text has no cells; for a map of spaces, use FromRows")
	}
	rows := lines[first:end]
	margins := slices.Concat(lines[:first], lines[end:])
	isAsWide := func(r Row) bool { return r.fullWidth() == width }
	if i := slices.IndexFunc(margins, isAsWide); i >= 0 && slices.ContainsFunc(rows, isAsWide) {
		return nil, margins[i].errorf("is all spaces and as wide as the map, so it could be a row or layout; remove it")
	}
	if isMovingAI := len(rows) > 4 && rows[0].Cells == "type octile" && rows[3].Cells == "map"; !isMovingAI {
		return rows, nil
	}
	sizes := []string{fmt.Sprint("height ", len(rows)-4), fmt.Sprint("width ", length(strings.Join(rows[4].fields(), "")))}
	isWrong := func(r Row) bool {
		return !slices.Contains(sizes, strings.Join(r.fields(), " ")) || rows[1].Cells == rows[2].Cells
	}
	if i := slices.IndexFunc(rows[1:3], isWrong); i >= 0 && differs(rows[4:], Row.width) < 0 { // ragged rows have an error of their own
		return nil, rows[1+i].errorf("does not say %s or %s, as the rows below do", sizes[0], sizes[1])
	}
	return rows[4:], nil
}

// readSingleCells reads rows in which all cells stand apart.
func readSingleCells(rows []Row) ([]Row, error) {
	odd := differs(rows, Row.shape)
	hasOnlySpaces := !containsAny(rows, "\t,;")
	switch {
	case odd >= 0 && (rows[odd].isBlank() || hasOnlySpaces && differs(rows, Row.fullWidth) < 0):
		return readJoinedCells(rows)
	case odd >= 0:
		return nil, rows[odd].errorf("is not laid out in the same columns as line %d", rows[0].Line)
	case !rows[0].isSeparated():
		return nil, rows[0].errorf("has several separators in a row, which could be cells or layout; use one")
	case hasOnlySpaces && rows[0].width() == len("x x") && !every(rows, Row.isNumbers):
		return nil, rows[0].errorf("has a space in its middle, which could be a cell or layout; leave it out")
	}
	for i, r := range rows {
		rows[i].Cells = strings.Join(r.fields(), "")
	}
	return rows, nil
}

// readJoinedCells reads rows in which nothing stands between the cells.
func readJoinedCells(rows []Row) ([]Row, error) {
	isRectangle, hasSpaces := differs(rows, Row.fullWidth) < 0, containsAny(rows, " ")
	blank, tabbed := slices.IndexFunc(rows, Row.isBlank), slices.IndexFunc(rows, func(r Row) bool { return strings.Contains(r.Cells, "\t") })
	switch ragged, indented := differs(rows, Row.width), differs(rows, Row.spacesBefore); {
	case blank >= 0 && !isRectangle:
		return nil, rows[blank].errorf("is blank, in the middle of the map")
	case tabbed >= 0:
		return nil, rows[tabbed].errorf("has a tab between some cells, but not between all")
	case !hasSpaces && ragged < 0 && indented < 0:
		return rows, nil
	case isRectangle && every(rows, func(r Row) bool { return r.isBlank() || r.spacesAfter() > 0 }):
		return nil, rows[0].errorf("and all others end with a space, which could be a cell or layout; remove it")
	case !isRectangle && !hasSpaces && ragged < 0:
		return nil, rows[indented].errorf("is not indented like line %d, so its spaces could be cells or layout", rows[0].Line)
	case !isRectangle && !hasSpaces && indented < 0:
		return nil, rows[ragged].errorf("has %d cells, but line %d has %d", rows[ragged].width(), rows[0].Line, rows[0].width())
	case every(rows, func(r Row) bool { return r.spacesBefore() > 0 }):
		return nil, rows[0].errorf("and all others begin with a space, which could be a cell or indentation; indent with tabs")
	case differs(rows, Row.tabs) >= 0:
		return nil, rows[differs(rows, Row.tabs)].errorf("is not indented like line %d: it has another number of tabs", rows[0].Line)
	}
	for i, r := range rows { // spaces are cells
		rows[i].Cells = strings.Repeat(" ", r.spacesBefore()) + r.Cells
	}
	return rows, nil
}

// differs returns the position of the first row that differs from the first in a measure, or -1.
func differs[T comparable](rows []Row, measure func(Row) T) int {
	want := measure(rows[0])
	return slices.IndexFunc(rows, func(r Row) bool { return measure(r) != want })
}

func containsAny(rows []Row, runes string) bool {
	return slices.ContainsFunc(rows, func(r Row) bool { return strings.ContainsAny(r.Cells, runes) })
}

func every(rows []Row, test func(Row) bool) bool { return test(rows[0]) && differs(rows, test) < 0 }
