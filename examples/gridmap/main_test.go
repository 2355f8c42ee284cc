package main

import (
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/statespace/statespace/examples/internal/lines"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestPublishedLengths(t *testing.T) {
	st.Set(t, &prepareAt, 100)
	for _, file := range slices.Concat(st.Data(t, "movingai/*.map"), st.Data(t, "grids/*.map")) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			if name := filepath.Base(file); name == "8room_000.map" || name == "random512-10-0.map" {
				st.Long(t)
			}
			var out strings.Builder
			st.Equal(t, "run", run(file, file+".scen", "", 0, &out, io.Discard, io.Discard), nil)
			lengths, scenarios := strings.Fields(out.String()), strings.Split(strings.TrimSpace(st.Read(t, file+".scen")), "\n")[1:]
			st.Equal(t, "answers", len(lengths), len(scenarios))
			for i, line := range scenarios {
				got, _ := strconv.ParseFloat(lengths[i], 64)
				if want, _ := strconv.ParseFloat(strings.Fields(line)[8], 64); math.Abs(got-want) > 1e-5*want {
					t.Errorf("%s: got %v", line, got)
				}
			}
		})
	}
}

const (
	header = "type octile\nheight 2\nwidth 3\nmap\n"
	small  = header + "..@\n.G@\n"
)

func TestInput(t *testing.T) {
	dir := t.TempDir()
	for _, c := range []struct{ grid, scenarios, want string }{
		{small, "version 1\n0 a b 3 2 0 0 1 1 0\n0 a b 3 2 1 0 1 0 0", "1.4142135623730951\n0\n<nil>"},
		{small, "0 m 3 2 0 0 1 0 1\n0 n 3 2 0 0 1 0 1", "1\n" + `scen: line 2: the scenario is for the map "n", but those before it are for "m"`},
		{"\ufeff" + strings.ReplaceAll(small, "\n", " \r\n\r\n"), "\ufeffversion 1\r\n\r\n0\tm\t3\t2\t0\t0\t1\t0\t1\r\n", "1\n<nil>"},
		{header + ".@.\nT..\n", "0 m 3 2 0 0 1 1 0", "inf\n<nil>"},
		{header + ".@.\n...\n", "0 m 3 2 0 0 2 0 0", "4\n<nil>"},
		{"", "", "map: line 1: the map has no height and width"},
		{"type hex\n", "", `map: line 1: found "type hex", want "type octile", "height H", "width W" or "map"`},
		{"height 99999\nwidth 99999\n", "", `map: line 2: "width 99999": want a whole number, and 1 to 67108864 cells in all`},
		{header + "...\n", "", "map: line 6: the map ends after 1 of its 2 rows"},
		{header + "..\n", "", "map: line 5: found 2 cells in the row, want 3"},
		{header + ".X.\n", "", "map: line 5: found the cell 'X', want one of .GSW@OT"},
		{header + ".S.\n@@@\n", "0 m 3 2 0 0 2 0 0", "2\n<nil>"},
		{header + ".W.\n@@@\n", "0 m 3 2 0 0 2 0 0\n0 m 3 2 1 0 2 0 0\n0 m 3 2 2 0 1 0 0", "inf\ninf\ninf\n<nil>"},
		{header + "WWW\n@@@\n", "0 m 3 2 0 0 2 0 0", "2\n<nil>"},
		{header + "WW.\n.WS\n", "0 m 3 2 0 0 1 1 0\n0 m 3 2 1 1 0 0 0\n0 m 3 2 1 0 2 1 0", "2\n2\ninf\n<nil>"},
		{header + ".W@\nS.@\n", "0 m 3 2 0 0 1 1 0\n0 m 3 2 1 1 0 0 0", "2\n2\n<nil>"},
		{small + "...", "", "map: line 7: the map goes on after its 2 rows"},
		{strings.Repeat(".", 2<<20), "", "map: line 1: the line is longer than 1048576 bytes"},
		{small, "0 m 3 2 0 0 1 0 1\n0 m 3 2", "1\n" + `scen: line 2: found 4 values, want "bucket map width height sx sy gx gy length"`},
		{small, "version 1 0 m", `scen: line 1: found 4 values, want "bucket map width height sx sy gx gy length"`},
		{small, "0 m 3 2 0 0 1 0 1\r0 m 3 2 0 0 1 1 1", "scen: line 1: lines end with a carriage return alone; save the file with LF or CRLF"},
		{small, "0 m 3 2 x 0 1 0 1", `scen: line 1: "x" is not a size or a coordinate`},
		{small, "0 m 4 2 0 0 1 0 1", "scen: line 1: the scenario is for a map of 4×2, not 3×2"},
		{small, "0 m 3 2 2 0 1 0 1\n0 m 3 2 0 0 1 0 1", "gridmap: scen: line 1: warning: the cell (2,0) is blocked\ninf\n1\n<nil>"},
		{small, "version 1\n0 m 3 2 0 0 2 1 0", "gridmap: scen: line 2: warning: the cell (2,1) is blocked\ninf\n<nil>"},
		{small, "0 m 3 2 2 1 2 1 0", strings.Repeat("gridmap: scen: line 1: warning: the cell (2,1) is blocked\n", 2) + "inf\n<nil>"},
		{small, "0 m 3 2 0 0 0 -1 1", "scen: line 1: the goal (0,-1) is off the map"},
	} {
		grid, scen := filepath.Join(dir, "map"), filepath.Join(dir, "scen")
		st.Equal(t, "write", []error{os.WriteFile(grid, []byte(c.grid), 0o600), os.WriteFile(scen, []byte(c.scenarios), 0o600)}, []error{nil, nil})
		var out strings.Builder
		err := run(grid, scen, "", 0, &out, &out, io.Discard)
		st.Equal(t, "output", strings.ReplaceAll(out.String()+fmt.Sprint(err), dir+string(filepath.Separator), ""), c.want)
	}
}

