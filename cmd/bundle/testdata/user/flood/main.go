// Flood only parses a map and runs bfs on it.
package main

import (
	"fmt"
	"image"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/grid"
)

func main() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, _ := grid.Parse("....................\n.##################.", grid.Eight, func(_ image.Point, r rune) int { return costs[r] })
	fmt.Println(bfs.ShortestPath(bfs.Func(m.Neighbors), image.Pt(0, 1), func(p image.Point) bool { return p.X == 3 }))
}
