package dijkstra_test

import (
	"fmt"
	"log"

	"github.com/statespace/statespace/dijkstra"
)

// The cheapest path from node 1 to node 3. Nothing leads to node 0.
func ExampleNewTree() {
	type edge struct{ to, cost int }
	edges := [][]edge{0: {{3, 3}}, 1: {{2, 1}}, 2: {{3, 1}}, 3: nil}
	next := func(node int, visit func(int, int)) {
		for _, e := range edges[node] {
			visit(e.to, e.cost)
		}
	}
	tree, err := dijkstra.NewTree(next, len(edges), 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tree.Dists[3], tree.Path(3), tree.Path(0) == nil)
	// Output: 2 [1 2 3] true
}

// The edges of a shortest-path tree, by their numbers. There are parallel edges, edges that cost
// nothing, and a node that cannot be reached.
func ExampleNewTree_edges() {
	type edge struct{ to, cost, number int }
	edges := [][]edge{0: {{1, 5, 1}, {1, 2, 2}}, 1: {{0, 0, 3}, {2, 0, 4}}, 2: {{1, 0, 5}}, 3: {{1, 3, 6}}}
	next := func(node int, visit func(int, int)) {
		for _, e := range edges[node] {
			visit(e.to, e.cost)
		}
	}
	tree, err := dijkstra.NewTree(next, len(edges), 0)
	if err != nil {
		log.Fatal(err)
	}
	edgeInto := make([]int, len(edges)) // 0 for none
	for from := range edges {
		for _, e := range edges[from] {
			if tree.Parents[e.to] == from && tree.Dists[from]+e.cost == tree.Dists[e.to] {
				edgeInto[e.to] = e.number
			}
		}
	}
	fmt.Println(edgeInto)
	// Output: [0 2 4 0]
}

// A layered graph: up to two flights are free. Each layer is a copy of the graph, for a number of
// coupons that have been used.
func ExampleDists_layers() {
	type edge struct{ to, cost int }
	edges := [][]edge{0: {{1, 4}, {3, 30}}, 1: {{2, 9}}, 2: {{4, 7}}, 3: nil, 4: nil}
	n, coupons := len(edges), 2

	next := func(state int, visit func(int, int)) {
		used, node := state/n, state%n
		for _, e := range edges[node] {
			visit(used*n+e.to, e.cost)
			if used < coupons {
				visit((used+1)*n+e.to, 0)
			}
		}
		if used < coupons {
			visit((used+1)*n+node, 0) // a coupon may go unused
		}
	}
	dists, err := dijkstra.Dists(next, (coupons+1)*n, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(dists[coupons*n:])
	// Output: [0 0 0 0 4]
}

// Starts with different costs: each town can buy at its own price, or fetch from another town.
func ExampleDists_startCosts() {
	type edge struct{ to, cost int }
	edges := [][]edge{0: {{1, 2}}, 1: {{2, 9}}, 2: nil}
	prices, n := []int{5, 20, 8}, len(edges)

	source := n
	next := func(node int, visit func(int, int)) {
		if node == source {
			for town, price := range prices {
				visit(town, price)
			}
			return
		}
		for _, e := range edges[node] {
			visit(e.to, e.cost)
		}
	}
	dists, err := dijkstra.Dists(next, n+1, source)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(dists[:n])
	// Output: [5 7 8]
}
