package layout

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const blanks, digits = " \t", "0123456789"

// A Row is a line of text that holds cells.
type Row struct {
	Line  int    // its number
	Cells string // until Read has finished, all that stands between the blanks at its ends

	text, indent, tail string
}

func rowsInsideMargins(text string) ([]Row, error) {
	rows := make([]Row, 0, strings.Count(text, "\n")+1)
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\ufe0e", ""), "\ufe0f", "") // these only say how to draw the rune before them
	for i, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		line = strings.TrimRight(line, "\r")
		if strings.Contains(line, "\x00") {
			return nil, fmt.Errorf("grid: line %d holds a NUL byte; the text must be UTF-8, not UTF-16", i+1)
		}
		if strings.Contains(line, "\r") {
			return nil, fmt.Errorf("grid: line %d holds a carriage return; lines must end with LF or CRLF", i+1)
		}
		rest := strings.TrimLeft(line, blanks)
		cells := strings.TrimRight(rest, blanks)
		rows = append(rows, Row{i + 1, cells, line, line[:len(line)-len(rest)], rest[len(cells):]})
	}
	return dropMargins(rows)
}

// Column returns where a cell stands in its line, counting from 1.
func (r Row) Column(x int) (column int) {
	text := []rune(r.text)
	for _, c := range []rune(r.Cells)[:min(x+1, r.width())] {
		column += slices.Index(text[column:], c) + 1
	}
	return column + max(x+1-r.width(), 0)
}

func (r Row) errorf(format string, args ...any) error {
	return fmt.Errorf("grid: line %d %s (to take every rune as a cell, use FromRows)", r.Line, fmt.Sprintf(format, args...))
}

// The spaces round the cells could be cells too, but only up to a tab.
func (r Row) tabs() string      { return strings.TrimRight(r.indent, " ") }
func (r Row) spacesBefore() int { return len(r.indent) - len(r.tabs()) }
func (r Row) spacesAfter() int  { return len(r.tail) - len(strings.TrimLeft(r.tail, " ")) }
func (r Row) width() int        { return length(r.Cells) }
func (r Row) fullWidth() int    { return r.spacesBefore() + r.width() + r.spacesAfter() }

func (r Row) fields() []string     { return strings.FieldsFunc(r.Cells, isSeparator) }
func (r Row) hasFields() bool      { return len(r.fields()) > 1 }
func (r Row) hasJoinedCells() bool { return strings.Contains(r.shape(), "xx") }
func (r Row) isBlank() bool        { return r.Cells == "" }

func isMark(c rune) bool      { return c == ',' || c == ';' }
func isSeparator(c rune) bool { return c == ' ' || c == '\t' || isMark(c) }
func length(text string) int  { return utf8.RuneCountInString(text) }

// shape returns the row with an x for each rune but the separators. One at its end is left out.
func (r Row) shape() string {
	return r.indent[len(r.tabs()):] + strings.Map(func(c rune) rune {
		if isSeparator(c) {
			return c
		}
		return 'x'
	}, strings.TrimRight(strings.TrimSuffix(strings.TrimSuffix(r.Cells, ","), ";"), blanks))
}

// isSeparated reports whether one separator stands between each two cells. Any but a space may have blanks round it.
func (r Row) isSeparated() bool {
	gaps := strings.Split(strings.TrimLeft(r.shape(), " "), "x")
	for _, gap := range gaps[min(1, len(gaps)-1) : len(gaps)-1] {
		marks := strings.Trim(gap, blanks)
		if isOne := gap == " " || len(marks) == 1 || marks == "" && strings.Contains(gap, "\t"); !isOne {
			return false
		}
	}
	return len(gaps) > 1 && gaps[0] == "" && gaps[len(gaps)-1] == ""
}

// isTableRow reports whether commas or semicolons part three cells or more.
func (r Row) isTableRow() bool { return r.isSeparated() && len(only(r.Cells, isMark)) >= 2 }

// isFromSpreadsheet reports whether a row is two or more cells that each stand alone, or of which some are in quotes.
func (r Row) isFromSpreadsheet() bool {
	isQuoted := func(s string) bool { return len(s) > 1 && s[0] == '"' && s[len(s)-1] == '"' }
	return r.hasFields() && (!r.hasJoinedCells() || slices.ContainsFunc(r.fields(), isQuoted))
}

// isNumbers reports whether a row is two or more numbers.
func (r Row) isNumbers() bool {
	isNoNumber := func(s string) bool { return !strings.ContainsAny(s, digits) || strings.Trim(s, digits+"+-.eE") != "" }
	return r.hasFields() && !slices.ContainsFunc(r.fields(), isNoNumber)
}
