package grid_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
)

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
		highest := 0
		for _, offset := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			if m.Cost(p.Add(offset)) == grid.Wall {
				return grid.Wall
			}
			highest = max(highest, m.Cost(p.Add(offset)))
		}
		return highest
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

// A one-way cell can be left only in the direction of its arrow. That only takes moves away, so
// the map's Estimate is still right.
func ExampleMap_Estimate_oneWay() {
	costs := map[rune]int{'.': 1, '<': 1, '#': grid.Wall}
	arrows := map[image.Point]image.Point{}
	m, err := grid.Parse(`
		.<.
		.#.
		...`, grid.Four, func(p image.Point, r rune) int {
		if r == '<' {
			arrows[p] = image.Pt(-1, 0)
		}
		return costs[r]
	})
	if err != nil {
		log.Fatal(err)
	}
	moves := dijkstra.Func(func(p image.Point, visit func(image.Point, float64)) {
		arrow, isOneWay := arrows[p]
		m.Next(p, func(to image.Point, cost float64) {
			if !isOneWay || to == p.Add(arrow) {
				visit(to, cost)
			}
		})
	})
	for _, ends := range [][2]image.Point{{{2, 0}, {0, 0}}, {{0, 0}, {2, 0}}} {
		isGoal := func(p image.Point) bool { return p == ends[1] }
		fmt.Println(dijkstra.AStar(moves, ends[0], isGoal, func(p image.Point) float64 { return m.Estimate(p, ends[1]) }))
	}
	// Output:
	// [(2,0) (1,0) (0,0)] 2 <nil>
	// [(0,0) (0,1) (0,2) (1,2) (2,2) (2,1) (2,0)] 6 <nil>
}

// Hexagons in axial coordinates are square cells with two of the four diagonals. So leave out the
// other two, on a map whose diagonal moves cost no more than straight ones.
func ExampleMap_Next_hexagons() {
	m, err := grid.New(3, 3, grid.King, func(image.Point) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	hexagons := dijkstra.Func(func(p image.Point, visit func(image.Point, float64)) {
		m.Next(p, func(to image.Point, cost float64) {
			if step := to.Sub(p); step.X != step.Y {
				visit(to, cost)
			}
		})
	})
	for _, ends := range [][2]image.Point{{{0, 2}, {2, 0}}, {{0, 0}, {2, 2}}} {
		_, cost, err := dijkstra.ShortestPath(hexagons, ends[0], func(p image.Point) bool { return p == ends[1] })
		fmt.Println(cost, err)
	}
	// Output:
	// 2 <nil>
	// 4 <nil>
}

// A map that wraps round at its edges. The map's Estimate would be too high here.
func ExampleMap_Cost_wrapping() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, err := grid.Parse(`
		..#..
		..#.#`, grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	torus := dijkstra.Func(func(p image.Point, visit func(image.Point, float64)) {
		for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			if to := p.Add(step).Mod(m.Bounds()); m.Cost(to) != grid.Wall {
				visit(to, float64(m.Cost(to)))
			}
		}
	})
	fmt.Println(dijkstra.ShortestPath(torus, image.Pt(1, 0), func(p image.Point) bool { return p == image.Pt(3, 0) }))
	// Output: [(1,0) (0,0) (4,0) (3,0)] 3 <nil>
}

// The fewest turns, and then the fewest moves. The state is a cell and a heading, and a turn
// costs more than any number of moves could.
func ExampleMap_Neighbors_fewestTurns() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, err := grid.Parse(`
		..##
		...#
		.#..
		.##.
		....`, grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	type robot struct{ at, heading image.Point }
	start, turn := robot{at: image.Pt(0, 0)}, int64(m.Len())
	space := dijkstra.Func(func(r robot, visit func(robot, int64)) {
		m.Neighbors(r.at, func(to image.Point) {
			if next := (robot{to, to.Sub(r.at)}); next.heading == r.heading || r == start {
				visit(next, 1)
			} else {
				visit(next, 1+turn)
			}
		})
	})
	_, cost, err := dijkstra.ShortestPath(space, start, func(r robot) bool { return r.at == image.Pt(3, 2) })
	fmt.Println(cost/turn, "turns in", cost%turn, "moves", err)
	// Output: 2 turns in 9 moves <nil>
}
