package dfs_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dfs"
)

var errTooMany = errors.New("too many states")

// limited returns a space for one call, which fails if that expands more than so many states.
func limited(space bfs.Space[int], most int) bfs.Space[int] {
	expanded := 0
	return bfs.TryFunc(func(_ context.Context, n int, visit func(int)) error {
		expanded++
		if expanded > most {
			return errTooMany
		}
		space.Next(n, visit)
		return nil
	})
}

// A limit on the states, for a space that may be endless. Package bellmanford can be limited
// in the same way, with the TryFunc of package dijkstra.
func Example_limit() {
	counting := bfs.Func(func(n int, visit func(int)) { visit(n + 1) })
	_, err := dfs.Cycle(context.Background(), limited(counting, 1000), 0)
	fmt.Println(errors.Is(err, errTooMany), err)
	// Output: true statespace: listing the moves from 1000: too many states
}
