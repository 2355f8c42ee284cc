package grid_test

import (
	"fmt"
	"image"
	"log"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
)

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

// hexPath returns a cheapest path over hexagons in axial coordinates, on a map with the moves King.
// Those are square cells with only two of the four diagonals.
func hexPath(m *grid.Map, from, to image.Point) ([]image.Point, float64, error) {
	hexagons := dijkstra.Func(func(p image.Point, visit func(image.Point, float64)) {
		m.Next(p, func(to image.Point, cost float64) {
			if step := to.Sub(p); step.X != step.Y {
				visit(to, cost)
			}
		})
	})
	return dijkstra.AStar(hexagons, from, func(p image.Point) bool { return p == to }, hexEstimate(m, to))
}

// hexEstimate adds the third axis of hexagons, x+y, to the two that the map measures.
func hexEstimate(m *grid.Map, to image.Point) func(image.Point) float64 {
	return func(p image.Point) float64 {
		return max(m.Estimate(p, to), m.Estimate(image.Pt(p.X+p.Y, 0), image.Pt(to.X+to.Y, 0)))
	}
}

func ExampleMap_Next_hexagons() {
	m, err := grid.New(3, 3, grid.King, func(image.Point) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	for _, ends := range [][2]image.Point{{{0, 2}, {2, 0}}, {{0, 0}, {2, 2}}} {
		_, cost, err := hexPath(m, ends[0], ends[1])
		fmt.Println(cost, err)
	}
	// Output:
	// 2 <nil>
	// 4 <nil>
}

// A spot is a cell on one of several layers, such as floors.
type spot struct {
	layer int
	at    image.Point
}

// building returns the moves on some floors, and up and down their stairs. Each flight is given once.
func building(floors []*grid.Map, flights [][2]spot, flightCost float64) dijkstra.Space[spot, float64] {
	otherEnds := map[spot][]spot{}
	for _, ends := range flights {
		otherEnds[ends[0]] = append(otherEnds[ends[0]], ends[1])
		otherEnds[ends[1]] = append(otherEnds[ends[1]], ends[0])
	}
	return dijkstra.Func(func(s spot, visit func(spot, float64)) {
		floors[s.layer].Next(s.at, func(to image.Point, cost float64) { visit(spot{s.layer, to}, cost) })
		for _, end := range otherEnds[s] {
			if floors[end.layer].Cost(end.at) != grid.Wall {
				visit(end, flightCost)
			}
		}
	})
}

// Floors that are joined by stairs. The way round a wall may lead over another floor.
func ExampleMap_Next_floors() {
	var floors []*grid.Map
	for _, text := range []string{".#.", "..."} {
		m, err := grid.Parse(text, grid.Four, func(_ image.Point, r rune) int { return map[rune]int{'.': 1, '#': grid.Wall}[r] })
		if err != nil {
			log.Fatal(err)
		}
		floors = append(floors, m)
	}
	west, east := image.Pt(0, 0), image.Pt(2, 0)
	space := building(floors, [][2]spot{{{0, west}, {1, west}}, {{0, east}, {1, east}}}, 3)
	path, cost, err := dijkstra.ShortestPath(space, spot{0, west}, func(s spot) bool { return s == spot{0, east} })
	fmt.Println(len(path)-1, "moves for", cost, err)
	// Output: 4 moves for 8 <nil>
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

// The fewest turns, and then the fewest moves. There is a layer for each heading, and a turn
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
	start, turn := spot{at: image.Pt(0, 0)}, float64(m.Len())
	space := dijkstra.Func(func(s spot, visit func(spot, float64)) {
		m.Neighbors(s.at, func(to image.Point) {
			if heading := m.Index(to) - m.Index(s.at); heading == s.layer || s == start {
				visit(spot{heading, to}, 1)
			} else {
				visit(spot{heading, to}, 1+turn)
			}
		})
	})
	_, cost, err := dijkstra.ShortestPath(space, start, func(s spot) bool { return s.at == image.Pt(3, 2) })
	fmt.Println(int(cost/turn), "turns in", int(cost)%m.Len(), "moves", err)
	// Output: 2 turns in 9 moves <nil>
}
