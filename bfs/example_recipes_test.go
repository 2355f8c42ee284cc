package bfs_test

import (
	"fmt"

	"github.com/statespace/statespace/bfs"
)

// Among the shortest ways through a maze, the one whose letters come first in a
// dictionary. The search keeps the first way that it finds to each state, so it is
// enough to visit the moves in alphabetical order.
func Example_lexicographicPath() {
	maze := []string{
		"#####",
		"#...#",
		"#...#",
		"##..#",
		"#####",
	}
	type cell struct{ x, y int }
	space := bfs.ActionFunc(func(c cell, visit func(cell, byte)) {
		for i, to := range []cell{{c.x, c.y + 1}, {c.x - 1, c.y}, {c.x + 1, c.y}, {c.x, c.y - 1}} {
			if maze[to.y][to.x] != '#' {
				visit(to, "DLRU"[i])
			}
		}
	})
	path, err := bfs.ShortestPath(space, cell{1, 1}, func(c cell) bool { return c == cell{3, 3} })
	fmt.Println(string(space.Actions(path)), err)
	// Output: DRDR <nil>
}
