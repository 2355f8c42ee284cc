// Gridmap finds the routes of the Moving AI benchmarks, with package grid.
// Run it with -h for the formats.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"strconv"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/examples/internal/lines"
	"github.com/statespace/statespace/examples/internal/movingai"
	"github.com/statespace/statespace/examples/internal/terminal"
)

const usage = `usage: gridmap [-png FILE] [-scenario N] MAP SCEN

Prints the length of a shortest path for each scenario, or "inf" if there is none.
A start or goal that is blocked gives "inf" and a warning.
MAP has the lines "type octile", "height H", "width W" and "map", then H rows of W
cells. The cells . and G are ground, and so is S, which is swamp. W is water. No move
leads between water and land, in either direction. @, O and T block. A map may have
up to 67108864 cells.
SCEN has "version 1", then lines "bucket map width height sx sy gx gy length",
which must all name one map.
A diagonal move costs √2, and needs a way through each of the two cells beside it.

`

func main() {
	picture := flag.String("png", "", "draw one scenario's map, the cells that plain A* explores and its path in `FILE`")
	drawn := flag.Int("scenario", 0, "the scenario to draw, from 1 (default the last)")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	var files []string
	for flag.Parse(); flag.NArg() > 0; flag.CommandLine.Parse(flag.Args()[1:]) {
		files = append(files, flag.Arg(0))
	}
	if len(files) != 2 || *drawn < 0 {
		flag.Usage()
		os.Exit(2)
	}
	status := terminal.Status()
	if err := run(files[0], files[1], *picture, *drawn, os.Stdout, os.Stderr, status); err != nil {
		fmt.Fprintln(os.Stderr, "gridmap:", err)
		os.Exit(1)
	}
}

func run(mapFile, scenFile, picture string, drawn int, out, warnings, status io.Writer) error {
	var g *world
	err := movingai.ReadFile(mapFile, func(in *lines.Reader) (err error) {
		g, err = readWorld(in)
		return err
	})
	if err != nil {
		return err
	}
	route, err := newRouter(g)
	if err != nil {
		return err
	}
	count := 0
	var chosen *scenario
	err = movingai.ReadFile(scenFile, func(in *lines.Reader) error {
		return readScenarios(in, g, func(sc scenario) error {
			count++
			if drawn == 0 || drawn == count {
				chosen = &sc
			}
			for _, end := range []image.Point{sc.start, sc.goal} {
				if !g.free(end) {
					fmt.Fprintf(warnings, "gridmap: %s: line %d: warning: the cell %v is blocked\n", scenFile, in.Number(), end)
				}
			}
			terminal.Show(status, "scenario %d", count)
			path, err := route(context.Background(), sc)
			terminal.Clear(status)
			if errors.Is(err, dijkstra.ErrNoPath) {
				_, err = fmt.Fprintln(out, "inf")
			} else if err == nil {
				_, err = fmt.Fprintln(out, strconv.FormatFloat(length(path), 'f', -1, 64))
			}
			return err
		})
	})
	switch {
	case err != nil || picture == "":
		return err
	case chosen == nil:
		return fmt.Errorf("nothing to draw: %s has %d scenarios", scenFile, count)
	}
	return writePicture(picture, newExplorer(g), *chosen)
}
