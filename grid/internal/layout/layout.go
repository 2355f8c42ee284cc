// Package layout tells which runes of a text are the cells of a map.
package layout

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const blanks, separators = " \t", " \t,;"

// A row is a line of text that holds cells.
type row struct {
	line                int    // its number
	indent, cells, tail string // its text; the first and the last are blanks
}

func (r row) errorf(format string, args ...any) error {
	return fmt.Errorf("grid: line %d %s", r.line, fmt.Sprintf(format, args...))
}

func (r row) indentError(first row) error {
	return r.errorf("is not indented like line %d, so its spaces could be cells or layout", first.line)
}

func (r row) width() int { return utf8.RuneCountInString(r.cells) }

// The spaces round the cells could be cells too, but only up to a tab.
func (r row) spacesBefore() int { return len(r.indent) - len(strings.TrimRight(r.indent, " ")) }
func (r row) spacesAfter() int  { return len(r.tail) - len(strings.TrimLeft(r.tail, " ")) }
func (r row) fullWidth() int    { return r.spacesBefore() + r.width() + r.spacesAfter() }

func (r row) hasSpace() bool { return strings.Contains(r.cells, " ") }

// shape returns the row with an x for each rune but the separators.
func (r row) shape() string {
	return r.indent[len(r.indent)-r.spacesBefore():] + strings.Map(func(c rune) rune {
		if isSeparator(c) {
			return c
		}
		return 'x'
	}, strings.TrimRight(r.cells, separators))
}

func isSeparator(c rune) bool { return c == ' ' || c == '\t' || c == ',' || c == ';' }

// A Layout holds the cells of a text.
type Layout struct {
	rows        []row
	width       int  // a row that has fewer cells ends with spaces
	isSeparated bool // no separator is a cell
}

var (
	caption      = regexp.MustCompile(`^(\p{Lu}\p{Ll}{2,}|\pL{2,}:? +\w.*|\d+[ ,x×]+\d+|sep=.)$`) // "Maze", "level 1", "3 2"
	wordOrNumber = regexp.MustCompile(`\pL\pL|\d`)
	traits       = []*regexp.Regexp{regexp.MustCompile(`\pL\pL`), regexp.MustCompile(`\d`), regexp.MustCompile(`[ ,]`)}
	quoted       = regexp.MustCompile(`^"."[,;\t]`)
	numbers      = regexp.MustCompile(`^-?\d[\d.]*([ \t,;]+-?\d[\d.]*)+[,;]?$`)
	oneSeparator = regexp.MustCompile(`^ *x(([ \t]*[,;\t][ \t]*| )x)*$`) // for a shape
)

// Size returns the numbers of columns and rows.
func (l Layout) Size() (width, height int) { return l.width, len(l.rows) }

// Row appends the cells of a row to a list.
func (l Layout) Row(list []rune, y int) []rune {
	end := len(list) + l.width
	for _, c := range l.rows[y].cells {
		if !l.isSeparated || !isSeparator(c) {
			list = append(list, c)
		}
	}
	for len(list) < end {
		list = append(list, ' ')
	}
	return list
}

// Place returns the line and the column of a cell in the text.
func (l Layout) Place(x, y int) (line, column int) {
	r := l.rows[y]
	column = len(r.indent) + 1
	for _, c := range r.cells {
		if !l.isSeparated || !isSeparator(c) {
			if x == 0 {
				break
			}
			x--
		}
		column++
	}
	return r.line, column + x
}

// Read finds the cells of a text that has at most so many lines.
func Read(text string, maxLines int) (Layout, error) {
	if strings.Count(text, "\n") > maxLines {
		return Layout{}, fmt.Errorf("grid: the text has more than %d lines", maxLines)
	}
	all, err := splitRows(text)
	if err != nil {
		return Layout{}, err
	}
	first := slices.IndexFunc(all, func(r row) bool { return r.cells != "" })
	if first < 0 {
		return Layout{}, errors.New("grid: the text has no cells")
	}
	rows := all[first:]
	for rows[len(rows)-1].cells == "" {
		rows = rows[:len(rows)-1]
	}
	if err := refuseCaptions(rows, caption); err != nil {
		return Layout{}, err
	}
	switch joined := slices.IndexFunc(rows, row.hasJoinedCells); {
	case quoted.MatchString(rows[0].cells):
		return Layout{}, rows[0].errorf("has its cells in quotes; save them without")
	case joined < 0:
		return readSingleCells(all, rows)
	case !slices.ContainsFunc(rows, func(r row) bool { return !numbers.MatchString(r.cells) }):
		return Layout{}, rows[joined].errorf("has a number of several digits, but a cell is a single rune; use New")
	}
	return readJoinedCells(all, rows)
}

func splitRows(text string) ([]row, error) {
	lines := strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n")
	rows := make([]row, len(lines))
	for i, line := range lines {
		line = strings.TrimRight(line, "\r")
		rest := strings.TrimLeft(line, blanks)
		cells := strings.TrimRight(rest, blanks)
		rows[i] = row{i + 1, line[:len(line)-len(rest)], cells, rest[len(cells):]}
		if strings.Contains(cells, "\x00") {
			return nil, rows[i].errorf("holds a NUL byte; the text must be UTF-8, not UTF-16")
		}
		if strings.Contains(cells, "\r") {
			return nil, rows[i].errorf("holds a carriage return; lines must end with LF or CRLF")
		}
	}
	return rows, nil
}

