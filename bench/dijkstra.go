package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/statespace/statespace/dijkstra"
)

func dijkstraWorkloads() []workload {
	rome := filepath.Join(*dataDir, "rome99.gr")
	return []workload{
		{name: "dijkstra/cart", sides: append(hashedDijkstra(smallCost), side{name: "gonum", prepare: gonumCart})},
		{name: "dijkstra/cart-wide", sides: hashedDijkstra(func(r *random) int { return 1 + r.below(1e6) })},
		{name: "dijkstra/cart-float", sides: hashedDijkstra(func(r *random) float64 { return 1 + float64(r.below(8e9))/1e9 })},
		{name: "dijkstra/random-graph", sides: []side{{name: "statespace", prepare: randomGraph}, cpp("C++ priority_queue", "random")}},
		{name: "dijkstra/rome99", needs: []*string{dataDir}, sides: []side{
			{name: "statespace", prepare: func() job { return roadQueries(rome) }}, cpp("C++ priority_queue", "roads", rome)}},
		{name: "dijkstra/zero-one-grid", sides: []side{{name: "statespace", prepare: zeroOneGrid}, cpp("C++ deque", "zeroone")}},
	}
}

// A cart pays for each cell that it enters, must turn within three cells, and
// cannot reverse.
type cart struct{ x, y, heading, run int }

const fieldSize = 400

var cartEnd = cart{fieldSize - 1, fieldSize - 1, 0, 1}

type field[C dijkstra.Cost] [fieldSize][fieldSize]C

func smallCost(r *random) int { return 1 + r.below(9) }

func newField[C dijkstra.Cost](cost func(*random) C) *field[C] {
	f, r := new(field[C]), random(1)
	for i := range fieldSize * fieldSize {
		f[i/fieldSize][i%fieldSize] = cost(&r)
	}
	return f
}

func (f *field[C]) next(c cart, visit func(cart, C)) {
	for heading, d := range &compass {
		to := cart{c.x + int(d.x), c.y + int(d.y), heading, 1}
		if heading == c.heading {
			to.run = c.run + 1
		}
		if heading != c.heading^2 && to.run <= 3 && uint(to.x) < fieldSize && uint(to.y) < fieldSize {
			visit(to, f[to.y][to.x])
		}
	}
}

func hashedDijkstra[C dijkstra.Cost](cost func(*random) C) []side {
	return []side{
		{name: "statespace", prepare: func() job {
			f := newField(cost)
			return func() func() answer { return exhaust(dijkstra.New(dijkstra.Func(f.next)), cart{}, cartEnd) }
		}},
		{name: "plain Go", prepare: func() job {
			f := newField(cost)
			return func() func() answer { return plainDijkstra(f.next, cart{}, cartEnd) }
		}},
	}
}

// A graph is an adjacency array: the arcs of node v are arcs[first[v]:first[v+1]].
type graph struct {
	first []int32
	arcs  []arc
}

type arc struct{ to, cost int32 }

func (g *graph) Next(v int32, visit func(int32, int64)) {
	for _, a := range g.arcs[g.first[v]:g.first[v+1]] {
		visit(a.to, int64(a.cost))
	}
}

func (g *graph) search() *dijkstra.Search[int32, int64] {
	return dijkstra.NewDense(g, len(g.first)-1, func(v int32) int { return int(v) })
}

// randomGraph has four arcs from each node, with costs from 1 to 1000.
func randomGraph() job {
	const n = 500_000
	g, r := &graph{make([]int32, n+1), make([]arc, 4*n)}, random(1)
	for i := range g.arcs {
		g.arcs[i] = arc{int32(r.below(n)), int32(1 + r.below(1000))}
		g.first[i/4+1] = int32(i + 1)
	}
	return func() func() answer { return exhaust(g.search(), 0, g.arcs[4*n-1].to) }
}

// roadQueries finds the paths between 2000 pairs of nodes of a DIMACS graph.
func roadQueries(file string) job {
	text, err := os.ReadFile(file)
	check(err)
	var lists [][]arc
	for line := range strings.Lines(string(text)) {
		var from, to, cost int32
		if n, _ := fmt.Sscanf(line, "p sp %d", &from); n == 1 {
			lists = make([][]arc, from)
		} else if n, _ := fmt.Sscanf(line, "a %d %d %d", &from, &to, &cost); n == 3 {
			lists[from-1] = append(lists[from-1], arc{to - 1, cost})
		}
	}
	g := &graph{first: []int32{0}}
	for _, list := range lists {
		g.arcs = append(g.arcs, list...)
		g.first = append(g.first, int32(len(g.arcs)))
	}
	return func() func() answer {
		s, r, a := g.search(), random(1), answer{}
		for range 2000 {
			from, to := int32(r.below(len(lists))), int32(r.below(len(lists)))
			s.Start(from)
			d, err := s.To(background, to)
			check(err)
			a.sum += d
			a.path += int64(s.Path(to)[0])
		}
		return func() answer { return a }
	}
}

// zeroOneGrid is 2000×2000 cells that cost 0 or 1 to enter, with equal chance.
func zeroOneGrid() job {
	const n = 2000
	costs, r := make([]uint8, n*n), random(1)
	for i := range costs {
		costs[i] = uint8(r.below(2))
	}
	index := func(p point) int { return int(p.y*n + p.x) }
	space := dijkstra.Func(func(p point, visit func(point, int32)) {
		for _, d := range &compass {
			if to := (point{p.x + d.x, p.y + d.y}); uint32(to.x) < n && uint32(to.y) < n {
				visit(to, int32(costs[index(to)]))
			}
		}
	})
	return func() func() answer {
		return exhaust(dijkstra.NewDense(space, n*n, index), point{}, point{n - 1, n - 1})
	}
}
