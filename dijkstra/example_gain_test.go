package dijkstra_test

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/statespace/statespace/dijkstra"
)

type item struct{ weight, value int }

// mostValue returns the greatest value of items that fit in a knapsack.
func mostValue(items []item, capacity int) (int, error) {
	byDensity := func(a, b item) int { return cmp.Compare(b.value*a.weight, a.value*b.weight) }
	items = slices.SortedFunc(slices.Values(items), byDensity)

	type packing struct{ next, room int }
	isEnd := func(p packing) bool { return p.next == len(items) }
	bound := func(p packing) int { // as if all the room could be filled with the densest item left
		if isEnd(p) {
			return 0
		}
		return p.room * items[p.next].value / items[p.next].weight
	}
	space := dijkstra.Func(func(p packing, visit func(packing, int)) {
		if isEnd(p) {
			return
		}
		move := func(to packing, gain int) { visit(to, bound(p)-gain-bound(to)) }
		move(packing{p.next + 1, p.room}, 0)
		if it := items[p.next]; it.weight <= p.room {
			move(packing{p.next + 1, p.room - it.weight}, it.value)
		}
	})
	start := packing{room: capacity}
	_, shortfall, err := dijkstra.ShortestPath(space, start, isEnd)
	return bound(start) - shortfall, err
}

// The most that can be gained, given an upper bound on what is left to gain. Each move
// costs what it gives up of that bound, so the cheapest path to an end gains the most.
func Example_mostGain() {
	fmt.Println(mostValue([]item{{weight: 6, value: 13}, {weight: 5, value: 10}, {weight: 5, value: 9}}, 10))
	// Output: 19 <nil>
}
