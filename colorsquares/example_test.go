package colorsquares_test

import (
	"fmt"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/colorsquares"
)

func ExampleDist() {
	fmt.Println(colorsquares.Dist(colorsquares.Query{Blue: 1, Red: 2, Green: 4, Yellow: 8, Target: 21}))
	fmt.Println(colorsquares.Dist(colorsquares.Query{Blue: 1, Red: 1, Green: 1, Yellow: 100, Target: 500}))
	// Output:
	// 7 <nil>
	// 0 statespace: no path
}

func ExampleSolve() {
	moves, err := colorsquares.Solve(colorsquares.Query{Green: 1, Target: 1})
	fmt.Println(moves, err)
	var board colorsquares.Board
	for _, m := range moves {
		board, _ = board.Apply(m)
	}
	fmt.Println(board)
	// Output:
	// [{{0 0} blue} {{0 1} blue} {{0 2} red} {{0 1} green}] <nil>
	// BGR
	// ...
	// ...
}

// The rules can answer other questions, such as how soon the centre of a given
// board can be yellow.
func ExampleRules() {
	start, err := colorsquares.Parse(`
		.B.
		R..
		...`)
	if err != nil {
		fmt.Println(err)
	}
	path, err := bfs.ShortestPath(colorsquares.Rules{}, start, func(b colorsquares.Board) bool {
		return b.At(colorsquares.Cell{Row: 1, Col: 1}) == colorsquares.Yellow
	})
	fmt.Println(len(path)-1, err)
	// Output: 4 <nil>
}
