package dijkstra_test

import (
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

// A cart pays for each cell that it enters. It cannot reverse, and must turn
// within three cells, so its heading and its run belong in the state.
func Example_cart() {
	field := []string{
		"111111",
		"999591",
		"999221",
	}
	type cart struct{ x, y, dx, dy, run int }
	space := dijkstra.Func(func(c cart, visit func(cart, int)) {
		drive := func(dx, dy, run int) {
			if x, y := c.x+dx, c.y+dy; run <= 3 && 0 <= y && y < len(field) && 0 <= x && x < len(field[y]) {
				visit(cart{x, y, dx, dy, run}, int(field[y][x]-'0'))
			}
		}
		drive(c.dx, c.dy, c.run+1)
		drive(c.dy, -c.dx, 1)
		drive(-c.dy, c.dx, 1)
	})
	path, cost, err := dijkstra.ShortestPath(space, cart{dx: 1}, func(c cart) bool { return c.x == 5 && c.y == 2 })
	fmt.Println(cost, err)
	for _, c := range path {
		fmt.Printf("(%d,%d)", c.x, c.y)
	}
	// Output:
	// 13 <nil>
	// (0,0)(1,0)(2,0)(3,0)(3,1)(3,2)(4,2)(5,2)
}
