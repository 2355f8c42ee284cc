package dijkstra_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

// pathTo returns a cheapest path, or nil. It expands no state after the goal.
func pathTo(next func(int, func(int, int)), size, start, goal int) ([]int, error) {
	isDone := false
	tree, err := dijkstra.NewTree(func(from int, visit func(int, int)) {
		isDone = isDone || from == goal
		if !isDone {
			next(from, visit)
		}
	}, size, start)
	return tree.Path(goal), err
}

// To make NewTree or Dists stop at a goal, visit no more moves once the goal has come up.
// The results then hold only for the states that cost less than the goal, and for the goal itself.
func ExampleNewTree_stopAtGoal() {
	const size = 100_000
	calls := 0
	path, err := pathTo(func(n int, visit func(int, int)) {
		calls++
		visit((n+1)%size, 2)
		visit(n*3%size, 3)
	}, size, 1, 10)
	fmt.Println(path, err, calls < 20)
	// Output: [1 3 9 10] <nil> true
}

// pathsUpTo returns the paths that repeat no state and cost at most limit, cheapest first.
func pathsUpTo(ctx context.Context, next func(context.Context, int, func(int, int)) error, start, goal, limit int) (paths [][]int, err error) {
	isNear := map[int]bool{}
	near := dijkstra.New(dijkstra.TryFunc(next))
	near.Start(start)
	for state := range near.Within(ctx, limit) {
		isNear[state] = true
	}
	if err := near.Err(); err != nil {
		return nil, err
	}
	search := dijkstra.New(dijkstra.TryFunc(func(ctx context.Context, from int, visit func(int, int)) error {
		return next(ctx, from, func(to, cost int) {
			if isNear[to] {
				visit(to, cost)
			}
		})
	}))
	search.Start(start)
	for path, cost := range search.SimplePaths(ctx, func(state int) bool { return state == goal }) {
		if cost > limit {
			break
		}
		paths = append(paths, path)
	}
	return paths, search.Err()
}

// All simple paths up to a cost. Breaking out of the loop is not enough: to find that the next path costs too
// much, SimplePaths may search far, and here for ever. So first cut the space down to the states within the limit.
func ExampleSearch_SimplePaths_upToACost() {
	next := func(_ context.Context, n int, visit func(int, int)) error {
		visit(n+1, 2)
		visit(n+2, 3)
		return nil
	}
	fmt.Println(pathsUpTo(context.Background(), next, 0, 3, 100))
	// Output: [[0 1 3] [0 2 3] [0 1 2 3]] <nil>
}
