// Zeroone is a contest template: 0-1 BFS, for moves that cost 0 or 1.
//
// Input: "rows cols", then the rows, with # for a wall, S for the start and T for the
// target. Output: the fewest walls to break on the way from S to T.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/statespace/statespace/dijkstra"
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
	start, target := bytes.IndexByte(grid, 'S'), bytes.IndexByte(grid, 'T')
	require(start >= 0 && target >= 0, "the grid needs an S and a T")

	next := func(cell int, visit func(int, int32)) { // an int32 takes half the memory of an int
		for _, d := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			row, col := cell/cols+d[0], cell%cols+d[1]
			if row < 0 || row >= rows || col < 0 || col >= cols {
				continue
			}
			if to := row*cols + col; grid[to] == '#' {
				visit(to, 1)
			} else {
				visit(to, 0)
			}
		}
	}
	broken, err := dijkstra.Dists(next, len(grid), start)
	require(err == nil, fmt.Sprint(err))
	fmt.Fprintln(out, broken[target]) // it would be -1 if there were no way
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
