package grid_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
)

// A maze from text. The function that gives the costs also notes where the S and the E are.
func Example() {
	const maze = `
S..#....
.#.#.##.
.#...#E.`
	marks := map[rune]image.Point{}
	m, err := grid.Parse(maze, grid.Four, func(p image.Point, r rune) int {
		marks[r] = p
		if r == '#' {
			return grid.Wall
		}
		return 1
	})
	if err != nil {
		log.Fatal(err)
	}
	path, cost, err := m.Path(context.Background(), marks['S'], marks['E'])
	fmt.Println(cost, err)
	fmt.Println(m.Draw(path))
	// Output:
	// 14 <nil>
	// S**#****
	// .#*#*##*
	// .#***#E*
}

// Terrain with costs: the way round the swamp is longer, but cheaper.
func ExampleParse() {
	costs := map[rune]int{'.': 1, '~': 5, '#': grid.Wall}
	m, err := grid.Parse(`
.~~~.
.~#~.
.....`, grid.Eight, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	path, cost, err := m.Path(context.Background(), image.Pt(0, 0), image.Pt(4, 0))
	fmt.Printf("%.2f %v\n%s\n", cost, err, m.Draw(path))
	// Output:
	// 6.83 <nil>
	// S...E
	// *.#.*
	// .***.
}

// A door is a cell that is sometimes a wall.
func ExampleMap_Set() {
	door := image.Pt(2, 0)
	m, err := grid.New(5, 2, grid.Four, func(p image.Point) int {
		if p.X == door.X {
			return grid.Wall
		}
		return 1
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, cost := range []int{1, grid.Wall} {
		m.Set(door, cost)
		fmt.Println(m.Path(context.Background(), image.Pt(0, 0), image.Pt(4, 0)))
	}
	// Output:
	// [(0,0) (1,0) (2,0) (3,0) (4,0)] 4 <nil>
	// [] 0 statespace: no path
}

// A unit is sent to a place that it cannot reach, and walks as near as it can.
func ExampleMap_Closest() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, err := grid.Parse(`
....###
....#.#
....###`, grid.Eight, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	unit, click := image.Pt(0, 1), image.Pt(5, 1)
	goal, _ := m.Closest(unit, click)
	fmt.Println(m.Path(context.Background(), unit, goal))
	// Output: [(0,1) (1,1) (2,1) (3,1)] 3 <nil>
}

// A unit that can walk at any angle needs only the cells at which it turns.
func ExampleMap_Smooth() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, err := grid.Parse(`
.......
...#...
...#...`, grid.Eight, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	from, to := image.Pt(0, 2), image.Pt(6, 2)
	path, _, err := m.Path(context.Background(), from, to)
	fmt.Println(m.Sees(from, to), m.Smooth(path), err)
	// Output: false [(0,2) (3,0) (6,2)] <nil>
}

// A flow field for many units with one goal. One search on Prev, from the goal, gives each
// cell its cost to the goal and its next step.
func ExampleMap_Prev() {
	costs := map[rune]int{'.': 1, '~': 5, '#': grid.Wall}
	m, err := grid.Parse(`
.~.
.#.
...`, grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	field := dijkstra.NewDense(dijkstra.Func(m.Prev), m.Len(), m.Index)
	field.Start(image.Pt(2, 0))
	if err := field.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
	for _, unit := range []image.Point{{1, 0}, {0, 1}} {
		next, _ := field.Parent(unit)
		left, _ := field.Dist(unit)
		fmt.Println(unit, "steps to", next, "with", left, "to go")
	}
	// Output:
	// (1,0) steps to (2,0) with 1 to go
	// (0,1) steps to (0,2) with 5 to go
}

// A unit that is two cells wide and high gets a map of its own. A cell is open there if the
// unit fits with its top left corner on it.
func ExampleNew_wideUnit() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, err := grid.Parse(`
.....
..#..
.....
.....`, grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	wide, err := grid.New(m.Bounds().Dx(), m.Bounds().Dy(), grid.Four, func(p image.Point) int {
		for _, offset := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			if m.Cost(p.Add(offset)) == grid.Wall {
				return grid.Wall
			}
		}
		return 1
	})
	if err != nil {
		log.Fatal(err)
	}
	path, _, err := wide.Path(context.Background(), image.Pt(0, 0), image.Pt(3, 0))
	fmt.Printf("%v\n%s\n", err, m.Draw(path))
	// Output:
	// <nil>
	// S..E.
	// *.#*.
	// ****.
	// .....
}

// A state that is more than a cell. This robot also has a heading, and pays 10 for a turn.
func ExampleMap_Neighbors_heading() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, err := grid.Parse(`
...#
.#..
....`, grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	type robot struct{ at, heading image.Point }
	space := dijkstra.Func(func(r robot, visit func(robot, int)) {
		m.Neighbors(r.at, func(to image.Point) {
			next := robot{to, to.Sub(r.at)}
			if next.heading == r.heading {
				visit(next, 1)
			} else {
				visit(next, 11)
			}
		})
	})
	start := robot{heading: image.Pt(0, 1)}
	path, cost, err := dijkstra.ShortestPath(space, start, func(r robot) bool { return r.at == image.Pt(3, 2) })
	fmt.Println(len(path)-1, "moves for", cost, err)
	// Output: 5 moves for 15 <nil>
}

// The cells that are at most two moves away.
func ExampleMap_Neighbors() {
	m, err := grid.New(9, 9, grid.Four, func(image.Point) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	search := bfs.NewDense(bfs.Func(m.Neighbors), m.Len(), m.Index)
	search.Start(image.Pt(0, 0))
	for p, moves := range search.Within(context.Background(), 2) {
		fmt.Print(p, ":", moves, " ")
	}
	fmt.Println(search.Err())
	// Output: (0,0):0 (1,0):1 (0,1):1 (2,0):2 (1,1):2 (0,2):2 <nil>
}

// A teleport is one more move. Do not use the map's Estimate here: it knows nothing of the
// teleport, so it is too high, and A* would walk the seven cells.
func ExampleMap_Next_teleport() {
	m, err := grid.New(10, 1, grid.Four, func(image.Point) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	start, goal := image.Pt(2, 0), image.Pt(9, 0)
	teleports := map[image.Point]image.Point{{0, 0}: {8, 0}}
	moves := dijkstra.Func(func(p image.Point, visit func(image.Point, float64)) {
		m.Next(p, visit)
		if exit, ok := teleports[p]; ok {
			visit(exit, 1)
		}
	})
	fmt.Println(dijkstra.ShortestPath(moves, start, func(p image.Point) bool { return p == goal }))
	// Output: [(2,0) (1,0) (0,0) (8,0) (9,0)] 4 <nil>
}

// A* to the nearer of two goals. The least of their estimates is an estimate for both.
func ExampleMap_Estimate() {
	m, err := grid.New(100, 100, grid.Eight, func(image.Point) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	a, b := image.Pt(90, 10), image.Pt(30, 30)
	isGoal := func(p image.Point) bool { return p == a || p == b }
	estimate := func(p image.Point) float64 { return min(m.Estimate(p, a), m.Estimate(p, b)) }
	path, cost, err := dijkstra.AStar(m, image.Pt(0, 0), isGoal, estimate)
	fmt.Println(path[len(path)-1], cost == 30*grid.Diagonal, err)
	// Output: (30,30) true <nil>
}
