package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

const module = "github.com/statespace/statespace"

func programWorkloads() []workload {
	list := []workload{
		contest("colorsquares", "1000-cases", colorCases),
		contest("slidepuzzle", "open", slideInput(30, 500, scattered(0))),
		contest("slidepuzzle", "15%-fixed", slideInput(30, 500, scattered(15))),
	}
	for _, name := range []string{"puzzle15", "puzzle19"} {
		w := contest("slidepuzzle", name, func(w io.Writer) {
			text, err := os.ReadFile(filepath.Join(*dataDir, "noip2013", name+".in"))
			check(err)
			w.Write(text)
		})
		w.needs = append(w.needs, dataDir)
		list = append(list, w)
	}
	// These boards are too large for the published program. Each has ten times the
	// cells of the one before.
	for _, board := range []struct {
		name    string
		movable shape
	}{
		{"open", scattered(0)}, {"15%-fixed", scattered(15)}, {"30%-fixed", scattered(30)}, {"corridor", corridor}, {"beads", beads},
	} {
		tenth := ""
		for _, n := range []int{100, 316, 1000} {
			w := contest("slidepuzzle", fmt.Sprintf("%s-%dx%d", board.name, n, n), slideInput(n, 20, board.movable))
			list = append(list, workload{name: w.name, sides: w.sides[:1], tenth: tenth})
			tenth = w.name
		}
	}
	return list
}

// contest times a whole program beside the published one.
func contest(program, name string, input func(io.Writer)) workload {
	run := func(label, source string) side {
		return side{name: label, whole: true, command: func() []string {
			f, err := os.Create(filepath.Join(scratch, "input"))
			check(err)
			w := bufio.NewWriter(f)
			input(w)
			check(w.Flush())
			check(f.Close())
			return []string{build(source), "<" + f.Name()}
		}}
	}
	return workload{name: program + "/" + name, needs: []*string{reference}, sides: []side{
		run("statespace", module+"/examples/"+program),
		run("published C++", filepath.Join(*reference, program+".cpp")),
		run("statespace, bundled", program+".bundle"),
	}}
}

func colorCases(w io.Writer) {
	r := random(1)
	for range 1000 {
		s := []int{1 + r.below(100), 1 + r.below(100), 1 + r.below(100), 1 + r.below(100)}
		slices.Sort(s)
		fmt.Fprintln(w, s[0], s[1], s[2], s[3], r.below(1001))
	}
	fmt.Fprintln(w, 0)
}

// A shape says whether a cell of an n×n board is movable.
type shape func(r *random, n, row, col int) bool

func scattered(percent int) shape {
	return func(r *random, _, _, _ int) bool { return r.below(100) >= percent }
}

// corridor is one loop, a cell wide, that winds over the whole board.
func corridor(_ *random, n, row, col int) bool { return winding(n, row, col, 2) }

// beads is a winding loop with a small loop at every third cell, so that no two
// cells in a row share their way round.
func beads(_ *random, n, row, col int) bool {
	return winding(n, row, col, 3) || row%3 == 1 && row < n-3 && col%3 != 0 && col > 3 && col < n-3
}

// winding is rows a pitch apart, joined at alternate ends, and led back up column 0.
func winding(n, row, col, pitch int) bool {
	last := (((n-1)/pitch - 1) | 1) * pitch
	switch {
	case row > last:
		return false
	case row%pitch == 0:
		return col != 1 || row == 0 || row == last
	}
	return col == 0 || col == []int{n - 1, 2}[row/pitch%2]
}

func slideInput(n, queries int, movable shape) func(io.Writer) {
	return func(w io.Writer) {
		r := random(1)
		var cells []int32
		fmt.Fprintln(w, n, n, queries)
		for i := range n * n {
			digit := "0"
			if movable(&r, n, i/n, i%n) {
				digit, cells = "1", append(cells, int32(i))
			}
			io.WriteString(w, digit+" \n"[(i%n+1)/n:][:1])
		}
		for k := 0; k < queries; {
			e, s, t := int(cells[r.below(len(cells))]), int(cells[r.below(len(cells))]), int(cells[r.below(len(cells))])
			if e != s {
				fmt.Fprintln(w, e/n+1, e%n+1, s/n+1, s%n+1, t/n+1, t%n+1)
				k++
			}
		}
	}
}
