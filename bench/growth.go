package main

import (
	"fmt"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
)

// A family is a space of about n states that begins at 0.
type family func(n uint64) func(s uint64, visit func(uint64, int))

// growthWorkloads runs shapes that break careless code, at two sizes.
func growthWorkloads() (list []workload) {
	for _, f := range []struct {
		name   string
		states uint64
		family family
	}{
		{"chain", 1e6, chain}, {"star", 1e6, star}, {"high-bits", 1e6, highBits}, {"hub", 1e6, hub}, {"zero-complete", 1e3, zeroComplete},
	} {
		for _, pkg := range []string{"bfs", "dijkstra"} {
			tenth := ""
			for _, n := range []uint64{f.states, 10 * f.states} {
				w := workload{name: fmt.Sprintf("growth/%s-%s-%d", pkg, f.name, n), tenth: tenth}
				w.sides = []side{{name: "statespace", prepare: func() job { return grow(pkg, f.family(n)) }}}
				list, tenth = append(list, w), w.name
			}
		}
	}
	return list
}

func grow(pkg string, next func(uint64, func(uint64, int))) job {
	if pkg == "dijkstra" {
		return func() func() answer { return exhaust(dijkstra.New(dijkstra.Func(next)), 0, 0) }
	}
	var plain func(uint64)
	weighted := func(to uint64, _ int) { plain(to) }
	space := bfs.Func(func(s uint64, visit func(uint64)) {
		plain = visit
		next(s, weighted)
	})
	return func() func() answer { return exhaust(bfs.New(space), 0, 0) }
}

func chain(n uint64) func(uint64, func(uint64, int)) {
	return func(s uint64, visit func(uint64, int)) { visit((s+1)%n, 1) }
}

func star(n uint64) func(uint64, func(uint64, int)) {
	return func(s uint64, visit func(uint64, int)) {
		for to := uint64(1); s == 0 && to < n; to++ {
			visit(to, int(to*7919%n))
		}
	}
}

// highBits is a binary tree whose keys differ only in their top 24 bits.
func highBits(n uint64) func(uint64, func(uint64, int)) {
	return func(s uint64, visit func(uint64, int)) {
		visit((s>>40*2+1)%n<<40, 1)
		visit((s>>40*2+2)%n<<40, 2)
	}
}

// hub is a chain in which every state offers state n a better cost than the last.
func hub(n uint64) func(uint64, func(uint64, int)) {
	return func(s uint64, visit func(uint64, int)) {
		visit((s+1)%n, 1)
		visit(n, int(2*(n-s)))
	}
}

// zeroComplete has n² moves, so ten times the states is a hundred times the work.
func zeroComplete(n uint64) func(uint64, func(uint64, int)) {
	return func(_ uint64, visit func(uint64, int)) {
		for to := range n {
			visit(to, 0)
		}
	}
}
