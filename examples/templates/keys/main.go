// Keys is a contest template: a search over a compound state, here a place in a
// maze and the keys in hand.
//
// Input: "rows cols", then the rows, with # for a wall, @ for the start, a to z for
// keys and A to Z for their doors. Output: the fewest steps to get all keys, or -1.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/statespace/statespace/bfs"
)

type state struct {
	row, col int
	keys     int // a bit for each letter
}

const maxCells = 100_000_000

func main() {
	defer out.Flush()
	rows := number(1, maxCells)
	cols := number(1, maxCells/rows)
	grid := make([]string, rows)
	start, all := state{row: -1}, 0
	for row := range grid {
		grid[row] = word()
		require(len(grid[row]) == cols, "the row has the wrong length")
		for col, c := range []byte(grid[row]) {
			if c == '@' {
				start = state{row, col, 0}
			} else if 'a' <= c && c <= 'z' {
				all |= 1 << (c - 'a')
			}
		}
	}
	require(start.row >= 0, "the maze has no @")

	space := bfs.Func(func(s state, visit func(state)) {
		for _, d := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			to := state{s.row + d[0], s.col + d[1], s.keys}
			if to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols {
				continue
			}
			switch c := grid[to.row][to.col]; {
			case c == '#', 'A' <= c && c <= 'Z' && s.keys>>(c-'A')&1 == 0:
				continue
			case 'a' <= c && c <= 'z':
				to.keys |= 1 << (c - 'a')
			}
			visit(to)
		}
	})
	path, _ := bfs.ShortestPath(space, start, func(s state) bool { return s.keys == all })
	fmt.Fprintln(out, len(path)-1) // no path gives -1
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
