package dijkstra_test

import (
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

// A planner. A state is a set of facts, and each action needs some facts, adds some and uses some up.
func ExampleActionFunc_planner() {
	type facts = int // a bit for each
	const axe, wood, fire, meal facts = 1, 2, 4, 8
	actions := []struct {
		name              string
		minutes           int
		needs, adds, uses facts
	}{
		{name: "gather sticks", minutes: 25, adds: wood},
		{name: "fetch the axe", minutes: 10, adds: axe},
		{name: "chop wood", minutes: 5, needs: axe, adds: wood},
		{name: "light a fire", minutes: 5, needs: wood, adds: fire, uses: wood},
		{name: "cook", minutes: 20, needs: fire, adds: meal},
	}
	space := dijkstra.ActionFunc(func(f facts, visit func(facts, int, string)) {
		for _, a := range actions {
			if f&a.needs == a.needs {
				visit(f&^a.uses|a.adds, a.minutes, a.name)
			}
		}
	})
	path, minutes, err := dijkstra.ShortestPath(space, 0, func(f facts) bool { return f&meal != 0 })
	fmt.Printf("%q %v %v\n", space.Actions(path), minutes, err)
	// Output: ["fetch the axe" "chop wood" "light a fire" "cook"] 40 <nil>
}

func ExampleActionSpace_Actions() {
	space := dijkstra.ActionFunc(func(n int, visit func(to, cost int, action string)) {
		visit(n+1, 1, "add")
		visit(n*2, 5, "double")
	})
	path, cost, err := dijkstra.ShortestPath(space, 5, func(n int) bool { return n == 13 })
	fmt.Println(space.Actions(path), cost, err)
	// Output: [add double add] 7 <nil>
}
