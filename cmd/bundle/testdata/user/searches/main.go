// Searches uses each package and each kind of space.
package main

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/beam"
	"github.com/statespace/statespace/bellmanford"
	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dfs"
	"github.com/statespace/statespace/dijkstra"
)

func main() {
	ctx := context.Background()
	isFive := func(n int) bool { return n == 5 }
	ring := dijkstra.TryFunc(func(_ context.Context, n int, visit func(int, int)) error {
		visit((n+1)%7, 2)
		visit((n+3)%7, 5)
		return nil
	})
	tree, err := bellmanford.Run(ctx, ring, 0)
	fmt.Println(tree.Path(5), err)

	b := beam.New(ring)
	b.Width = 2
	fmt.Println(b.Find(ctx, 0, isFive))

	s := dijkstra.NewInts(ring, 7)
	s.Start(0)
	for path, cost := range s.SimplePaths(ctx, isFive) {
		fmt.Println(path, cost)
	}
	paths, err := s.AllShortest(ctx, isFive)
	for from, to := range paths.Moves() {
		fmt.Println(from, to, err)
	}

	doubling := dijkstra.FuncAt(func(n, at int, visit func(int, int)) { visit(n+1, 2*at+1) })
	fmt.Println(dijkstra.ShortestPath(doubling, 0, isFive))
	fmt.Println(dfs.Order(ctx, bfs.Func(func(n int, visit func(int)) { visit(n * 2 % 7) }), 1))
}
