// Package rows reads boards written with one character for each cell.
package rows

import (
	"errors"
	"fmt"
	"strings"
)

// Cells returns the cells of one row, which are characters of alphabet written
// either all together or all apart. If width is not 0, there must be that many.
func Cells(line, alphabet string, width int) (string, error) {
	fields := strings.Fields(line)
	for _, f := range fields {
		if len(fields) > 1 && len(f) > 1 || strings.Trim(f, alphabet) != "" {
			return "", fmt.Errorf("found %.20q, want cells that are each one of %q", f, alphabet)
		}
	}
	cells := strings.Join(fields, "")
	if width != 0 && len(cells) != width {
		return "", fmt.Errorf("found %d cells in the row, want %d", len(cells), width)
	}
	return cells, nil
}

// Parse returns the rows of text, without blank lines. There must be at least
// one, and all must have the given width or, if that is 0, the width of the first.
func Parse(text, alphabet string, width int) ([]string, error) {
	var rows []string
	text = strings.TrimPrefix(text, "\ufeff")
	for n := 1; text != ""; n++ {
		line, rest, _ := strings.Cut(text, "\n")
		text = rest
		if strings.TrimSpace(line) == "" {
			continue
		}
		cells, err := Cells(line, alphabet, width)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
		rows = append(rows, cells)
		width = len(cells)
	}
	if rows == nil {
		return nil, errors.New("no rows")
	}
	return rows, nil
}
