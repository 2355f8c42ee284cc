// Colorsquares answers the judge's input for Color Squares (HDU 2977).
// Run it with -h for the format.
package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/statespace/statespace/colorsquares"
	"github.com/statespace/statespace/examples/internal/judge"
)

const usage = `Reads lines "b r g y w" from FILE or standard input, until a lone 0 or the end:
the scores of blue, red, green and yellow, and the total to reach. None may be
negative. Prints "Case k: n" with the fewest steps, or "Case k: Impossible".
`

func main() { judge.Main("colorsquares", usage, run) }

func run(in *judge.Input, out io.Writer, show bool) error {
	for k := 1; ; k++ {
		line, err := in.Line("a case")
		if line == "0" || errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		var q colorsquares.Query
		if err := judge.Numbers(line, "b r g y w", &q.Blue, &q.Red, &q.Green, &q.Yellow, &q.Target); err != nil {
			return err
		}
		if min(q.Blue, q.Red, q.Green, q.Yellow, q.Target) < 0 {
			return errors.New("a number is negative")
		}
		steps, err := colorsquares.Dist(q)
		if errors.Is(err, colorsquares.ErrNoPath) {
			fmt.Fprintf(out, "Case %d: Impossible\n", k)
			continue
		} else if err != nil {
			return err
		}
		fmt.Fprintf(out, "Case %d: %d\n", k, steps)
		if show {
			if err := draw(out, q); err != nil {
				return err
			}
		}
	}
}

func draw(out io.Writer, q colorsquares.Query) error {
	moves, err := colorsquares.Solve(q)
	var board colorsquares.Board
	for i, m := range moves {
		if board, err = board.Apply(m); err != nil {
			break
		}
		fmt.Fprintf(out, "step %d: %v at row %d, column %d\n%v\n\n", i+1, m.Color, m.Cell.Row+1, m.Cell.Col+1, board)
	}
	return err
}
