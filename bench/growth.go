package main

import (
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

// growthWorkloads runs shapes that break careless code, at two sizes.
func growthWorkloads() (list []workload) {
	for _, shape := range []struct {
		name  string
		size  uint64
		space func(n uint64) func(uint64, func(uint64, int))
	}{{"chain", 1e7, chain}, {"hub", 1e7, hub}, {"complete", 1e4, complete}} {
		tenth := ""
		for _, n := range []uint64{shape.size / 10, shape.size} {
			search := func() func() answer { return exhaust(dijkstra.New(dijkstra.Func(shape.space(n))), 0, 0) }
			sides := []side{{name: "statespace", prepare: func() job { return search }}}
			list = append(list, workload{name: fmt.Sprintf("growth/%s-%d", shape.name, n), tenth: tenth, sides: sides})
			tenth = list[len(list)-1].name
		}
	}
	return list
}

func chain(n uint64) func(uint64, func(uint64, int)) {
	return func(s uint64, visit func(uint64, int)) { visit((s+1)%n, 1) }
}

// hub is a chain in which every state offers state n a better cost than the last.
func hub(n uint64) func(uint64, func(uint64, int)) {
	return func(s uint64, visit func(uint64, int)) {
		visit((s+1)%n, 1)
		visit(n, int(2*(n-s)))
	}
}

// complete has a move from each state to every other, and each is better than the last.
func complete(n uint64) func(uint64, func(uint64, int)) {
	return func(s uint64, visit func(uint64, int)) {
		for to := range n {
			visit(to, int((to-s)*(to-s)))
		}
	}
}