// refuseCaptions returns an error if the first or last row matches a pattern, and has a word, a digit
// or a separator where some other row has none.
func refuseCaptions(rows []row, pattern *regexp.Regexp) error {
	for _, r := range []row{rows[0], rows[len(rows)-1]} {
		if !pattern.MatchString(r.cells) {
			continue
		}
		for _, trait := range traits {
			lacksIt := func(other row) bool { return other.cells != "" && !trait.MatchString(other.cells) }
			if trait.MatchString(r.cells) && slices.ContainsFunc(rows, lacksIt) {
				return r.errorf("looks like a title or a size; leave it out")
			}
		}
	}
	return nil
}

// hasJoinedCells reports whether two runes in a row are not separators.
func (r row) hasJoinedCells() bool {
	wasCell := false
	for _, c := range r.cells {
		if wasCell && !isSeparator(c) {
			return true
		}
		wasCell = !isSeparator(c)
	}
	return false
}

// readSingleCells reads rows in which all cells stand apart.
func readSingleCells(all, rows []row) (Layout, error) {
	shape := rows[0].shape()
	odd := slices.IndexFunc(rows, func(r row) bool { return r.shape() != shape })
	hasOnlySpaces := !slices.ContainsFunc(rows, func(r row) bool { return strings.ContainsAny(r.cells, "\t,;") })
	switch {
	case odd < 0 && oneSeparator.MatchString(shape):
		return Layout{rows, strings.Count(shape, "x"), true}, nil
	case odd < 0:
		return Layout{}, rows[0].errorf("has several separators in a row, which could be cells or layout; use one, or another rune")
	case rows[odd].cells == "" || hasOnlySpaces && differs(rows, row.fullWidth) < 0:
		return readJoinedCells(all, rows)
	}
	return Layout{}, rows[odd].errorf("is not laid out in the same columns as line %d", rows[0].line)
}

// readJoinedCells reads rows in which nothing stands between the cells.
func readJoinedCells(all, rows []row) (Layout, error) {
	isRectangle := differs(rows, row.fullWidth) < 0
	for _, r := range rows {
		if r.cells == "" && !isRectangle {
			return Layout{}, r.errorf("is blank, in the middle of the map")
		}
		if strings.Contains(r.cells, "\t") {
			return Layout{}, r.errorf("has a tab between some cells, but not between all")
		}
	}
	ragged, indented := differs(rows, row.width), differs(rows, row.spacesBefore)
	hasSpaces := slices.ContainsFunc(rows, row.hasSpace)
	switch {
	case !hasSpaces && ragged < 0 && indented < 0:
		return Layout{rows, rows[0].width(), false}, nil
	case isRectangle && !slices.ContainsFunc(rows, func(r row) bool { return r.cells != "" && r.spacesAfter() == 0 }):
		return Layout{}, rows[0].errorf("and all others end with a space, which could be a cell or layout; remove it, or use another rune")
	case isRectangle:
		return readSpacesAsCells(withBlankRows(all, rows))
	case !hasSpaces && ragged < 0:
		return Layout{}, rows[indented].indentError(rows[0])
	}
	if err := refuseCaptions(rows, wordOrNumber); err != nil {
		return Layout{}, err
	}
	if !hasSpaces && indented < 0 {
		return Layout{}, rows[ragged].errorf("has %d cells, but line %d has %d", rows[ragged].width(), rows[0].line, rows[0].width())
	}
	return readSpacesAsCells(rows)
}

// withBlankRows adds to a rectangle the lines of spaces above and below it that are as wide.
func withBlankRows(all, rows []row) []row {
	first, end := rows[0].line-1, rows[len(rows)-1].line
	for first > 0 && all[first-1].fullWidth() == rows[0].fullWidth() {
		first--
	}
	for end < len(all) && all[end].fullWidth() == rows[0].fullWidth() {
		end++
	}
	return all[first:end]
}

func readSpacesAsCells(rows []row) (Layout, error) {
	if !slices.ContainsFunc(rows, func(r row) bool { return r.spacesBefore() == 0 }) {
		return Layout{}, rows[0].errorf("and all others begin with a space, which could be a cell or indentation; indent with tabs, or use another rune")
	}
	l := Layout{rows: rows}
	for i, r := range rows {
		indent := strings.TrimRight(r.indent, " ")
		if i > 0 && indent != rows[0].indent {
			return Layout{}, r.indentError(rows[0])
		}
		rows[i].indent, rows[i].cells = indent, r.indent[len(indent):]+r.cells
		l.width = max(l.width, rows[i].width())
	}
	return l, nil
}

// differs returns the position of the first row that differs from the first in a measure, or -1.
func differs(rows []row, measure func(row) int) int {
	want := measure(rows[0])
	return slices.IndexFunc(rows, func(r row) bool { return measure(r) != want })
}
