package grid_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/grid"
)

// A maze from text. The function that gives the costs also notes where the S and the E are.
// A rune that costs does not list is an error.
func Example() {
	const maze = `
		S..#....
		.#.#.##.
		.#...#E.`
	costs := map[rune]int{'.': 1, 'S': 1, 'E': 1, '#': grid.Wall}
	marks := map[rune]image.Point{}
	m, err := grid.Parse(maze, grid.Four, func(p image.Point, r rune) int {
		marks[r] = p
		return costs[r]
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

// A unit is sent to a place that it cannot reach. This is as near as it can get.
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
	fmt.Println(m.Closest(unit, click))
	// Output: (3,1) true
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

// A judge's rows are read exactly, so a space is a cell like any other.
func ExampleFromRows() {
	rows := []string{"S E", "# #"}
	m, err := grid.FromRows(rows, grid.Four, func(_ image.Point, r rune) int {
		if r == '#' {
			return grid.Wall
		}
		return 1
	})
	if err != nil {
		log.Fatal(err)
	}
	_, cost, err := m.Path(context.Background(), image.Pt(0, 0), image.Pt(2, 0))
	fmt.Println(int(cost), err)
	// Output: 2 <nil>
}
