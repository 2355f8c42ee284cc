package dijkstra_test

import (
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

// The least cost from node 0 to every node. Nothing leads to node 3.
func ExampleDists() {
	type edge struct{ to, cost int }
	edges := [][]edge{0: {{1, 4}, {2, 1}}, 2: {{1, 2}}, 3: {{0, 1}}}
	next := func(node int, visit func(int, int)) {
		for _, e := range edges[node] {
			visit(e.to, e.cost)
		}
	}
	fmt.Println(dijkstra.Dists(next, len(edges), 0))
	// Output: [0 3 1 -1] <nil>
}
