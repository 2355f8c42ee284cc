package dijkstra_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

type trail struct{ to, length int }

// shortestWalks returns the lengths of the k shortest walks, which may repeat nodes.
func shortestWalks(trails [][]trail, from, to, k int) (lengths []int, err error) {
	type walk struct{ node, serial int } // the serial number makes each walk a state of its own
	serial := 0
	expanded := make([]int, len(trails))
	search := dijkstra.New(dijkstra.Func(func(w walk, visit func(walk, int)) {
		if expanded[w.node] == k {
			return // k walks to this node were no longer
		}
		expanded[w.node]++
		for _, t := range trails[w.node] {
			serial++
			visit(walk{t.to, serial}, t.length)
		}
	}))
	search.Start(walk{node: from})
	for w, length := range search.All(context.Background()) {
		if w.node == to {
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
