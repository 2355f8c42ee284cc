package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"strconv"
	"strings"
)

const (
	maxCells = 1 << 26
	maxLine  = 1 << 20
)

// An input is the lines of a file that are not blank.
type input struct {
	*bufio.Scanner
	line int
	text string
}

func (in *input) next() bool {
	for in.text = ""; in.text == ""; in.text = strings.TrimSpace(strings.TrimPrefix(in.Text(), "\ufeff")) {
		if in.line++; !in.Scan() {
			return false
		}
	}
	return true
}

func readFile(name string, read func(*input) error) error {
	f, err := os.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	if err := readLines(f, read); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// readLines calls read, and adds to its error the line that it had reached.
func readLines(r io.Reader, read func(*input) error) error {
	in := &input{Scanner: bufio.NewScanner(r)}
	in.Buffer(nil, maxLine)
	err := read(in)
	if in.Err() == bufio.ErrTooLong {
		err = fmt.Errorf("the line is longer than %d bytes", maxLine)
	} else {
		err = cmp.Or(in.Err(), err)
	}
	if err != nil {
		return fmt.Errorf("line %d: %w", in.line, err)
	}
	return nil
}

func readGrid(in *input) (*grid, error) {
	g := new(grid)
	sizes := map[string]*int{"width": &g.width, "height": &g.height}
	for in.next() && in.text != "map" {
		f := strings.Fields(in.text)
		if len(f) == 2 && sizes[f[0]] != nil {
			n, err := strconv.Atoi(f[1])
			if *sizes[f[0]] = n; err != nil || n < 1 || max(g.width, 1) > maxCells/max(g.height, 1) {
				return nil, fmt.Errorf("%.40q: want a whole number, and 1 to %d cells in all", in.text, maxCells)
			}
		} else if strings.Join(f, " ") != "type octile" {
			return nil, fmt.Errorf(`found %.40q, want "type octile", "height H", "width W" or "map"`, in.text)
		}
	}
	if g.width == 0 || g.height == 0 {
		return nil, errors.New("the map has no height and width")
	}
	for y := range g.height {
		if !in.next() {
			return nil, fmt.Errorf("the map ends after %d of its %d rows", y, g.height)
		}
		for _, c := range in.text {
			if !strings.ContainsRune(".G@OT", c) {
				return nil, fmt.Errorf("found the cell %q, want one of .G@OT", c)
			}
			g.cells = append(g.cells, c == '.' || c == 'G')
		}
		if len(in.text) != g.width {
			return nil, fmt.Errorf("found %d cells in the row, want %d", len(in.text), g.width)
		}
	}
	if in.next() {
		return nil, fmt.Errorf("the map goes on after its %d rows", g.height)
	}
	return g, nil
}

// readScenarios passes on each scenario as soon as it is read.
func readScenarios(in *input, g *grid, solve func(scenario) error) error {
	for in.next() {
		f := strings.Fields(in.text)
		if len(f) == 2 && f[0] == "version" {
			continue
		}
		if strings.Contains(in.text, "\r") {
			return errors.New("lines end with a carriage return alone; save the file with LF or CRLF")
		}
		if len(f) < 9 {
			return fmt.Errorf(`found %d values, want "bucket map width height sx sy gx gy length"`, len(f))
		}
		var n [6]int
		for i, field := range f[len(f)-7 : len(f)-1] { // the map's name may hold spaces
			var err error
			if n[i], err = strconv.Atoi(field); err != nil {
				return fmt.Errorf("%.30q is not a size or a coordinate", field)
			}
		}
		sc := scenario{image.Pt(n[2], n[3]), image.Pt(n[4], n[5])}
		switch {
		case n[0] != g.width || n[1] != g.height:
			return fmt.Errorf("the scenario is for a map of %d×%d, not %d×%d", n[0], n[1], g.width, g.height)
		case !g.free(sc.start):
			return fmt.Errorf("the start %v is not a free cell", sc.start)
		case !g.free(sc.goal):
			return fmt.Errorf("the goal %v is not a free cell", sc.goal)
		}
		if err := solve(sc); err != nil {
			return err
		}
	}
	return nil
}
