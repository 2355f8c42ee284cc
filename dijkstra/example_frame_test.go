package dijkstra_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

// A game unit gets a little A* in each frame. Its goal is walled off, so in the
// end it walks to the closest cell that it can reach.
func Example_frameBudget() {
	world := []string{
		"##########",
		"#U...#...#",
		"#.##.#.G.#",
		"#....##.##",
		"##########",
	}
	type cell struct{ x, y int }
	unit, goal := cell{1, 1}, cell{7, 2}
	gap := func(c cell) int { return max(c.x-goal.x, goal.x-c.x) + max(c.y-goal.y, goal.y-c.y) }

	search := dijkstra.New(dijkstra.Func(func(c cell, visit func(cell, int)) {
		for _, to := range []cell{{c.x + 1, c.y}, {c.x, c.y + 1}, {c.x - 1, c.y}, {c.x, c.y - 1}} {
			if world[to.y][to.x] != '#' {
				visit(to, 1)
			}
		}
	}))
	search.Estimate = gap
	search.Start(unit)

	ctx, err := context.Background(), dijkstra.ErrLimit
	for frame := 1; errors.Is(err, dijkstra.ErrLimit); frame++ {
		search.MaxStates += 4 // a context with a deadline would do too
		_, err = search.To(ctx, goal)
		fmt.Println("frame", frame, "-", err)
	}

	closest := unit
	for c := range search.All(ctx) {
		if gap(c) < gap(closest) {
			closest = c
		}
	}
	fmt.Println(search.Path(closest))
	// Output:
	// frame 1 - statespace: limit reached
	// frame 2 - statespace: limit reached
	// frame 3 - statespace: no path
	// [{1 1} {2 1} {3 1} {4 1} {4 2}]
}
