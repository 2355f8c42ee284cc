package dijkstra_test

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/statespace/statespace/dijkstra"
)

// A router answers requests from any number of goroutines. Each request borrows a search, and so reuses its memory.
type router struct{ searches sync.Pool }

// newRouter returns a router for a space whose Next is safe for concurrent use.
func newRouter(space dijkstra.Space[int, int]) *router {
	return &router{sync.Pool{New: func() any { return dijkstra.New(space) }}}
}

func (r *router) route(ctx context.Context, from, to, maxStates int, timeout time.Duration) ([]int, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	search := r.searches.Get().(*dijkstra.Search[int, int])
	defer r.searches.Put(search)
	search.MaxStates = maxStates
	search.Start(from)
	if _, err := search.To(ctx, to); err != nil {
		return nil, err
	}
	return search.Path(to), nil // a new slice, so the next request cannot change it
}

// A service with a deadline and a limit on memory for each request. The space is endless, and no move leads to -1.
func Example_service() {
	r := newRouter(dijkstra.Func(func(n int, visit func(int, int)) {
		visit(n+1, 1)
		visit(n+10, 3)
	}))
	goals := []int{21, 3, -1}
	replies := make([]string, len(goals))
	var requests sync.WaitGroup
	for i, goal := range goals {
		requests.Add(1)
		go func() {
			defer requests.Done()
			replies[i] = fmt.Sprint(r.route(context.Background(), 0, goal, 10_000, time.Minute))
		}()
	}
	requests.Wait()
	for _, reply := range replies {
		fmt.Println(reply)
	}
	// Output:
	// [0 1 11 21] <nil>
	// [0 1 2 3] <nil>
	// [] statespace: limit reached
}
