package dijkstra_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

type trail struct{ to, length int }

// shortestWalks returns the lengths of the k shortest walks, which may repeat nodes.
func shortestWalks(trails [][]trail, from, to, k int) (lengths []int, err error) {
	ends := []int{from} // each walk has a number, which is its state, and this is its last node
	expanded := make([]int, len(trails))
	search := dijkstra.New(dijkstra.Func(func(walk int, visit func(int, int)) {
		node := ends[walk]
		if expanded[node] == k {
			return // k walks to this node were no longer
		}
		expanded[node]++
		for _, t := range trails[node] {
			ends = append(ends, t.to)
			visit(len(ends)-1, t.length)
		}
	}))
	search.Start(0)
	for walk, length := range search.All(context.Background()) {
		if ends[walk] == to {
			lengths = append(lengths, length)
		}
		if len(lengths) == k {
			break
		}
	}
	return lengths, search.Err()
}

// The k shortest walks. Unlike the paths of SimplePaths, they may go round cycles.
func Example_shortestWalks() {
	trails := [][]trail{
		0: {{to: 1, length: 1}, {to: 2, length: 6}},
		1: {{to: 0, length: 1}, {to: 2, length: 2}},
		2: {},
	}
	fmt.Println(shortestWalks(trails, 0, 2, 4))
	// Output: [3 5 6 7] <nil>
}
