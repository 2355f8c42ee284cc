// Package movingai reads the map files of the Moving AI benchmarks.
package movingai

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/statespace/statespace/examples/internal/lines"
)

const (
	maxCells = 1 << 26
	maxLine  = 1 << 20
	letters  = ".GSW@OT"
)

// A Map holds one of the letters .GSW@OT for each cell, row by row.
type Map struct {
	Width, Height int
	Cells         []byte
}

// ReadFile calls read, and adds to its error the file and the line that it had reached.
func ReadFile(name string, read func(*lines.Reader) error) error {
	f, err := os.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	in := lines.NewReader(f, maxLine)
	if err := in.Blame(read(in)); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Read reads a map to the end of the input.
func Read(in *lines.Reader) (*Map, error) {
	m := new(Map)
	sizes := map[string]*int{"width": &m.Width, "height": &m.Height}
	for in.Next() && in.Text() != "map" {
		f := strings.Fields(in.Text())
		if len(f) == 2 && sizes[f[0]] != nil {
			n, err := strconv.Atoi(f[1])
			*sizes[f[0]] = n
			if err != nil || n < 1 || max(m.Width, 1) > maxCells/max(m.Height, 1) {
				return nil, fmt.Errorf("%.40q: want a whole number, and 1 to %d cells in all", in.Text(), maxCells)
			}
		} else if strings.Join(f, " ") != "type octile" {
			return nil, fmt.Errorf(`found %.40q, want "type octile", "height H", "width W" or "map"`, in.Text())
		}
	}
	if m.Width == 0 || m.Height == 0 {
		return nil, errors.New("the map has no height and width")
	}
	for y := range m.Height {
		if !in.Next() {
			return nil, fmt.Errorf("the map ends after %d of its %d rows", y, m.Height)
		}
		for _, c := range in.Text() {
			if !strings.ContainsRune(letters, c) {
				return nil, fmt.Errorf("found the cell %q, want one of %s", c, letters)
			}
			m.Cells = append(m.Cells, byte(c))
		}
		if len(in.Text()) != m.Width {
			return nil, fmt.Errorf("found %d cells in the row, want %d", len(in.Text()), m.Width)
		}
	}
	if in.Next() {
		return nil, fmt.Errorf("the map goes on after its %d rows", m.Height)
	}
	return m, nil
}
