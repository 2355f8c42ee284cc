package dijkstra_test

import (
	"context"
	"fmt"
	"image"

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
	hills := dijkstra.FuncAt(func(c image.Point, worst int, visit func(image.Point, int)) {
		for _, to := range []image.Point{{c.X, c.Y + 1}, {c.X + 1, c.Y}, {c.X, c.Y - 1}, {c.X - 1, c.Y}} {
			if min(to.X, to.Y) >= 0 && max(to.X, to.Y) < 3 {
				rise := heights[to.Y][to.X] - heights[c.Y][c.X]
				visit(to, max(worst, rise, -rise))
			}
		}
	})
	fmt.Println(dijkstra.ShortestPath(hills, image.Pt(0, 0), func(c image.Point) bool { return c == image.Pt(2, 2) }))
	// Output: [(0,0) (0,1) (0,2) (1,2) (2,2)] 2 <nil>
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
	goal := image.Pt(40, 0)
	isWall := func(c image.Point) bool {
		return c.X == 20 && -20 <= c.Y && c.Y <= 20 || (c.Y == 20 || c.Y == -20) && -20 <= c.X && c.X <= 20
	}
	search := dijkstra.New(dijkstra.Func(func(c image.Point, visit func(image.Point, int)) {
		for _, d := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			if to := c.Add(d); !isWall(to) {
				visit(to, 10+4*d.X*d.X*d.Y*d.Y) // 14 for a diagonal
			}
		}
	}))
	const weight = 10
	search.Estimate = func(c image.Point) int {
		dx, dy := max(c.X-goal.X, goal.X-c.X), max(c.Y-goal.Y, goal.Y-c.Y)
		return weight * (10*max(dx, dy) + 4*min(dx, dy))
	}
	for _, search.NoReopen = range []bool{false, true} {
		search.Start(image.Point{})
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
