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
		{name: "dijkstra/rome99", needs: []*string{dataDir}, sides: []side{
			{name: "statespace", prepare: func() job { return roadQueries(rome, libraryRoads) }},
			{name: "arrays, typed heap", prepare: func() job { return roadQueries(rome, arrayRoads) }},
			cpp("C++ priority_queue", "roads", rome),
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

// run searches until it settles stop.
func (s *arraySearch) run(start, stop int32) {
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
		for _, a := range s.arcs[s.first[top.node]:s.first[top.node+1]] {
			if total := top.key + int64(a.cost); total < dist[a.to] {
				dist[a.to] = total
				parent[a.to] = top.node
				s.queue.push(heapEntry{total, a.to})
			}
		}
	}
}

func (s *arraySearch) path(start, end int32) []int32 {
	return rebuild(start, end, func(v int32) int32 { return s.parent[v] })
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
