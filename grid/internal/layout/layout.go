// Package layout tells which runes of a text are the cells of a map.
package layout

import (
	"errors"
	"slices"
	"strings"
	"unicode"
)

// Read returns the rows of a text that has at most so many lines. They differ in width only if
// spaces are cells.
func Read(text string, maxLines int) ([]Row, error) {
	all, err := splitRows(text, maxLines)
	if err != nil {
		return nil, err
	}
	first := slices.IndexFunc(all, func(r Row) bool { return r.Cells != "" })
	if first < 0 {
		return nil, errors.New("grid: the text has no cells; for a map of spaces, use FromRows")
	}
	rows := all[first:]
	for rows[len(rows)-1].Cells == "" {
		rows = rows[:len(rows)-1]
	}
	switch top, last, joined := rows[0], len(rows)-1, slices.IndexFunc(rows, Row.hasJoinedCells); {
	case strings.HasPrefix(top.Cells, "sep=") || top.isQuoted():
		return nil, top.errorf("has a spreadsheet's quotes or sep=; save the cells without")
	case joined >= 0 && areNumbers(rows):
		return nil, rows[joined].errorf("has a number of several digits, but a cell is a single rune; use New")
	case joined < 0:
		return readSingleCells(all, rows)
	case isTitle(top, rows[1:]):
		return nil, top.errorf("looks like a title or a size; leave it out")
	case isTitle(rows[last], rows[:last]):
		return nil, rows[last].errorf("looks like a title or a size; leave it out")
	case differs(rows, Row.width) >= 0 && slices.ContainsFunc(rows, Row.isTableRow):
		return nil, rows[joined].errorf("does not have a separator between all its cells, as other lines do")
	}
	return readJoinedCells(all, rows)
}

// readSingleCells reads rows in which all cells stand apart.
func readSingleCells(all, rows []Row) ([]Row, error) {
	odd := differs(rows, Row.shape)
	hasOnlySpaces := !containsAny(rows, "\t,;")
	switch {
	case odd >= 0 && (rows[odd].Cells == "" || hasOnlySpaces && differs(rows, Row.fullWidth) < 0):
		return readJoinedCells(all, rows)
	case odd >= 0:
		return nil, rows[odd].errorf("is not laid out in the same columns as line %d", rows[0].Line)
	case !rows[0].isSeparated():
		return nil, rows[0].errorf("has several separators in a row, which could be cells or layout; use one")
	case hasOnlySpaces && rows[0].width() == len("x x") && !areNumbers(rows):
		return nil, rows[0].errorf("has a space in its middle, which could be a cell or layout; leave it out")
	}
	if err := refuseSpaceRows(all, rows); err != nil {
		return nil, err
	}
	for i, r := range rows {
		rows[i].Cells = strings.Join(strings.FieldsFunc(r.Cells, isSeparator), "")
	}
	return rows, nil
}

// readJoinedCells reads rows in which nothing stands between the cells.
func readJoinedCells(all, rows []Row) ([]Row, error) {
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
		return rows, refuseSpaceRows(all, rows)
	case isRectangle && !slices.ContainsFunc(rows, func(r Row) bool { return r.Cells != "" && r.spacesAfter() == 0 }):
		return nil, rows[0].errorf("and all others end with a space, which could be a cell or layout; remove it")
	case isRectangle:
		return readSpacesAsCells(all, rows)
	case !hasSpaces && ragged < 0:
		return nil, rows[indented].indentError(rows[0])
	case !hasSpaces && indented < 0:
		return nil, rows[ragged].errorf("has %d cells, but line %d has %d", rows[ragged].width(), rows[0].Line, rows[0].width())
	}
	return readSpacesAsCells(all, rows)
}

// isTitle reports whether the first or last row has two different letters or digits, and is unlike the
// others. Either those have separators, or the rows differ in width and it shares no rune but spaces with them.
func isTitle(r Row, others []Row) bool {
	isNoSign := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	if signs := slices.Compact(slices.DeleteFunc([]rune(r.Cells), isNoSign)); len(signs) < 2 {
		return false
	}
	if len(others) > 1 && others[0].isSeparated() && differs(others, Row.shape) < 0 {
		return true
	}
	isOtherWidth := func(other Row) bool { return other.fullWidth() != r.fullWidth() && other.width() != r.width() }
	return slices.ContainsFunc(others, isOtherWidth) && !containsAny(others, strings.ReplaceAll(r.Cells, " ", ""))
}

func readSpacesAsCells(all, rows []Row) ([]Row, error) {
	if !slices.ContainsFunc(rows, func(r Row) bool { return r.spacesBefore() == 0 }) {
		return nil, rows[0].errorf("and all others begin with a space, which could be a cell or indentation; indent with tabs")
	}
	rows = withSpaceRows(all, rows)
	if odd := differs(rows, Row.tabs); odd >= 0 {
		return nil, rows[odd].indentError(rows[0])
	}
	for i, r := range rows {
		rows[i].Cells = strings.Repeat(" ", r.spacesBefore()) + r.Cells
	}
	return rows, nil
}

// withSpaceRows adds to some rows the lines of spaces above and below them that are as wide as the map.
func withSpaceRows(all, rows []Row) []Row {
	width := 0
	for _, r := range rows {
		width = max(width, r.fullWidth())
	}
	first, end := rows[0].Line-1, rows[len(rows)-1].Line
	for first > 0 && all[first-1].fullWidth() == width {
		first--
	}
	for end < len(all) && all[end].fullWidth() == width {
		end++
	}
	return all[first:end]
}

// refuseSpaceRows is for a map in which no other space is a cell.
func refuseSpaceRows(all, rows []Row) error {
	for _, r := range withSpaceRows(all, rows) {
		if r.Cells == "" {
			return r.errorf("has only spaces and is as wide as the map, so it could be a row or layout; remove it")
		}
	}
	return nil
}

// differs returns the position of the first row that differs from the first in a measure, or -1.
func differs[T comparable](rows []Row, measure func(Row) T) int {
	want := measure(rows[0])
	return slices.IndexFunc(rows, func(r Row) bool { return measure(r) != want })
}

func areNumbers(rows []Row) bool {
	return !slices.ContainsFunc(rows, func(r Row) bool { return !r.isNumbers() })
}

func containsAny(rows []Row, runes string) bool {
	return slices.ContainsFunc(rows, func(r Row) bool { return strings.ContainsAny(r.Cells, runes) })
}
