// Slidepuzzle answers the judge's input for the sliding puzzle of NOIP 2013
// (Luogu P1979). Run it with -h for the format.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/statespace/statespace/examples/internal/judge"
	"github.com/statespace/statespace/internal/rows"
	"github.com/statespace/statespace/slidepuzzle"
)

const usage = `Reads "n m q" from FILE or standard input, then n rows of m digits (0 fixed,
1 movable; at most 4194304 in all), then q lines "ex ey sx sy tx ty": the row and
column, from 1, of the blank, the piece and the target. Prints the fewest moves
for each, or -1. Drawings show # fixed, o movable, _ blank, P piece and T target.
`

func main() { judge.Main("slidepuzzle", usage, run) }

func run(in *judge.Input, out io.Writer, show bool) error {
	board, queries, err := readBoard(in)
	if err != nil {
		return err
	}
	solver := slidepuzzle.NewSolver(board)
	for k := 1; k <= queries; k++ {
		q, err := readQuery(in)
		if err != nil {
			return fmt.Errorf("query %d: %w", k, err)
		}
		dist, err := solver.Dist(context.Background(), q)
		if errors.Is(err, slidepuzzle.ErrNoPath) {
			fmt.Fprintln(out, -1)
			continue
		} else if cause := errors.Unwrap(err); cause != nil { // without the cells, which count from 0
			return fmt.Errorf("query %d: %w", k, cause)
		} else if err != nil {
			return err
		}
		fmt.Fprintln(out, dist)
		if show {
			if err := draw(out, board, solver, q); err != nil {
				return err
			}
		}
	}
	if _, err = in.Line("the end"); errors.Is(err, io.EOF) {
		return nil
	}
	return errors.Join(fmt.Errorf("the input goes on after its %d queries", queries), err)
}

func readBoard(in *judge.Input) (board *slidepuzzle.Board, queries int, err error) {
	var n, m int
	line, err := in.Line(`"n m q"`)
	if err == nil {
		err = judge.Numbers(line, "n m q", &n, &m, &queries)
	}
	switch {
	case err != nil:
		return nil, 0, err
	case n < 1 || m < 1 || n > slidepuzzle.MaxCells/m:
		return nil, 0, fmt.Errorf("a board must have 1 to %d cells, not %d×%d", slidepuzzle.MaxCells, n, m)
	case queries < 0:
		return nil, 0, errors.New("the number of queries is negative")
	}
	var cells []byte
	for range n {
		if line, err = in.Line("a row of the board"); err == nil {
			line, err = rows.Cells(line, "01", m)
		}
		if err != nil {
			return nil, 0, err
		}
		cells = append(cells, line...)
	}
	board, err = slidepuzzle.NewBoard(n, m, func(c slidepuzzle.Cell) bool { return cells[c.Row*m+c.Col] == '1' })
	return board, queries, err
}

func readQuery(in *judge.Input) (q slidepuzzle.Query, err error) {
	line, err := in.Line(`"ex ey sx sy tx ty"`)
	if err != nil {
		return q, err
	}
	numbers := []*int{&q.Blank.Row, &q.Blank.Col, &q.Piece.Row, &q.Piece.Col, &q.Target.Row, &q.Target.Col}
	err = judge.Numbers(line, "ex ey sx sy tx ty", numbers...)
	for _, n := range numbers {
		*n--
	}
	return q, err
}

func draw(out io.Writer, board *slidepuzzle.Board, solver *slidepuzzle.Solver, q slidepuzzle.Query) error {
	moves, err := solver.Solve(context.Background(), q)
	n, m := board.Size()
	for i := 0; err == nil; i++ {
		var text []byte
		for cell := range n * m {
			c := slidepuzzle.Cell{Row: cell / m, Col: cell % m}
			mark := byte('#')
			switch {
			case c == q.Piece:
				mark = 'P'
			case c == q.Blank:
				mark = '_'
			case c == q.Target:
				mark = 'T'
			case board.Movable(c):
				mark = 'o'
			}
			text = append(text, mark)
			if c.Col == m-1 {
				text = append(text, '\n')
			}
		}
		if _, err := fmt.Fprintf(out, "move %d\n%s\n", i, text); err != nil || i == len(moves) {
			return err
		}
		q, err = board.Apply(q, moves[i])
	}
	return err
}
