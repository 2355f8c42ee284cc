// Grid is a contest template: breadth-first search on a grid.
//
// Input: "rows cols", then the rows, with # for a wall, S for a start and T for a
// target. Output: the fewest steps from any S to any T, or -1.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/statespace/statespace/bfs"
)

const maxCells = 100_000_000

func main() {
	defer out.Flush()
	rows := number(1, maxCells)
	cols := number(1, maxCells/rows)
	var grid []byte // row after row, so a cell is the number row*cols + col
	for range rows {
		row := word()
		require(len(row) == cols, "the row has the wrong length")
		grid = append(grid, row...)
	}
	var starts []int
	for cell, c := range grid {
		if c == 'S' {
			starts = append(starts, cell)
		}
	}

	next := func(cell int, visit func(int)) {
		for _, d := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			row, col := cell/cols+d[0], cell%cols+d[1]
			if 0 <= row && row < rows && 0 <= col && col < cols && grid[row*cols+col] != '#' {
				visit(row*cols + col)
			}
		}
	}
	fewest := -1
	for cell, steps := range bfs.Dists(next, len(grid), starts...) {
		if grid[cell] == 'T' && steps != -1 && (fewest == -1 || steps < fewest) {
			fewest = steps
		}
	}
	fmt.Fprintln(out, fewest)
}

var (
	in    = bufio.NewScanner(os.Stdin)
	out   = bufio.NewWriter(os.Stdout)
	line  int
	words []string
	exit  = os.Exit
)

func init() { in.Buffer(nil, 1<<26) }

func word() (w string) {
	for len(words) == 0 {
		line++
		require(in.Scan(), "the input ends early, or has a line over 64 MB")
		words = strings.Fields(strings.TrimPrefix(in.Text(), "\ufeff"))
	}
	w, words = words[0], words[1:]
	return w
}

func number(least, most int) int {
	n, err := strconv.Atoi(word())
	if err != nil || n < least || n > most {
		require(false, fmt.Sprint("want a number from ", least, " to ", most))
	}
	return n
}

func require(ok bool, cause string) {
	if !ok {
		out.Flush()
		fmt.Fprintf(os.Stderr, "line %d: %s\n", line, cause)
		exit(1)
	}
}
