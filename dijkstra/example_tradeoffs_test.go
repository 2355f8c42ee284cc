package dijkstra_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

type ticket struct{ to, minutes, price int }

// tradeOffs returns the pairs of time and price that no other journey dominates: the Pareto front.
func tradeOffs(tickets [][]ticket, from, to int) (best [][2]int, err error) {
	type journey struct{ town, used int } // used is the money spent so far
	leastUsed := map[int]int{}            // by town, among the journeys expanded so far
	search := dijkstra.New(dijkstra.Func(func(j journey, visit func(journey, int)) {
		if least, ok := leastUsed[j.town]; ok && least <= j.used {
			return
		}
		leastUsed[j.town] = j.used
		for _, t := range tickets[j.town] {
			visit(journey{t.to, j.used + t.price}, t.minutes)
		}
	}))
	search.Start(journey{town: from})
	for j, minutes := range search.All(context.Background()) {
		last := len(best) - 1
		switch {
		case j.town != to || last >= 0 && best[last][1] <= j.used:
		case last >= 0 && best[last][0] == minutes: // as fast, and cheaper
			best[last][1] = j.used
		default:
			best = append(best, [2]int{minutes, j.used})
		}
	}
	return best, search.Err()
}

// All the best trade-offs of time and price. Journeys come fastest first, so one is worth
// having only if it is cheaper than all before it in the same town.
func Example_tradeOffs() {
	tickets := [][]ticket{
		0: {{to: 1, minutes: 30, price: 20}, {to: 1, minutes: 90, price: 5}, {to: 2, minutes: 70, price: 50}},
		1: {{to: 2, minutes: 30, price: 20}, {to: 2, minutes: 60, price: 10}},
		2: {},
	}
	fmt.Println(tradeOffs(tickets, 0, 2))
	// Output: [[60 40] [90 30] [120 25] [150 15]] <nil>
}
