package dijkstra_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

// Trains that leave at multiples of their period. The cost is the time of arrival.
func ExampleFuncAt() {
	type line struct {
		to            string
		period, takes int
	}
	lines := map[string][]line{
		"A": {{"B", 5, 2}, {"C", 1, 14}},
		"B": {{"C", 10, 3}},
	}
	trains := dijkstra.FuncAt(func(station string, now int, visit func(string, int)) {
		for _, l := range lines[station] {
			leaves := (now + l.period - 1) / l.period * l.period
			visit(l.to, leaves+l.takes)
		}
	})
	fmt.Println(dijkstra.ShortestPath(trains, "A", func(station string) bool { return station == "C" }))
	// Output: [A B C] 13 <nil>
}

// The route whose steepest step is least. The cost is the worst step so far.
func ExampleFuncAt_bottleneck() {
	heights := [3][3]int{
		{1, 2, 2},
		{3, 8, 2},
		{5, 3, 5},
	}
	type cell struct{ x, y int }
	hills := dijkstra.FuncAt(func(c cell, worst int, visit func(cell, int)) {
		for _, to := range []cell{{c.x, c.y + 1}, {c.x + 1, c.y}, {c.x, c.y - 1}, {c.x - 1, c.y}} {
			if min(to.x, to.y) >= 0 && max(to.x, to.y) < 3 {
				rise := heights[to.y][to.x] - heights[c.y][c.x]
				visit(to, max(worst, rise, -rise))
			}
		}
	})
	fmt.Println(dijkstra.ShortestPath(hills, cell{0, 0}, func(c cell) bool { return c == cell{2, 2} }))
	// Output: [{0 0} {0 1} {0 2} {1 2} {2 2}] 2 <nil>
}

// The fewest and the most flights among the cheapest routes.
func ExamplePaths_Moves() {
	type flight struct{ to, price int }
	flights := map[int][]flight{
		1: {{4, 5}, {2, 1}, {3, 2}},
		2: {{3, 1}, {4, 5}},
		3: {{4, 3}},
	}
	search := dijkstra.New(dijkstra.Func(func(city int, visit func(int, int)) {
		for _, f := range flights[city] {
			visit(f.to, f.price)
		}
	}))
	search.Start(1)
	paths, err := search.AllShortest(context.Background(), func(city int) bool { return city == 4 })
	if err != nil {
		fmt.Println(err)
		return
	}
	fewest, most := map[int]int{1: 0}, map[int]int{1: 0}
	for from, to := range paths.Moves() {
		if old, ok := fewest[to]; !ok || fewest[from]+1 < old {
			fewest[to] = fewest[from] + 1
		}
		most[to] = max(most[to], most[from]+1)
	}
	fmt.Println("price", paths.Dist(), "in", fewest[4], "to", most[4], "flights")
	// Output: price 5 in 1 to 3 flights
}

// Weighted A* out of a U-shaped wall. An estimate ten times too high finds many
// cheaper routes to cells that it has left, and NoReopen ignores them.
func ExampleSearch_weighted() {
	type cell struct{ x, y int }
	goal := cell{40, 0}
	isWall := func(c cell) bool {
		return c.x == 20 && -20 <= c.y && c.y <= 20 || (c.y == 20 || c.y == -20) && -20 <= c.x && c.x <= 20
	}
	search := dijkstra.New(dijkstra.Func(func(c cell, visit func(cell, int)) {
		for _, d := range []cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			if to := (cell{c.x + d.x, c.y + d.y}); !isWall(to) {
				visit(to, 10+4*d.x*d.x*d.y*d.y) // 14 for a diagonal
			}
		}
	}))
	const weight = 10
	search.Estimate = func(c cell) int {
		dx, dy := max(c.x-goal.x, goal.x-c.x), max(c.y-goal.y, goal.y-c.y)
		return weight * (10*max(dx, dy) + 4*min(dx, dy))
	}
	for _, search.NoReopen = range []bool{false, true} {
		search.Start(cell{})
		cost, err := search.To(context.Background(), goal)
		fmt.Println(cost, err, "after", search.Stats().Expanded, "expansions")
	}
	// Output:
	// 994 <nil> after 3511 expansions
	// 994 <nil> after 1801 expansions
}

// The cells that a unit can reach with four movement points.
func ExampleSearch_Within() {
	terrain := "3121151" // what it costs to enter each cell of a row
	search := dijkstra.NewInts(dijkstra.Func(func(x int, visit func(int, int)) {
		for _, to := range []int{x - 1, x + 1} {
			if 0 <= to && to < len(terrain) {
				visit(to, int(terrain[to]-'0'))
			}
		}
	}), len(terrain))
	search.Start(3)
	for x, points := range search.Within(context.Background(), 4) {
		fmt.Print(x, ":", points, " ")
	}
	fmt.Println(search.Err())
	// Output: 3:0 4:1 2:2 1:3 <nil>
}
