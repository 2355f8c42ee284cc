// Grid is a contest template: breadth-first search on a grid.
//
// Input: "rows cols", then the rows, with # for a wall, S for a start and T for a
// target. Output: the fewest steps from any S to any T, or -1.
package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/statespace/statespace/bfs"
)

type cell struct{ row, col int }

func main() {
	defer out.Flush()
	rows, cols := number(1, 10_000), number(1, 10_000)
	grid := make([]string, rows)
	var starts []cell
	for row := range grid {
		grid[row] = word()
		require(len(grid[row]) == cols, "the row has the wrong length")
		for col, c := range []byte(grid[row]) {
			if c == 'S' {
				starts = append(starts, cell{row, col})
			}
		}
	}

	space := bfs.Func(func(c cell, visit func(cell)) {
		for _, d := range [...]cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			to := cell{c.row + d.row, c.col + d.col}
			if 0 <= to.row && to.row < rows && 0 <= to.col && to.col < cols && grid[to.row][to.col] != '#' {
				visit(to)
			}
		}
	})
	search := bfs.NewDense(space, rows*cols, func(c cell) int { return c.row*cols + c.col })
	search.Start(starts...)
	for c, steps := range search.All(context.Background()) {
		if grid[c.row][c.col] == 'T' {
			fmt.Fprintln(out, steps)
			return
		}
	}
	fmt.Fprintln(out, -1)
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
