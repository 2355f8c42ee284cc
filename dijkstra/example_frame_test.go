package dijkstra_test

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/statespace/statespace/dijkstra"
)

// A game unit gets a little A* in each frame. Until it has a path, it heads for the
// closest cell that the search has settled so far. Here the goal is walled off, so
// in the end it walks to the closest cell that it can reach.
func Example_frameBudget() {
	world := []string{
		"##########",
		"#U...#...#",
		"#.##.#.G.#",
		"#....##.##",
		"##########",
	}
	unit, goal := image.Pt(1, 1), image.Pt(7, 2)
	gap := func(c image.Point) int { return max(c.X-goal.X, goal.X-c.X) + max(c.Y-goal.Y, goal.Y-c.Y) }

	search := dijkstra.New(dijkstra.Func(func(c image.Point, visit func(image.Point, int)) {
		for _, to := range []image.Point{{c.X + 1, c.Y}, {c.X, c.Y + 1}, {c.X - 1, c.Y}, {c.X, c.Y - 1}} {
			if world[to.Y][to.X] != '#' {
				visit(to, 1)
			}
		}
	}))
	search.Estimate = gap
	search.Start(unit)

	err := dijkstra.ErrLimit
	for frame := 1; errors.Is(err, dijkstra.ErrLimit); frame++ {
		search.MaxStates += 4 // a context with a deadline would do too
		_, err = search.To(context.Background(), goal)

		closest := unit
		for c := range search.Settled() {
			if gap(c) < gap(closest) {
				closest = c
			}
		}
		fmt.Println("frame", frame, search.Path(closest), err)
	}
	// Output:
	// frame 1 [(1,1) (1,2)] statespace: limit reached
	// frame 2 [(1,1) (2,1) (3,1) (4,1) (4,2)] statespace: limit reached
	// frame 3 [(1,1) (2,1) (3,1) (4,1) (4,2)] statespace: no path
}
