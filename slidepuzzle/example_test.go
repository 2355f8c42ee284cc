package slidepuzzle_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/slidepuzzle"
)

func ExampleSolver_Dist() {
	board, err := slidepuzzle.NewBoard(30, 30, func(slidepuzzle.Cell) bool { return true })
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(slidepuzzle.NewSolver(board).Dist(context.Background(), slidepuzzle.Query{
		Blank:  slidepuzzle.Cell{Row: 0, Col: 1},
		Piece:  slidepuzzle.Cell{Row: 0, Col: 0},
		Target: slidepuzzle.Cell{Row: 29, Col: 29},
	}))
	// Output: 172 <nil>
}

func ExampleSolver_Solve() {
	board, err := slidepuzzle.Parse(`
		110
		111`)
	if err != nil {
		fmt.Println(err)
		return
	}
	q := slidepuzzle.Query{
		Blank:  slidepuzzle.Cell{Row: 0, Col: 0},
		Piece:  slidepuzzle.Cell{Row: 0, Col: 1},
		Target: slidepuzzle.Cell{Row: 1, Col: 0},
	}
	moves, err := slidepuzzle.NewSolver(board).Solve(context.Background(), q)
	fmt.Println(len(moves), err)
	for _, m := range moves {
		q, _ = board.Apply(q, m)
		fmt.Println("slide", m.From, "to", m.To, "- the piece is at", q.Piece)
	}
	// Output:
	// 4 <nil>
	// slide {0 1} to {0 0} - the piece is at {0 0}
	// slide {1 1} to {0 1} - the piece is at {0 0}
	// slide {1 0} to {1 1} - the piece is at {0 0}
	// slide {0 0} to {1 0} - the piece is at {1 0}
}
