// Fifteen solves the fifteen puzzle optimally, by IDA* with additive pattern
// databases that it builds first. Run it with -h for the format.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/statespace/statespace/examples/internal/lines"
	"github.com/statespace/statespace/examples/internal/terminal"
)

const usage = `usage: fifteen [-blank-last] [FILE]

Reads a board from each line of FILE or standard input: 16 numbers, row by row, with
0 for the blank. The goal is 0 1 2 ... 15. For each board it prints a line with the
fewest moves and then the tiles to slide, in order, or "unsolvable".

A number before the board and a length after it are ignored, and so is anything after
a #. If a line of 17 numbers can be read either way, it is read like the earlier ones.
With none to go by, the last number is taken for a length, with a warning.

`

const maxLine = 1 << 16

type options struct {
	blankLast bool
	status    io.Writer // for progress
	warnings  io.Writer
}

func main() {
	opts := options{status: terminal.Status(), warnings: os.Stderr}
	flag.BoolVar(&opts.blankLast, "blank-last", false, "make the goal 1 2 ... 15 0")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	var files []string
	for flag.Parse(); flag.NArg() > 0; flag.CommandLine.Parse(flag.Args()[1:]) {
		files = append(files, flag.Arg(0))
	}
	if len(files) > 1 {
		flag.Usage()
		os.Exit(2)
	}
	in := os.Stdin
	var err error
	if len(files) == 1 {
		in, err = os.Open(files[0])
	}
	if err == nil {
		err = run(in, os.Stdout, opts)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "fifteen:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer, opts options) error {
	tables := sync.OnceValues(func() (*databases, error) { return build(context.Background(), opts.progress) })
	input := lines.NewReader(in, maxLine)
	var p parser
	for input.Next() {
		text, _, _ := strings.Cut(input.Text(), "#")
		if text == "" {
			continue
		}
		tiles, guessed, err := p.parse(text)
		if err != nil {
			return input.Blame(err)
		}
		if guessed {
			opts.warn(input.Number(), "the first number may be that of the board; taking the last for a length instead")
		}
		answer, err := opts.answer(tiles, input.Number(), tables)
		if err != nil {
			return err
		}
		terminal.Clear(opts.status)
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return err
		}
	}
	return input.Blame(nil)
}

func (o options) answer(tiles [16]int, line int, tables func() (*databases, error)) (string, error) {
	if o.blankLast {
		tiles = turned(tiles)
	}
	if !solvable(tiles) {
		// The two goals differ in parity, so every board can reach exactly one.
		hint := "the board can reach the goal 1 2 ... 15 0 instead; for that, use -blank-last"
		if o.blankLast {
			hint = "the board can reach the goal 0 1 2 ... 15 instead; for that, leave out -blank-last"
		}
		o.warn(line, hint)
		return "unsolvable", nil
	}
	db, err := tables()
	if err != nil {
		return "", err
	}
	moves, err := solve(context.Background(), db, tiles, o.progress(fmt.Sprint("line ", line)))
	answer := fmt.Sprint(len(moves))
	for _, tile := range moves {
		if o.blankLast {
			tile = turnedTile(tile)
		}
		answer += fmt.Sprint(" ", tile)
	}
	return answer, err
}

// turned gives a board half a turn, and renumbers its tiles. That takes the goal with
// the blank last to the goal with the blank first.
func turned(tiles [16]int) (result [16]int) {
	for cell, tile := range tiles {
		result[15-cell] = turnedTile(tile)
	}
	return result
}

func turnedTile(tile int) int { return (16 - tile) % 16 }

func (o options) warn(line int, message string) {
	fmt.Fprintf(o.warnings, "fifteen: line %d: %s\n", line, message)
}

// progress returns the function that shows the progress of a task.
func (o options) progress(task string) func(expanded int64) {
	var shown int64
	return func(expanded int64) {
		if millions := expanded / 1e6; millions > shown {
			shown = millions
			terminal.Show(o.status, "%s: %d million states", task, millions)
		}
	}
}
