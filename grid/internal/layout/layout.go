// Package layout tells which runes of a text are the cells of a map.
package layout

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const otherIndent = "is not indented like line %d, so its spaces could be cells or layout"

// Read returns the rows of a text that has at most so many lines. They differ in width only if
// spaces are cells.
func Read(text string, maxLines int) ([]Row, error) {
	rows, err := splitRows(text, maxLines)
	if err != nil {
		return nil, err
	}
	first := slices.IndexFunc(rows, func(r Row) bool { return r.Cells != "" })
	if first < 0 {
		return nil, errors.New("grid: the text has no cells; for a map of spaces, use FromRows")
	}
	rows = rows[first:]
	for rows[len(rows)-1].Cells == "" {
		rows = rows[:len(rows)-1]
	}
	if isMovingAI := len(rows) > 4 && rows[0].Cells == "type octile" && rows[3].Cells == "map"; isMovingAI {
		if height := fmt.Sprint("height ", len(rows)-4); rows[1].Cells != height {
			return nil, rows[1].errorf("does not say %s, as the rows below do", height)
		}
		rows = rows[4:]
	}
	last, joined := len(rows)-1, slices.IndexFunc(rows, Row.hasJoinedCells)
	switch quoted := slices.IndexFunc(rows, Row.isQuoted); {
	case quoted >= 0:
		return nil, rows[quoted].errorf("has a spreadsheet's quotes or sep=; save the cells without")
	case joined >= 0 && areNumbers(rows):
		return nil, rows[joined].errorf("has a number of several digits, but a cell is a single rune; use New")
	case joined < 0:
		return readSingleCells(rows)
	case isTitle(rows[0], rows[1:]):
		return nil, rows[0].errorf("looks like a title or a size; leave it out")
	case isTitle(rows[last], rows[:last]):
		return nil, rows[last].errorf("looks like a title or a size; leave it out")
	case differs(rows, Row.width) >= 0 && slices.ContainsFunc(rows, Row.isTableRow):
		return nil, rows[joined].errorf("does not have a separator between all its cells, as other lines do")
	}
	return readJoinedCells(rows)
}

// readSingleCells reads rows in which all cells stand apart.
func readSingleCells(rows []Row) ([]Row, error) {
	odd := differs(rows, Row.shape)
	hasOnlySpaces := !containsAny(rows, "\t,;")
	switch {
	case odd >= 0 && (rows[odd].Cells == "" || hasOnlySpaces && differs(rows, Row.fullWidth) < 0):
		return readJoinedCells(rows)
	case odd >= 0:
		return nil, rows[odd].errorf("is not laid out in the same columns as line %d", rows[0].Line)
	case !rows[0].isSeparated():
		return nil, rows[0].errorf("has several separators in a row, which could be cells or layout; use one")
	case hasOnlySpaces && rows[0].width() == len("x x") && !areNumbers(rows):
		return nil, rows[0].errorf("has a space in its middle, which could be a cell or layout; leave it out")
	}
	for i, r := range rows {
		rows[i].Cells = strings.Join(r.fields(), "")
	}
	return rows, nil
}

// readJoinedCells reads rows in which nothing stands between the cells.
func readJoinedCells(rows []Row) ([]Row, error) {
	isRectangle := differs(rows, Row.fullWidth) < 0
	for _, r := range rows {
		if r.Cells == "" && !isRectangle {
			return nil, r.errorf("is blank, in the middle of the map")
		}
		if strings.Contains(r.Cells, "\t") {
			return nil, r.errorf("has a tab between some cells, but not between all")
		}
	}
	ragged, indented, hasSpaces := differs(rows, Row.width), differs(rows, Row.spacesBefore), containsAny(rows, " ")
	switch {
	case !hasSpaces && ragged < 0 && indented < 0:
		return rows, nil
	case isRectangle && !slices.ContainsFunc(rows, func(r Row) bool { return r.Cells != "" && r.spacesAfter() == 0 }):
		return nil, rows[0].errorf("and all others end with a space, which could be a cell or layout; remove it")
	case !isRectangle && !hasSpaces && ragged < 0:
		return nil, rows[indented].errorf(otherIndent, rows[0].Line)
	case !isRectangle && !hasSpaces && indented < 0:
		return nil, rows[ragged].errorf("has %d cells, but line %d has %d", rows[ragged].width(), rows[0].Line, rows[0].width())
	}
	return readSpacesAsCells(rows)
}

func readSpacesAsCells(rows []Row) ([]Row, error) {
	if !slices.ContainsFunc(rows, func(r Row) bool { return r.spacesBefore() == 0 }) {
		return nil, rows[0].errorf("and all others begin with a space, which could be a cell or indentation; indent with tabs")
	}
	if odd := differs(rows, Row.tabs); odd >= 0 {
		return nil, rows[odd].errorf(otherIndent, rows[0].Line)
	}
	for i, r := range rows {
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

// areNumbers reports whether each row is two or more numbers.
func areNumbers(rows []Row) bool {
	isNoNumber := func(field string) bool {
		return !strings.ContainsAny(field, digits) || strings.Trim(field, digits+"+-.eE") != ""
	}
	return !slices.ContainsFunc(rows, func(r Row) bool { return len(r.fields()) < 2 || slices.ContainsFunc(r.fields(), isNoNumber) })
}
