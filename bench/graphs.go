package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/statespace/statespace/dijkstra"
)

// graphWorkloads are Dijkstra's algorithm on numbered nodes.
func graphWorkloads() []workload {
	rome := filepath.Join(*dataDir, "rome99.gr")
	return []workload{
		{name: "dijkstra/random-graph", sides: []side{
			{name: "statespace", prepare: libraryRandomGraph},
			{name: "arrays, typed heap", prepare: arrayRandomGraph},
			cpp("C++ priority_queue", "random"),
		}},
		{name: "dijkstra/rome99", needs: []*string{dataDir}, sides: []side{
			{name: "statespace", prepare: func() job { return roadQueries(rome, libraryRoads) }},
			{name: "arrays, typed heap", prepare: func() job { return roadQueries(rome, arrayRoads) }},
			cpp("C++ priority_queue", "roads", rome),
		}},
		{name: "dijkstra/zero-one-grid", sides: []side{
			{name: "statespace", prepare: zeroOneInts},
			cpp("C++ deque", "zeroone"),
		}},
	}
}

// A graph is an adjacency array: the arcs of node v are arcs[first[v]:first[v+1]].
type graph struct {
	first []int32
	arcs  []arc
}

type arc struct{ to, cost int32 }

func (g *graph) size() int { return len(g.first) - 1 }

func (g *graph) Next(v int32, visit func(int32, int64)) {
	for _, a := range g.arcs[g.first[v]:g.first[v+1]] {
		visit(a.to, int64(a.cost))
	}
}

// An arraySearch is Dijkstra's algorithm as it is written by hand.
type arraySearch struct {
	*graph
	dist   []int64
	parent []int32
	queue  typedHeap
}

func newArraySearch(g *graph) *arraySearch {
	return &arraySearch{graph: g, dist: make([]int64, g.size()), parent: make([]int32, g.size())}
}

// run searches until it settles stop, or to the end.
func (s *arraySearch) run(start, stop int32) (settled answer) {
	dist, parent := s.dist, s.parent
	for v := range dist {
		dist[v] = math.MaxInt64
	}
	dist[start] = 0
	s.queue = append(s.queue[:0], heapEntry{0, start})
	for len(s.queue) > 0 {
		top := s.queue.pop()
		if top.key > dist[top.node] {
			continue
		}
		if top.node == stop {
			break
		}
		settled.states++
		settled.sum += top.key
		for _, a := range s.arcs[s.first[top.node]:s.first[top.node+1]] {
			if total := top.key + int64(a.cost); total < dist[a.to] {
				dist[a.to] = total
				parent[a.to] = top.node
				s.queue.push(heapEntry{total, a.to})
			}
		}
	}
	return settled
}

func (s *arraySearch) path(start, end int32) []int32 {
	return rebuild(start, end, func(v int32) int32 { return s.parent[v] })
}

// randomGraph has four arcs from each node, with costs from 1 to 1000.
func randomGraph() (g *graph, end int32) {
	const n = 500_000
	g = &graph{make([]int32, n+1), make([]arc, 4*n)}
	r := random(1)
	for i := range g.arcs {
		g.arcs[i] = arc{int32(r.below(n)), int32(1 + r.below(1000))}
		g.first[i/4+1] = int32(i + 1)
	}
	return g, g.arcs[4*n-1].to
}

func libraryRandomGraph() job {
	g, end := randomGraph()
	return func() func() answer { return exhaust(dijkstra.NewInts(g, g.size()), 0, end) }
}

func arrayRandomGraph() job {
	g, end := randomGraph()
	return func() func() answer {
		s := newArraySearch(g)
		a := s.run(0, -1)
		path := s.path(0, end)
		a.path = s.dist[path[len(path)-1]]
		return func() answer { return a }
	}
}

// A roadRouter returns the nodes and the cost of a cheapest path.
type roadRouter func(from, to int32) ([]int32, int64)

func libraryRoads(g *graph) roadRouter {
	s := dijkstra.NewInts(g, g.size())
	return func(from, to int32) ([]int32, int64) {
		s.Start(from)
		cost, err := s.To(background, to)
		check(err)
		return s.Path(to), cost
	}
}

func arrayRoads(g *graph) roadRouter {
	s := newArraySearch(g)
	return func(from, to int32) ([]int32, int64) {
		s.run(from, to)
		return s.path(from, to), s.dist[to]
	}
}

// roadQueries finds the paths between 2000 pairs of nodes of a DIMACS graph.
func roadQueries(file string, newRouter func(*graph) roadRouter) job {
	g := readDIMACS(file)
	return func() func() answer {
		route, r := newRouter(g), random(1)
		var a answer
		for range 2000 {
			path, cost := route(int32(r.below(g.size())), int32(r.below(g.size())))
			a.sum += cost
			a.path += int64(path[0])
		}
		return func() answer { return a }
	}
}

func readDIMACS(file string) *graph {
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
	return newGraph(lists)
}

func newGraph(lists [][]arc) *graph {
	g := &graph{first: []int32{0}}
	for _, list := range lists {
		g.arcs = append(g.arcs, list...)
		g.first = append(g.first, int32(len(g.arcs)))
	}
	return g
}

const zeroOneSize = 2000

// zeroOneCosts are those of entering each cell of a grid: 0 or 1, with equal chance.
func zeroOneCosts() []uint8 {
	costs, r := make([]uint8, zeroOneSize*zeroOneSize), random(1)
	for i := range costs {
		costs[i] = uint8(r.below(2))
	}
	return costs
}

func zeroOneInts() job {
	const n = zeroOneSize
	costs := zeroOneCosts()
	space := dijkstra.Func(func(cell int32, visit func(int32, int32)) {
		x, y := cell%n, cell/n
		for _, d := range &compass {
			if uint32(x+d.x) < n && uint32(y+d.y) < n {
				to := cell + d.y*n + d.x
				visit(to, int32(costs[to]))
			}
		}
	})
	return func() func() answer { return exhaust(dijkstra.NewInts(space, n*n), 0, n*n-1) }
}
