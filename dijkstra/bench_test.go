package dijkstra_test

import (
	"testing"

	"github.com/statespace/statespace/dijkstra"
)

func BenchmarkTo(b *testing.B) {
	const n = 200
	for _, c := range []struct {
		name     string
		search   *dijkstra.Search[cell, int]
		estimate func(cell) int
	}{
		{"hashed", dijkstra.New(weightedGrid(n)), nil},
		{"dense", dijkstra.NewDense(weightedGrid(n), n*n, func(c cell) int { return c.y*n + c.x }), nil},
		{"AStar", dijkstra.New(weightedGrid(n)), func(c cell) int { return 2*(n-1) - c.x - c.y }},
	} {
		b.Run(c.name, func(b *testing.B) {
			c.search.Estimate = c.estimate
			for range b.N {
				c.search.Start(cell{})
				c.search.To(background, cell{n - 1, n - 1})
			}
		})
	}
}
