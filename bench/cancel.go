package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
)

// cancelWorkloads time how long a search of an endless space takes to return,
// when it is cancelled after two seconds.
func cancelWorkloads() []workload {
	return []workload{
		cancelled("cancel/bfs", func() search[uint64, int] {
			return bfs.New(bfs.Func(func(n uint64, visit func(uint64)) { visit(2 * n); visit(2*n + 1) }))
		}),
		cancelled("cancel/dijkstra", func() search[uint64, int] {
			return dijkstra.New(dijkstra.Func(func(n uint64, visit func(uint64, int)) { visit(2*n, 1); visit(2*n+1, 2) }))
		}),
	}
}

func cancelled(name string, newSearch func() search[uint64, int]) workload {
	return workload{name: name, sides: []side{{name: "statespace", prepare: func() job {
		ctx, cancel := context.WithCancel(background)
		s, result := newSearch(), make(chan error)
		s.Start(1)
		go func() { result <- s.Run(ctx) }()
		time.Sleep(2 * time.Second)
		return func() func() answer {
			cancel()
			if err := <-result; !errors.Is(err, context.Canceled) {
				check(fmt.Errorf("%s returned %v", name, err))
			}
			return func() answer { return answer{} }
		}
	}}}}
}
