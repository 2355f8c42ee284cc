package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/statespace/statespace/examples/internal/lines"
)

const (
	maxCells = 1 << 26
	maxLine  = 1 << 20
)

var terrains = map[rune]terrain{
	'.': ground, 'G': ground,
	'S': swamp,
	'W': water,
	'@': blocked, 'O': blocked, 'T': blocked,
}

func readFile(name string, read func(*lines.Reader) error) error {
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
func readLines(r io.Reader, read func(*lines.Reader) error) error {
	in := lines.NewReader(r, maxLine)
	return in.Blame(read(in))
}

func readWorld(in *lines.Reader) (*world, error) {
	g := new(world)
	sizes := map[string]*int{"width": &g.width, "height": &g.height}
	for in.Next() && in.Text() != "map" {
		f := strings.Fields(in.Text())
		if len(f) == 2 && sizes[f[0]] != nil {
			n, err := strconv.Atoi(f[1])
			*sizes[f[0]] = n
			if err != nil || n < 1 || max(g.width, 1) > maxCells/max(g.height, 1) {
				return nil, fmt.Errorf("%.40q: want a whole number, and 1 to %d cells in all", in.Text(), maxCells)
			}
		} else if strings.Join(f, " ") != "type octile" {
			return nil, fmt.Errorf(`found %.40q, want "type octile", "height H", "width W" or "map"`, in.Text())
		}
	}
	if g.width == 0 || g.height == 0 {
		return nil, errors.New("the map has no height and width")
	}
	for y := range g.height {
		if !in.Next() {
			return nil, fmt.Errorf("the map ends after %d of its %d rows", y, g.height)
		}
		for _, c := range in.Text() {
			t, ok := terrains[c]
			if !ok {
				return nil, fmt.Errorf("found the cell %q, want one of .GSW@OT", c)
			}
			g.cells = append(g.cells, t)
		}
		if len(in.Text()) != g.width {
			return nil, fmt.Errorf("found %d cells in the row, want %d", len(in.Text()), g.width)
		}
	}
	if in.Next() {
		return nil, fmt.Errorf("the map goes on after its %d rows", g.height)
	}
	return g, nil
}

// readScenarios passes on each scenario as soon as it is read.
func readScenarios(in *lines.Reader, g *world, solve func(scenario) error) error {
	for in.Next() {
		f := strings.Fields(in.Text())
		if len(f) == 2 && f[0] == "version" {
			continue
		}
		if strings.Contains(in.Text(), "\r") {
			return lines.ErrLoneReturn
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
		case !g.contains(sc.start):
			return fmt.Errorf("the start %v is off the map", sc.start)
		case !g.contains(sc.goal):
			return fmt.Errorf("the goal %v is off the map", sc.goal)
		}
		if err := solve(sc); err != nil {
			return err
		}
	}
	return nil
}
