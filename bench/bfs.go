package main

import (
	"github.com/statespace/statespace/bfs"
)

func bfsWorkloads() []workload {
	pancakes := hashedBFS(func() func(uint64, func(uint64)) { return flipPancakes }, 0x9876543210, 0x8967452301)
	grid := hashedBFS(func() func(point, func(point)) { return newFloor(2000).next }, point{}, point{1999, 1999})
	return []workload{
		{name: "bfs/pancakes", sides: append(pancakes, cpp("C++ unordered_map", "pancakes"))},
		{name: "bfs/grid", sides: grid},
	}
}

func hashedBFS[S comparable](space func() func(S, func(S)), start, end S) []side {
	return []side{
		{name: "statespace", prepare: func() job {
			next := space()
			return func() func() answer { return exhaust(bfs.New(bfs.Func(next)), start, end) }
		}},
		{name: "plain Go", prepare: func() job {
			next := space()
			return func() func() answer { return plainBFS(next, start, end) }
		}},
	}
}

// flipPancakes is a stack of ten, four bits each, with the top one lowest.
func flipPancakes(stack uint64, visit func(uint64)) {
	top := stack & 15
	for n := uint(8); n <= 40; n += 4 {
		top = top<<4 | stack>>(n-4)&15
		visit(stack>>n<<n | top)
	}
}

type point struct{ x, y int32 }

var compass = [4]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// A floor is a square grid with walls scattered over 20% of it, and none near two corners.
type floor struct {
	n    int32
	wall []bool
}

func newFloor(n int) *floor {
	m, r := &floor{int32(n), make([]bool, n*n)}, random(1)
	for i := range m.wall {
		diagonal := i/n + i%n
		m.wall[i] = r.below(5) == 0 && diagonal > 10 && diagonal < 2*n-12
	}
	return m
}

func (m *floor) index(p point) int { return int(p.y*m.n + p.x) }

func (m *floor) open(p point) bool {
	return uint32(p.x) < uint32(m.n) && uint32(p.y) < uint32(m.n) && !m.wall[m.index(p)]
}

func (m *floor) next(p point, visit func(point)) {
	for _, d := range &compass {
		if to := (point{p.x + d.x, p.y + d.y}); m.open(to) {
			visit(to)
		}
	}
}
