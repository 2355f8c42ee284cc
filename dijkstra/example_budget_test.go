package dijkstra_test

import (
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

type street struct{ to, minutes, energy int }

// A drive is a town, and the charge that is left on arriving there.
type drive struct{ town, charge int }

// fastestDrive returns the fastest route on which the battery never runs out. A street that
// gives energy is a charger.
func fastestDrive(streets [][]street, from, to, battery int) ([]drive, int, error) {
	moves := dijkstra.Func(func(d drive, visit func(drive, int)) {
		for _, s := range streets[d.town] {
			if s.energy <= d.charge {
				visit(drive{s.to, min(d.charge-s.energy, battery)}, s.minutes)
			}
		}
	})
	space := dijkstra.Prune(moves,
		func(d drive) int { return d.town },
		func(a, b drive) bool { return a.charge >= b.charge })
	return dijkstra.ShortestPath(space, drive{from, battery}, func(d drive) bool { return d.town == to })
}

// The fastest route with a battery. A limit on tolls or on the number of stops is the same problem.
func ExamplePrune() {
	charger := street{to: 1, minutes: 12, energy: -5}
	streets := [][]street{
		0: {{to: 1, minutes: 10, energy: 8}, {to: 1, minutes: 25, energy: 3}},
		1: {{to: 2, minutes: 10, energy: 6}, {to: 2, minutes: 40, energy: 1}, charger},
		2: {},
	}
	for _, battery := range []int{14, 10, 2} {
		fmt.Println(fastestDrive(streets, 0, 2, battery))
	}
	// Output:
	// [{0 14} {1 6} {2 0}] 20 <nil>
	// [{0 10} {1 2} {1 7} {2 1}] 32 <nil>
	// [] 0 statespace: no path
}
