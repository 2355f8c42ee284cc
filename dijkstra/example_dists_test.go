package dijkstra_test

import (
	"context"
	"fmt"
	"log"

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

// A path as the numbers of its edges. Each step of the path took the cheapest edge between its two
// nodes, which is right even with parallel edges and edges that cost nothing.
func ExampleNewInts_edgeNumbers() {
	type edge struct{ to, cost, number int }
	edges := [][]edge{0: {{1, 5, 1}, {1, 2, 2}}, 1: {{0, 0, 3}, {2, 0, 4}}, 2: {{1, 0, 5}}}
	search := dijkstra.NewInts(dijkstra.Func(func(node int, visit func(int, int)) {
		for _, e := range edges[node] {
			visit(e.to, e.cost)
		}
	}), len(edges))
	search.Start(0)
	if _, err := search.To(context.Background(), 2); err != nil {
		log.Fatal(err)
	}
	path := search.Path(2)
	for i, node := range path[1:] {
		var taken *edge
		for _, e := range edges[path[i]] {
			if e.to == node && (taken == nil || e.cost < taken.cost) {
				taken = &e
			}
		}
		fmt.Println("edge", taken.number)
	}
	// Output:
	// edge 2
	// edge 4
}
