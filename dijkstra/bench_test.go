package dijkstra_test

import (
	"image"
	"testing"
	"time"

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

// BenchmarkActionFunc reports the time of a search on an ActionFunc as a multiple of that on a Func.
func BenchmarkActionFunc(b *testing.B) {
	const n = 150
	steps := []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	plain := dijkstra.Func(func(p image.Point, visit func(image.Point, int)) {
		for _, step := range steps {
			if to := p.Add(step); to.In(image.Rect(0, 0, n, n)) {
				visit(to, 1+to.X*to.Y%9)
			}
		}
	})
	named := dijkstra.ActionFunc(func(p image.Point, visit func(image.Point, int, int)) {
		for direction, step := range steps {
			if to := p.Add(step); to.In(image.Rect(0, 0, n, n)) {
				visit(to, 1+to.X*to.Y%9, direction)
			}
		}
	})
	var elapsed [2]time.Duration
	for range b.N {
		for i, space := range []dijkstra.Space[image.Point, int]{plain, named} {
			begin := time.Now()
			dijkstra.ShortestPath(space, image.Point{}, image.Pt(n-1, n-1).Eq)
			elapsed[i] += time.Since(begin)
		}
	}
	b.ReportMetric(elapsed[1].Seconds()/elapsed[0].Seconds(), "×Func")
}
