package grid_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/statespace/statespace/grid"
)

// A wideUnit covers a rectangle of cells. Its position is the top left one.
type wideUnit struct{ size image.Point }

// worst turns the cost of a cell into that of a position: the highest under the unit, or Wall.
func (u wideUnit) worst(cost func(image.Point) int) func(image.Point) int {
	return func(p image.Point) (highest int) {
		for i := range u.size.X * u.size.Y {
			c := cost(p.Add(image.Pt(i%u.size.X, i/u.size.X)))
			if c == grid.Wall {
				return grid.Wall
			}
			highest = max(highest, c)
		}
		return highest
	}
}

// mapOf returns the map of the positions at which the unit fits. Make it once for each size.
func (u wideUnit) mapOf(m *grid.Map, moves grid.Moves) (*grid.Map, error) {
	return grid.New(m.Bounds().Dx(), m.Bounds().Dy(), moves, u.worst(m.Cost))
}

// walkUpTo finds a path on that map until any cell of the unit is beside a target.
func (u wideUnit) walkUpTo(ctx context.Context, wide *grid.Map, from, target image.Point, penalty func(image.Point) int) ([]image.Point, float64, error) {
	var covering []image.Point // the positions at which the unit would stand on the target
	for i := range u.size.X * u.size.Y {
		covering = append(covering, target.Sub(image.Pt(i%u.size.X, i/u.size.X)))
	}
	s := grid.NewSearch(wide)
	s.Beside, s.Penalty = true, u.worst(penalty)
	s.Start(from, covering...)
	return s.Path(ctx)
}

// A unit that is two cells wide and high walks up to each of two walls. An enemy blocks the way to the left one.
func ExampleNew_wideUnit() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, err := grid.Parse(`
		#........#
		..........`, grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	ogre := wideUnit{image.Pt(2, 2)}
	wide, err := ogre.mapOf(m, grid.Four)
	if err != nil {
		log.Fatal(err)
	}
	enemies := map[image.Point]int{{2, 1}: grid.Wall}
	for _, wall := range []image.Point{{9, 0}, {0, 0}} {
		fmt.Println(ogre.walkUpTo(context.Background(), wide, image.Pt(4, 0), wall, func(p image.Point) int { return enemies[p] }))
	}
	// Output:
	// [(4,0) (5,0) (6,0) (7,0)] 3 <nil>
	// [] 0 statespace: no path
}
