package dijkstra_test

import (
	"image"
	"testing"

	"github.com/statespace/statespace/dijkstra"
)

func BenchmarkTo(b *testing.B) {
	const n = 200
	for _, c := range []struct {
		name     string
		search   *dijkstra.Search[image.Point, int]
		estimate func(image.Point) int
	}{
		{"hashed", dijkstra.New(weightedGrid(n)), nil},
		{"dense", dijkstra.NewDense(weightedGrid(n), n*n, func(c image.Point) int { return c.Y*n + c.X }), nil},
		{"AStar", dijkstra.New(weightedGrid(n)), func(c image.Point) int { return 2*(n-1) - c.X - c.Y }},
	} {
		b.Run(c.name, func(b *testing.B) {
			c.search.Estimate = c.estimate
			for range b.N {
				c.search.Start(image.Point{})
				c.search.To(background, image.Pt(n-1, n-1))
			}
		})
	}
}
