package dijkstra_test

import (
	"context"
	"fmt"
	"slices"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dfs"
	"github.com/statespace/statespace/dijkstra"
)

const modulus = 1_000_000_007

// countPaths returns the number of paths from a start to each state of a space. The error is
// dfs.ErrCycle if there are endlessly many.
func countPaths(next func(int, func(int)), size, start int) ([]int, error) {
	order, err := dfs.Order(context.Background(), bfs.Func(next), start)
	if err != nil {
		return nil, err
	}
	counts := make([]int, size)
	counts[start] = 1
	for _, from := range slices.Backward(order) { // each state comes before those that it leads to
		next(from, func(to int) { counts[to] = (counts[to] + counts[from]) % modulus })
	}
	return counts, nil
}

// countShortest returns the number of cheapest paths to each state. They are the paths whose
// moves each cost just the difference of the distances.
func countShortest(next func(int, func(int, int)), size, start int) ([]int, error) {
	dists, err := dijkstra.Dists(next, size, start)
	if err != nil {
		return nil, err
	}
	return countPaths(func(from int, visit func(int)) {
		next(from, func(to, cost int) {
			if cost == dists[to]-dists[from] {
				visit(to)
			}
		})
	}, size, start)
}

// The number of all paths in a graph with no cycle, and the number of cheapest paths to every state.
func ExampleDists_countPaths() {
	const stairs = 7
	climb := func(stair int, visit func(to, cost int)) {
		for to := stair + 1; to <= stair+2 && to < stairs; to++ {
			visit(to, 1)
		}
	}
	anyClimb := func(stair int, visit func(int)) { climb(stair, func(to, _ int) { visit(to) }) }
	fmt.Println(countPaths(anyClimb, stairs, 0))
	fmt.Println(countShortest(climb, stairs, 0))
	// Output:
	// [1 1 2 3 5 8 13] <nil>
	// [1 1 1 2 1 3 1] <nil>
}
