// Options uses each feature that a bundle can leave out.
package main

import (
	"context"
	"fmt"
	"image"

	"github.com/statespace/statespace/beam"
	"github.com/statespace/statespace/bellmanford"
	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
)

var ctx = context.Background()

func isThree(n int) bool { return n == 3 }

func main() {
	floats()
	keys()
	actions()
	cells()
}

func floats() {
	tenths := dijkstra.Func(func(n int, visit func(int, float64)) {
		visit((n+1)%4, []float64{0.1, 0.2, 0, -0.3}[n])
		if n == 0 {
			visit(2, 0.3)
		}
	})
	tree, _ := bellmanford.Run(ctx, tenths, 0)
	fmt.Println(tree.Cycle())

	b := beam.New(tenths)
	b.Width = 2
	fmt.Println(b.Best(ctx, 0, isThree))

	s := dijkstra.New(dijkstra.Func(func(n int, visit func(int, float64)) {
		if n < 3 {
			tenths.Next(n, visit)
		}
	}))
	s.Estimate = func(int) float64 { return 0 }
	s.Start(0)
	paths, _ := s.AllShortest(ctx, isThree)
	fmt.Println(paths.CountMod(9))
}

func keys() {
	s := bfs.NewKeyed(bfs.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n - 1)
	}), func(n int) int { return max(n, -n) })
	s.Workers = 2
	s.Start(0)
	paths, _ := s.AllShortest(ctx, func(n int) bool { return n*n == 9 })
	for path := range paths.All() {
		fmt.Println(path)
	}
}

func actions() {
	steps := bfs.ActionFunc(func(n int, visit func(int, string)) { visit(n+1, "add") })
	path, _ := bfs.ShortestPath(steps, 0, isThree)
	roads := dijkstra.ActionFunc(func(n int, visit func(int, float64, string)) { visit(n+1, 0.5, "drive") })
	route, _, _ := dijkstra.ShortestPath(dijkstra.Prune(roads, func(n int) int { return n }, func(_, _ int) bool { return true }), 0, isThree)
	fmt.Println(steps.Actions(path), roads.Actions(route))
}

func cells() {
	m, _ := grid.New(9, 4, grid.Eight, func(image.Point) int { return 1 })
	fmt.Println(m.Prepare(ctx))
	s := grid.NewSearch(m)
	s.Beside, s.OrClosest, s.Straight = true, true, true
	s.CanEnd = func(p image.Point) bool { return p.X < 7 }
	s.Start(image.Pt(0, 0), image.Pt(8, 3))
	path, cost, err := s.Path(ctx)
	fmt.Println(path, s.Smooth(path), cost, err)

	f := grid.NewField(m)
	f.MaxCost = 1
	f.From(image.Pt(0, 0))
	fmt.Println(f.Run(ctx))
	for p, cost := range f.Cells() {
		fmt.Println(p, cost)
	}
}
