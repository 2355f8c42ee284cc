package grid_test

import (
	"fmt"
	"image"
	"log"
	"math"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
)

// march returns the path that takes the fewest turns, and their number. Points left at the end of a turn are lost.
func march(m *grid.Map, from, to image.Point, points float64) (path []image.Point, turns int, err error) {
	moves := dijkstra.FuncAt(func(p image.Point, spent float64, visit func(image.Point, float64)) {
		left := points - math.Mod(spent, points)
		m.Next(p, func(next image.Point, cost float64) {
			if cost <= left {
				visit(next, spent+cost)
			} else if cost <= points {
				visit(next, spent+left+cost)
			}
		})
	})
	isGoal := func(p image.Point) bool { return p == to }
	path, spent, err := dijkstra.AStar(moves, from, isGoal, func(p image.Point) float64 { return m.Estimate(p, to) })
	return path, int(math.Ceil(spent / points)), err
}

// The top row is the cheaper way, but with 3 points in a turn it would waste one in each of four turns.
func ExampleMap_Next_severalTurns() {
	m, err := grid.Parse(`
		12222
		12121`, grid.Four, func(_ image.Point, r rune) int { return int(r - '0') })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(march(m, image.Pt(0, 0), image.Pt(4, 0), 3))
	// Output: [(0,0) (0,1) (1,1) (2,1) (3,1) (4,1) (4,0)] 3 <nil>
}
