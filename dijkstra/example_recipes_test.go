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
		minutes, toll int64
	}
	roads := map[string][]road{
		"home":   {{"bridge", 10, 7}, {"tunnel", 15, 2}, {"work", 40, 0}},
		"bridge": {{"work", 20, 0}},
		"tunnel": {{"work", 15, 1}},
	}
	const minute = 1_000_000 // more than the tolls of any route
	space := dijkstra.Func(func(town string, visit func(string, int64)) {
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

// The most gold on a way down a triangle. Every way has the same number of moves, so
// each move can cost the gold that it forgoes: the most there could be, less what it gets.
func Example_costForgone() {
	gold := [][]int{
		{0},
		{7, 4},
		{2, 4, 9},
		{8, 5, 1, 6},
	}
	type place struct{ row, col int }
	const most = 9 // no place has more
	moves := len(gold) - 1
	space := dijkstra.Func(func(p place, visit func(place, int)) {
		if p.row == moves {
			return
		}
		for _, to := range []place{{p.row + 1, p.col}, {p.row + 1, p.col + 1}} {
			visit(to, most-gold[to.row][to.col])
		}
	})
	path, forgone, err := dijkstra.ShortestPath(space, place{}, func(p place) bool { return p.row == moves })
	total := moves*most - forgone
	fmt.Println(path, total, err)
	// Output: [{0 0} {1 1} {2 2} {3 3}] 19 <nil>
}

// The cheapest trip with at most one stop. The state counts the flights taken, so a
// dear but direct way to an airport is not lost to a cheap way with more flights.
func Example_limitedStops() {
	type flight struct {
		to    string
		price int
	}
	flights := map[string][]flight{
		"OSL": {{"CPH", 50}, {"MUC", 200}},
		"CPH": {{"MUC", 60}},
		"MUC": {{"ATH", 90}},
	}
	type traveller struct {
		airport string
		taken   int
	}
	const mostFlights = 2
	space := dijkstra.Func(func(t traveller, visit func(traveller, int)) {
		if t.taken == mostFlights {
			return
		}
		for _, f := range flights[t.airport] {
			visit(traveller{f.to, t.taken + 1}, f.price)
		}
	})
	arrived := func(t traveller) bool { return t.airport == "ATH" }
	fmt.Println(dijkstra.ShortestPath(space, traveller{airport: "OSL"}, arrived))
	// Output: [{OSL 0} {MUC 1} {ATH 2}] 290 <nil>
}
