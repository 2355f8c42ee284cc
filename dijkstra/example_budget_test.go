package dijkstra_test

import (
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

type street struct{ to, minutes, energy int }

// A drive is a town, and the energy used on the way there.
type drive struct{ town, used int }

// fastestWithin returns the fastest route that uses no more energy than the battery has.
func fastestWithin(streets [][]street, from, to, battery int) ([]drive, int, error) {
	leastUsed := map[int]int{} // by town, among the drives expanded so far
	space := dijkstra.Func(func(d drive, visit func(drive, int)) {
		if least, ok := leastUsed[d.town]; ok && least <= d.used {
			return // an earlier drive was no slower, and used no more
		}
		leastUsed[d.town] = d.used
		for _, s := range streets[d.town] {
			if d.used+s.energy <= battery {
				visit(drive{s.to, d.used + s.energy}, s.minutes)
			}
		}
	})
	return dijkstra.ShortestPath(space, drive{town: from}, func(d drive) bool { return d.town == to })
}

// The fastest route on one charge of a battery. States are expanded in order of time, so
// Next can drop each that has used no less energy than an earlier one in the same town.
func Example_budget() {
	streets := [][]street{
		0: {{to: 1, minutes: 10, energy: 8}, {to: 1, minutes: 25, energy: 3}},
		1: {{to: 2, minutes: 10, energy: 6}, {to: 2, minutes: 40, energy: 1}},
		2: {},
	}
	for _, battery := range []int{14, 10, 3} {
		fmt.Println(fastestWithin(streets, 0, 2, battery))
	}
	// Output:
	// [{0 0} {1 8} {2 14}] 20 <nil>
	// [{0 0} {1 3} {2 9}] 35 <nil>
	// [] 0 statespace: no path
}
