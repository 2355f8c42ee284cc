// Fifteen solves the fifteen puzzle optimally, by IDA* with additive pattern
// databases that it builds first. Run it with -h for the format.
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"
)

const usage = `usage: fifteen [FILE]

Reads a board from each line of FILE or standard input: 16 numbers, row by row,
with 0 for the blank. A 17th number, such as a known length, is ignored, and so is
anything after a #. The goal is 0 1 2 ... 15. For each board it prints a line with
the fewest moves and then the tiles to slide, in order, or "unsolvable".
`

func main() {
	flag.Usage = func() { fmt.Fprint(os.Stderr, usage) }
	if flag.Parse(); flag.NArg() > 1 {
		flag.Usage()
		os.Exit(2)
	}
	status := io.Discard
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		status = os.Stderr
	}
	in, err := os.Stdin, error(nil)
	if flag.NArg() == 1 {
		in, err = os.Open(flag.Arg(0))
	}
	if err == nil {
		err = run(in, os.Stdout, status)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "fifteen:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out, status io.Writer) error {
	ctx := context.Background()
	progress := func(task string) func(expanded int64) {
		var shown int64
		return func(expanded int64) {
			if millions := expanded / 1e6; millions > shown {
				shown = millions
				fmt.Fprintf(status, "%s: %d million states\x1b[K\r", task, millions)
			}
		}
	}
	tables := sync.OnceValues(func() (*databases, error) { return build(ctx, progress) })

	lines, n := bufio.NewScanner(in), 1
	for ; lines.Scan(); n++ {
		text, _, _ := strings.Cut(strings.TrimPrefix(lines.Text(), "\ufeff"), "#")
		if strings.TrimSpace(text) == "" {
			continue
		}
		tiles, err := parse(text)
		if err != nil {
			return fmt.Errorf("line %d: %w", n, err)
		}
		answer := "unsolvable"
		if solvable(tiles) {
			db, err := tables()
			if err != nil {
				return err
			}
			moves, err := solve(ctx, db, tiles, progress(fmt.Sprint("line ", n)))
			if err != nil {
				return err
			}
			answer = strings.Trim(fmt.Sprint(append([]int{len(moves)}, moves...)), "[]")
		}
		fmt.Fprint(status, "\x1b[K")
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return err
		}
	}
	if lines.Err() == bufio.ErrTooLong {
		return fmt.Errorf("line %d: the line is longer than %d bytes", n, bufio.MaxScanTokenSize)
	}
	return lines.Err()
}

func parse(line string) (tiles [16]int, err error) {
	fields := strings.Fields(line)
	if len(fields) != 16 && len(fields) != 17 {
		return tiles, fmt.Errorf("found %d values, want 16", len(fields))
	}
	var seen [16]bool
	for i, f := range fields {
		tile, err := strconv.Atoi(f)
		switch {
		case err != nil || i < 16 && uint(tile) > 15:
			return tiles, fmt.Errorf("%.30q is not a number from 0 to 15", f)
		case i == 16:
		case seen[tile]:
			return tiles, fmt.Errorf("%d appears twice", tile)
		default:
			tiles[i], seen[tile] = tile, true
		}
	}
	return tiles, nil
}
