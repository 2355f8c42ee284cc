package dijkstra_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/statespace/statespace/dijkstra"
)

type item struct{ weight, value int }

// mostValue returns the greatest value of items that fit in a knapsack.
func mostValue(items []item, capacity int) (int, error) {
	byDensity := func(a, b item) int { return cmp.Compare(b.value*a.weight, a.value*b.weight) }
	items = slices.SortedFunc(slices.Values(items), byDensity)

	type packing struct{ place, amount int } // the next item, and the room that is left
	isEnd := func(p packing) bool { return p.place == len(items) }
	bound := func(p packing) int { // as if all the room could be filled with the densest item left
		if isEnd(p) {
			return 0
		}
		return p.amount * items[p.place].value / items[p.place].weight
	}
	space := dijkstra.Func(func(p packing, visit func(packing, int)) {
		if isEnd(p) {
			return
		}
		move := func(to packing, gain int) { visit(to, bound(p)-gain-bound(to)) }
		move(packing{p.place + 1, p.amount}, 0)
		if it := items[p.place]; it.weight <= p.amount {
			move(packing{p.place + 1, p.amount - it.weight}, it.value)
		}
	})
	start := packing{amount: capacity}
	_, shortfall, err := dijkstra.ShortestPath(space, start, isEnd)
	return bound(start) - shortfall, err
}

// The most that can be gained, given an upper bound on what is left to gain. Each move
// costs what it gives up of that bound, so the cheapest path to an end gains the most.
// Do not put this inside Prune: the example MostGainWithinABudget is for that.
func Example_mostGain() {
	fmt.Println(mostValue([]item{{weight: 6, value: 13}, {weight: 5, value: 10}, {weight: 5, value: 9}}, 10))
	// Output: 19 <nil>
}

type errand struct{ to, turns, gain int }

// mostGainWithin returns the most that a walk to a place can gain in so many turns, and false if no walk gets there.
// Gains may be negative. A round trip that takes no turns must gain nothing.
func mostGainWithin(errands [][]errand, from, to, turns int) (most int, exists bool, err error) {
	type purse struct{ place, amount int } // the amount is the gain so far
	moves := dijkstra.Func(func(p purse, visit func(purse, int)) {
		for _, e := range errands[p.place] {
			visit(purse{e.to, p.amount + e.gain}, e.turns)
		}
	})
	search := dijkstra.New(dijkstra.Prune(moves,
		func(p purse) int { return p.place },
		func(a, b purse) bool { return a.amount >= b.amount }))
	search.Start(purse{place: from})
	for p := range search.Within(context.Background(), turns) {
		if p.place == to && (!exists || p.amount > most) {
			most, exists = p.amount, true
		}
	}
	return most, exists, search.Err()
}

// For gains or negative costs within a budget, make the resource the cost of the search, and carry the gain in the state.
func ExamplePrune_mostGainWithinABudget() {
	errands := [][]errand{
		0: {{to: 1, turns: 2, gain: 9}, {to: 1, turns: 1, gain: 1}},
		1: {{to: 2, turns: 1}},
		2: {},
	}
	fmt.Println(mostGainWithin(errands, 0, 2, 3))
	fmt.Println(mostGainWithin(errands, 0, 2, 2))
	// Output:
	// 9 true <nil>
	// 1 true <nil>
}
