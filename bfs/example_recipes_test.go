package bfs_test

import (
	"fmt"
	"image"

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
	space := bfs.ActionFunc(func(p image.Point, visit func(image.Point, byte)) {
		for i, to := range []image.Point{{p.X, p.Y + 1}, {p.X - 1, p.Y}, {p.X + 1, p.Y}, {p.X, p.Y - 1}} {
			if maze[to.Y][to.X] != '#' {
				visit(to, "DLRU"[i])
			}
		}
	})
	path, err := bfs.ShortestPath(space, image.Pt(1, 1), image.Pt(3, 3).Eq)
	fmt.Println(string(space.Actions(path)), err)
	// Output: DRDR <nil>
}
