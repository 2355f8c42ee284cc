// Klotski solves sliding-block puzzles on a board of four columns and five rows.
// Run it with -h for the format.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/examples/internal/lines"
	"github.com/statespace/statespace/examples/internal/terminal"
)

const classic = "HAAI\nHAAI\nJBBK\nJOPK\nQ..R\n"

const usage = `usage: klotski [FILE]

Prints the fewest moves that bring a 2x2 piece to the bottom middle, and draws
them. One piece going any distance is one move. FILE (- for standard input) holds
five rows of four cells, with a dot for an empty cell and a letter or digit of its
own for each piece. The default is the classic layout:

` + classic

func main() {
	flag.Usage = func() { fmt.Fprint(os.Stderr, usage) }
	flag.Parse()
	if flag.NArg() > 1 {
		flag.Usage()
		os.Exit(2)
	}
	status := terminal.Status()
	var in io.Reader = strings.NewReader(classic)
	var err error
	if flag.Arg(0) == "-" {
		in = os.Stdin
	} else if flag.NArg() == 1 {
		in, err = os.Open(flag.Arg(0))
	}
	if err == nil {
		err = run(in, os.Stdout, status)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "klotski:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out, status io.Writer) error {
	start, err := read(in)
	if err != nil {
		return err
	}
	search := bfs.NewKeyed(newRules(), layout.shapes)
	search.Progress = func(n bfs.Stats) { terminal.Show(status, "%d layouts", n.Stored) }
	search.Start(start)
	end, moves, err := search.Find(context.Background(), layout.solved)
	terminal.Clear(status)
	if errors.Is(err, bfs.ErrNoPath) {
		_, err = fmt.Fprintln(out, "no solution")
		return err
	} else if err != nil {
		return err
	}
	w := bufio.NewWriter(out)
	fmt.Fprintln(w, moves, "moves")
	for i, l := range search.Path(end) {
		fmt.Fprintf(w, "\nmove %d\n", i)
		for row := range height {
			fmt.Fprintf(w, "%s\n", l[row*width:][:width])
		}
	}
	return w.Flush()
}

func read(in io.Reader) (l layout, err error) {
	const maxLine = 1 << 16
	input := lines.NewReader(in, maxLine)
	var lineOf []int // by row
	for input.Next() {
		row := strings.Join(strings.Fields(input.Text()), "")
		switch {
		case len(lineOf) == height:
			return l, input.Blame(fmt.Errorf("the layout goes on after its %d rows", height))
		case len(row) != width || strings.Trim(strings.ToLower(row), ".0123456789abcdefghijklmnopqrstuvwxyz") != "":
			return l, input.Blame(fmt.Errorf("found %.20q, want %d letters, digits or dots", row, width))
		}
		copy(l[len(lineOf)*width:], row)
		lineOf = append(lineOf, input.Number())
	}
	if len(lineOf) < height || input.Err() != nil {
		return l, input.Blame(fmt.Errorf("the layout ends after %d of its %d rows", len(lineOf), height))
	}
	hasSquare := false
	for cell, name := range l {
		if piece := l.cellsOf(name); name != empty && !piece.connected() {
			return l, fmt.Errorf("line %d: piece %c is in separate parts; give each a name of its own", lineOf[cell/width], name)
		} else if name != empty && piece == square<<cell {
			hasSquare = true
		}
	}
	if !hasSquare {
		return l, fmt.Errorf("lines %d to %d: the layout has no 2x2 piece", lineOf[0], lineOf[height-1])
	}
	return l, nil
}
