// Jumps finds a path with package grid.
package main

import (
	"context"
	"fmt"
	"image"

	"github.com/statespace/statespace/grid"
)

func main() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, _ := grid.Parse("....................\n.##################.", grid.Eight, func(_ image.Point, r rune) int { return costs[r] })
	path, cost, err := m.Path(context.Background(), image.Pt(0, 1), image.Pt(19, 1))
	fmt.Println(m.Draw(path), cost, err)
}
