package dijkstra_test

import (
	"context"
	"fmt"
	"math"

	"github.com/statespace/statespace/dijkstra"
)

// A pose is where a car stands, and its heading in sixteenths of a turn.
type pose struct {
	x, y    float64
	heading int
}

// park returns a way to within a metre of a point, for a car that cannot turn sharply, and its length.
func park(start pose, x, y float64, isFree func(pose) bool) ([]pose, float64, error) {
	const step = 1.5 // enough to leave a cell
	space := dijkstra.Func(func(p pose, visit func(pose, float64)) {
		for steer := -1; steer <= 1; steer++ {
			heading := (p.heading + steer) & 15
			dy, dx := math.Sincos(float64(heading) * math.Pi / 8)
			if to := (pose{p.x + step*dx, p.y + step*dy, heading}); isFree(to) {
				visit(to, step)
			}
		}
	})
	search := dijkstra.NewKeyed(space, func(p pose) [3]int { return [3]int{int(math.Floor(p.x)), int(math.Floor(p.y)), p.heading} })
	search.Estimate = func(p pose) float64 { return math.Hypot(p.x-x, p.y-y) - 1 }
	search.Start(start)
	end, length, err := search.Find(context.Background(), func(p pose) bool { return search.Estimate(p) <= 0 })
	if err != nil {
		return nil, 0, err
	}
	return search.Path(end), length, nil
}

// Hybrid A*: the poses are exact, and the key rounds each to a cell. The car can drive the path, though it may
// not be the shortest.
func ExampleNewKeyed_hybridAStar() {
	clearOfTheTree := func(p pose) bool { return math.Hypot(p.x-5, p.y) > 2 }
	path, length, err := park(pose{0.1, 0.1, 0}, 10, 0, clearOfTheTree)
	for _, p := range path {
		fmt.Printf("(%.1f,%.1f)", p.x, p.y)
	}
	fmt.Println("", length, err)
	// Output: (0.1,0.1)(1.5,-0.5)(2.5,-1.5)(3.9,-2.1)(5.4,-2.1)(6.9,-2.1)(8.3,-1.5)(9.4,-0.5) 10.5 <nil>
}
