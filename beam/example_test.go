package beam_test

import (
	"context"
	"fmt"
	"time"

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

// The key merges a number and its negative. The estimate keeps the numbers whose size is closest to 100.
func ExampleNewKeyed() {
	size := func(n int) int { return max(n, -n) }
	space := dijkstra.ActionFunc(func(n int, visit func(int, int, string)) {
		visit(n+1, 1, "+1")
		visit(n-1, 1, "-1")
		visit(n*3, 1, "*3")
	})
	search := beam.NewKeyed(space, size)
	search.Width = 30
	search.Estimate = func(n int) int { return size(size(n) - 100) }
	path, cost, err := search.Find(context.Background(), -1, func(n int) bool { return size(n) == 100 })
	fmt.Println(path, space.Actions(path), cost, err)
	// Output: [-1 -3 -4 -12 -11 -33 -99 -100] [*3 -1 *3 +1 *3 *3 -1] 7 <nil>
}

// Take a coin or stop. Stopping at once is a goal too, and Find would end there.
func ExampleSearch_Best() {
	coins := []int{4, -1, 7, -9, 2}
	type game struct {
		taken   int
		stopped bool
	}
	search := beam.New(dijkstra.Func(func(g game, visit func(game, int)) {
		if g.stopped {
			return
		}
		visit(game{g.taken, true}, 0)
		if g.taken < len(coins) {
			visit(game{taken: g.taken + 1}, -coins[g.taken])
		}
	}))
	search.Width = 10
	hasStopped := func(g game) bool { return g.stopped }
	_, first, err := search.Find(context.Background(), game{}, hasStopped)
	fmt.Println(-first, err)
	_, best, err := search.Best(context.Background(), game{}, hasStopped)
	fmt.Println(-best, err)
	// Output:
	// 0 <nil>
	// 10 <nil>
}

// The widest beam that a time limit allows. After each depth, the pace so far says how many
// expansions the time left can pay for, and those are shared among the depths left.
func ExampleSearch_timeLimit() {
	const turns, allowed = 50, 40 * time.Millisecond
	const maxWidth = 10_000 // bounds the memory, also where the clock stands still
	type walk struct{ turn, at int }
	search := beam.New(dijkstra.Func(func(w walk, visit func(walk, int)) {
		for step := range 3 {
			to := walk{w.turn + 1, (3*w.at + step) % 1_000_003}
			visit(to, -(to.at * 31 % 100))
		}
	}))
	search.Width = 10
	search.MaxDepth = turns
	begin := time.Now()
	search.Progress = func(stats beam.Stats) {
		spent := max(time.Since(begin), time.Microsecond)
		affordable := float64(stats.Expanded) * float64(allowed-spent) / float64(spent)
		width := int(affordable) / max(turns-stats.Depth, 1)
		search.Width = min(max(width, 1), 2*search.Width, maxWidth) // an early pace is no more than a guess
	}
	path, _, err := search.Best(context.Background(), walk{}, func(w walk) bool { return w.turn == turns })
	fmt.Println(len(path)-1, "turns", err)
	// Output: 50 turns <nil>
}
