package dijkstra_test

import (
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

// A cart pays for each cell that it enters. It cannot reverse, and must turn within three cells.
// So its heading belongs in the state, and a move is a straight run and then a turn.
func Example_cart() {
	field := []string{
		"111111",
		"999591",
		"999221",
	}
	type cart struct{ x, y, dx, dy int }
	space := dijkstra.Func(func(c cart, visit func(cart, int)) {
		x, y, cost := c.x, c.y, 0
		for range 3 {
			x, y = x+c.dx, y+c.dy
			if y < 0 || y >= len(field) || x < 0 || x >= len(field[y]) {
				return
			}
			cost += int(field[y][x] - '0')
			visit(cart{x, y, c.dy, -c.dx}, cost)
			visit(cart{x, y, -c.dy, c.dx}, cost)
		}
	})
	path, cost, err := dijkstra.ShortestPath(space, cart{dx: 1}, func(c cart) bool { return c.x == 5 && c.y == 2 })
	fmt.Println(cost, err)
	for _, c := range path {
		fmt.Printf("(%d,%d)", c.x, c.y)
	}
	// Output:
	// 13 <nil>
	// (0,0)(3,0)(3,2)(5,2)
}
