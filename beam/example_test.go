package beam_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/beam"
	"github.com/statespace/statespace/dijkstra"
)

// Collect the most coins in six turns. A coin is a negative cost. The greedy walk
// of width 1 takes the nearest coins, and a wider beam gets to the richer ones.
func Example() {
	field := []string{
		"02100",
		"01000",
		"00099",
	}
	const rows, cols, turns = 3, 5, 6
	type walk struct {
		row, col, turn int
		taken          uint64 // a bit for each cell
	}
	search := beam.New(dijkstra.Func(func(w walk, visit func(walk, int)) {
		for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			row, col := w.row+d[0], w.col+d[1]
			if row < 0 || row >= rows || col < 0 || col >= cols {
				continue
			}
			cell, coins := uint64(1)<<(row*cols+col), int(field[row][col]-'0')
			if w.taken&cell != 0 {
				coins = 0
			}
			visit(walk{row, col, w.turn + 1, w.taken | cell}, -coins)
		}
	}))
	for _, search.Width = range []int{1, 50} {
		_, cost, err := search.Find(context.Background(), walk{}, func(w walk) bool { return w.turn == turns })
		fmt.Println("width", search.Width, "collects", -cost, err)
	}
	// Output:
	// width 1 collects 12 <nil>
	// width 50 collects 21 <nil>
}

// The key leaves out the name of the move, which then reads back along the path. The
// estimate keeps the numbers that are closest to 100.
func ExampleNewKeyed() {
	type state struct {
		n    int
		move string
	}
	search := beam.NewKeyed(dijkstra.Func(func(s state, visit func(state, int)) {
		visit(state{s.n + 1, "+1"}, 1)
		visit(state{s.n * 3, "*3"}, 1)
	}), func(s state) int { return s.n })
	search.Width = 30
	search.Estimate = func(s state) int { return max(s.n-100, 100-s.n) }
	fmt.Println(search.Find(context.Background(), state{1, "start"}, func(s state) bool { return s.n == 100 }))
	// Output: [{1 start} {3 *3} {9 *3} {10 +1} {11 +1} {33 *3} {99 *3} {100 +1}] 7 <nil>
}
