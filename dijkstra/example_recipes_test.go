package dijkstra_test

import (
	"context"
	"fmt"
	"math"

	"github.com/statespace/statespace/dijkstra"
)

// The fastest route, and among the fastest the one with the lowest tolls. Both parts
// of the cost go into one integer, with a minute worth more than all tolls together.
func Example_pairCost() {
	type road struct {
		to            string
		minutes, toll int
	}
	roads := map[string][]road{
		"home":   {{"bridge", 10, 7}, {"tunnel", 15, 2}, {"work", 40, 0}},
		"bridge": {{"work", 20, 0}},
		"tunnel": {{"work", 15, 1}},
	}
	const minute = 1_000_000 // more than the tolls of any route
	space := dijkstra.Func(func(town string, visit func(string, int)) {
		for _, r := range roads[town] {
			visit(r.to, r.minutes*minute+r.toll)
		}
	})
	path, cost, err := dijkstra.ShortestPath(space, "home", func(town string) bool { return town == "work" })
	minutes, tolls := cost/minute, cost%minute
	fmt.Println(path, minutes, tolls, err)
	// Output: [home tunnel work] 30 3 <nil>
}

// The route on which a message is most likely to arrive. Probabilities multiply, so
// their logarithms add, and the greatest product has the least sum of -log p.
func Example_mostProbablePath() {
	type link struct {
		to          string
		probability float64
	}
	links := map[string][]link{
		"a": {{"b", 0.9}, {"c", 0.5}, {"d", 0}},
		"b": {{"c", 0.8}},
		"c": {{"d", 1}},
	}
	space := dijkstra.Func(func(node string, visit func(string, float64)) {
		for _, l := range links[node] {
			visit(l.to, -math.Log(l.probability))
		}
	})
	path, cost, err := dijkstra.ShortestPath(space, "a", func(node string) bool { return node == "d" })
	probability := math.Exp(-cost)
	fmt.Printf("%v %.2f %v\n", path, probability, err)
	// Output: [a b c d] 0.72 <nil>
}

// Among the cheapest paths, the one that comes first in a dictionary. Every move that
// Moves lists leads on to the goal, so it is safe to take the least at each state.
func Example_lexicographicPath() {
	type edge struct{ to, cost int }
	edges := map[int][]edge{
		1: {{5, 1}, {3, 2}, {2, 9}},
		2: {{6, 1}},
		3: {{6, 2}, {4, 1}},
		4: {{6, 1}},
		5: {{6, 3}},
	}
	const start, goal = 1, 6
	search := dijkstra.New(dijkstra.Func(func(node int, visit func(int, int)) {
		for _, e := range edges[node] {
			visit(e.to, e.cost)
		}
	}))
	search.Start(start)
	paths, err := search.AllShortest(context.Background(), func(node int) bool { return node == goal })
	if err != nil {
		fmt.Println(err)
		return
	}
	leastNext := map[int]int{}
	for from, to := range paths.Moves() {
		if least, ok := leastNext[from]; !ok || to < least {
			leastNext[from] = to
		}
	}
	path := []int{start}
	for node := start; node != goal; node = leastNext[node] {
		path = append(path, leastNext[node])
	}
	fmt.Println(path, paths.Dist())
	// Output: [1 3 4 6] 4
}
