// Slide is a contest template: the sliding puzzle of NOIP 2013 (Luogu P1979), as one
// search whose costs come from another.
//
// Input: "n m q", then n rows of m numbers, 0 for a fixed cell and 1 for a movable one.
// Then q queries, each the row and column of the blank, of a piece and of a target.
// Output: for each query, the fewest moves that take the piece to the target, or -1.
package main

import (
	"bufio"
	"context"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
)

// Cells are numbered row by row, on a board with a fixed frame round it.
//
// The piece can move only when the blank is beside it. So a state is the cell of the
// piece and the side of it where the blank is, as the number 4*cell + side.
type puzzle struct {
	movable []bool
	offsets [4]int // to the neighbour on each side; opposite sides differ by 2

	walker *bfs.Search[int] // moves the blank
	piece  int              // which the walker must go round
	pushes [][]push         // by state
	pusher *dijkstra.Search[int, int]
}

// In a push, the blank walks to a side of the piece and swaps with it.
type push struct{ to, moves int }

func newPuzzle(movable []bool, width int) *puzzle {
	p := &puzzle{movable: movable, offsets: [4]int{-width, 1, width, -1}}
	p.walker = bfs.NewInts(bfs.Func(p.walk), len(movable))
	p.pushes = make([][]push, 4*len(movable))
	p.pusher = dijkstra.NewInts(dijkstra.Func(p.push), len(p.pushes))
	return p
}

func (p *puzzle) walk(blank int, visit func(int)) {
	for _, offset := range p.offsets {
		if to := blank + offset; p.movable[to] && to != p.piece {
			visit(to)
		}
	}
}

// pushesFrom returns the pushes that are possible, wherever the blank is.
func (p *puzzle) pushesFrom(blank, piece int) (list []push) {
	p.piece = piece
	p.walker.Start(blank)
	for side, offset := range p.offsets {
		ahead := piece + offset
		if !p.movable[ahead] {
			continue
		}
		if walk, err := p.walker.To(context.Background(), ahead); err == nil {
			behind := side ^ 2
			list = append(list, push{4*ahead + behind, walk + 1})
		}
	}
	return list
}

// push visits the states one push away. It works them out once, for all queries.
func (p *puzzle) push(state int, visit func(int, int)) {
	if p.pushes[state] == nil {
		piece, side := state/4, state%4
		p.pushes[state] = p.pushesFrom(piece+p.offsets[side], piece)
	}
	for _, next := range p.pushes[state] {
		visit(next.to, next.moves)
	}
}

func (p *puzzle) solve(blank, piece, target int) int {
	if piece == target {
		return 0
	}
	p.pusher.Start()
	for _, first := range p.pushesFrom(blank, piece) {
		p.pusher.AddStart(first.to, first.moves)
	}
	_, moves, err := p.pusher.Find(context.Background(), func(state int) bool { return state/4 == target })
	if err == dijkstra.ErrNoPath {
		return -1
	}
	require(err == nil, fmt.Sprint(err))
	return moves
}

func main() {
	defer out.Flush()
	n, m, queries := number(1, 1000), number(1, 1000), number(0, math.MaxInt)
	width := m + 2
	movable := make([]bool, (n+2)*width)
	for row := 1; row <= n; row++ {
		for col := 1; col <= m; col++ {
			movable[row*width+col] = number(0, 1) == 1
		}
	}
	p := newPuzzle(movable, width)
	cell := func() int { return number(1, n)*width + number(1, m) }
	for range queries {
		blank, piece, target := cell(), cell(), cell()
		require(movable[blank] && movable[piece] && blank != piece, "want the blank and the piece on two movable cells")
		fmt.Fprintln(out, p.solve(blank, piece, target))
	}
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
