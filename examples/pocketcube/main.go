// Pocketcube prints how many positions of the 2x2x2 cube are each number of
// moves from solved, as lines "depth count". A half turn is one move.
package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/examples/internal/terminal"
)

// One corner stays still, so only three faces turn. The other seven places are
// up-right-front, up-front-left, up-left-back, up-back-right, down-front-right,
// down-left-front and down-right-back.
type corners [7]uint8

// A face says, for a quarter turn, where each place gets its piece from, and how
// far that twists it.
type face struct{ from, twist corners }

var faces = [3]face{
	{corners{3, 0, 1, 2, 4, 5, 6}, corners{}},                    // up
	{corners{4, 1, 2, 0, 6, 5, 3}, corners{2, 0, 0, 1, 1, 0, 2}}, // right
	{corners{1, 5, 2, 3, 0, 4, 6}, corners{1, 2, 0, 0, 2, 1, 0}}, // front
}

func (f face) permute(pieces corners) (next corners) {
	for place, from := range f.from {
		next[place] = pieces[from]
	}
	return next
}

func (f face) orient(twists corners) corners {
	next := f.permute(twists)
	for place := range next {
		next[place] = (next[place] + f.twist[place]) % 3
	}
	return next
}

// number gives a number to each arrangement that turns can reach, with 0 for
// solved, and returns what a turn of each face does to those numbers.
func number(solved corners, turn func(face, corners) corners) (table [][3]int) {
	search := bfs.New(bfs.Func(func(c corners, visit func(corners)) {
		for _, f := range faces {
			visit(turn(f, c))
		}
	}))
	search.Start(solved)
	numbers := map[corners]int{}
	for c := range search.All(context.Background()) {
		numbers[c] = len(numbers)
	}
	table = make([][3]int, len(numbers))
	for c, n := range numbers {
		for i, f := range faces {
			table[n][i] = numbers[turn(f, c)]
		}
	}
	return table
}

// A cube is the numbers of its permutation and of its twists.
type cube struct{ pieces, twists int }

func run(out, status io.Writer) error {
	pieces := number(corners{0, 1, 2, 3, 4, 5, 6}, face.permute)
	twists := number(corners{}, face.orient)
	turns := bfs.Func(func(c cube, visit func(cube)) {
		for i := range faces {
			for to, quarters := c, 1; quarters <= 3; quarters++ {
				to = cube{pieces[to.pieces][i], twists[to.twists][i]}
				visit(to)
			}
		}
	})
	size := len(pieces) * len(twists)
	census := bfs.NewCensus(turns, size,
		func(c cube) int { return c.pieces*len(twists) + c.twists },
		func(i int) cube { return cube{i / len(twists), i % len(twists)} })
	census.Progress = func(n bfs.Stats) { terminal.Show(status, "%d%%", 100*n.Expanded/int64(size)) }
	counts, err := census.Counts(context.Background(), cube{})
	terminal.Clear(status)
	for depth := 0; depth < len(counts) && err == nil; depth++ {
		_, err = fmt.Fprintln(out, depth, counts[depth])
	}
	return err
}

func main() {
	if len(os.Args) > 1 {
		fmt.Fprintln(os.Stderr, "usage: pocketcube\n\nPrints \"depth count\" for the positions of the 2x2x2 cube, in half turns.")
		os.Exit(2)
	}
	status := terminal.Status()
	if err := run(os.Stdout, status); err != nil {
		fmt.Fprintln(os.Stderr, "pocketcube:", err)
		os.Exit(1)
	}
}
