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
func limited(next func(context.Context, int, func(int)) error, most int) bfs.Space[int] {
	expanded := 0
	return bfs.TryFunc(func(ctx context.Context, n int, visit func(int)) error {
		expanded++
		if expanded > most {
			return errTooMany
		}
		return next(ctx, n, visit)
	})
}

// A limit on the states, for a space that may be endless. Package bellmanford can be limited
// in the same way, with the TryFunc of package dijkstra.
func Example_limit() {
	counting := func(_ context.Context, n int, visit func(int)) error {
		visit(n + 1)
		return nil
	}
	_, err := dfs.Cycle(context.Background(), limited(counting, 1000), 0)
	fmt.Println(errors.Is(err, errTooMany), err)
	// Output: true statespace: listing the moves from 1000: too many states
}