func TestPicture(t *testing.T) {
	file := filepath.Join(t.TempDir(), "out.png")
	st.Equal(t, "run", run("sample.map", "sample.scen", file, 1, io.Discard, io.Discard, io.Discard), nil)
	decoded, err := png.Decode(strings.NewReader(st.Read(t, file)))
	st.Equal(t, "decode", err, nil)
	picture := decoded.(*image.Paletted)
	scale := picture.Bounds().Dx() / 6
	var inks []uint8
	for _, p := range []image.Point{{0, 0}, {5, 3}, {4, 3}, {1, 1}, {5, 0}} {
		inks = append(inks, picture.ColorIndexAt(p.X*scale+scale/2, p.Y*scale+scale/2))
	}
	st.Equal(t, "inks", inks, []uint8{inkStart, inkGoal, inkPath, inkWall, inkFree})
	err = run("sample.map", "sample.scen", file, 3, io.Discard, io.Discard, io.Discard)
	st.Equal(t, "error", fmt.Sprint(err), "nothing to draw: sample.scen has 2 scenarios")
}

func TestPictureShowsTerrain(t *testing.T) {
	g := &world{6, 2, []terrain{water, water, swamp, ground, ground, swamp, blocked, blocked, blocked, water, blocked, blocked}}
	file := filepath.Join(t.TempDir(), "out.png")
	st.Equal(t, "write", writePicture(file, newExplorer(g), scenario{image.Pt(0, 0), image.Pt(3, 1)}), nil)
	decoded, err := png.Decode(strings.NewReader(st.Read(t, file)))
	st.Equal(t, "decode", err, nil)
	picture := decoded.(*image.Paletted)
	st.Equal(t, "inks", []uint8{picture.ColorIndexAt(200, 9), picture.ColorIndexAt(400, 9)}, []uint8{inkExploredWater, inkSwamp})

	st.Equal(t, "write", writePicture(file, newExplorer(g), scenario{image.Pt(3, 0), image.Pt(3, 1)}), nil)
	decoded, _ = png.Decode(strings.NewReader(st.Read(t, file)))
	picture = decoded.(*image.Paletted)
	st.Equal(t, "inks", []uint8{picture.ColorIndexAt(200, 9), picture.ColorIndexAt(400, 9)}, []uint8{inkWater, inkExploredSwamp})
}

func FuzzRead(f *testing.F) {
	f.Add(small, "version 1\n0 m 3 2 0 0 1 1 0")
	f.Fuzz(func(t *testing.T, mapText, scenText string) {
		g, err := readWorld(lines.NewReader(strings.NewReader(mapText), 1000))
		if err != nil {
			return
		}
		st.Equal(t, "cells", len(g.cells), g.width*g.height)
		route, err := newRouter(g)
		st.Equal(t, "newRouter", err, nil)
		readScenarios(lines.NewReader(strings.NewReader(scenText), 1000), g, func(sc scenario) error {
			_, there := route(context.Background(), sc)
			_, back := route(context.Background(), scenario{sc.goal, sc.start})
			st.Equal(t, "the way back", back, there)
			return nil
		})
	})
}
