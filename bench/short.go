package main

import (
	"image"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
)

// shortWorkloads are queries so short that most of their time could go into setting them up.
func shortWorkloads() []workload {
	byDists := solving("statespace", tinyGraphs, eachTiny((*graph).libraryDists))
	byTree := solving("statespace", tinyGraphs, eachTiny((*graph).libraryTree))
	byHeap := solving("container/heap", tinyGraphs, eachTiny((*graph).handDists))
	return []workload{
		{name: "short/dists-six-nodes", sides: []side{byDists, byHeap}},
		{name: "short/tree-six-nodes", sides: []side{byTree, byHeap}},
		{name: "short/high-index", sides: []side{solving("statespace", func() int { return 2_000_000 }, queriesAtTheEnd)}},
		{name: "short/within-tenths", sides: []side{solving("statespace", tenthsSearch, ranges)}},
		{name: "short/new-grid-search", sides: []side{solving("statespace", func() *grid.Map { return randomCosts(512, grid.Eight).newMap() }, newGridSearches)}},
	}
}

// tinyGraphs returns 100,000 graphs of six nodes, with two arcs from each and costs up to a billion.
func tinyGraphs() (graphs []*graph) {
	r := random(1)
	for range 100_000 {
		graphs = append(graphs, r.graph(6, 2))
	}
	return graphs
}

func eachTiny(solve func(*graph) []int64) func([]*graph) answer {
	return func(graphs []*graph) (a answer) {
		for _, g := range graphs {
			a.sum += solve(g)[5]
		}
		return a
	}
}

// queriesAtTheEnd makes new searches with floats, and asks each about a few of its last states.
func queriesAtTheEnd(size int) (a answer) {
	down := dijkstra.Func(func(n int, visit func(int, float64)) { visit(n-1, 0.5) })
	for range 20 {
		s := dijkstra.NewInts(down, size)
		s.Start(size - 1)
		cost, err := s.To(background, size-11)
		check(err)
		a.sum += int64(cost)
	}
	return a
}

// tenthsSearch is on a plane where every move costs 0.1, so that many states lie at a limit but for rounding.
func tenthsSearch() *dijkstra.Search[image.Point, float64] {
	return dijkstra.New(dijkstra.Func(func(p image.Point, visit func(image.Point, float64)) {
		for _, d := range &fourWays {
			visit(p.Add(d), 0.1)
		}
	}))
}

func ranges(s *dijkstra.Search[image.Point, float64]) (a answer) {
	for i := range 2000 {
		s.Start(image.Point{})
		for range s.Within(background, float64(1+i%40)/10) {
			a.states++
		}
	}
	return a
}

func newGridSearches(m *grid.Map) (a answer) {
	for i := range 20_000 {
		s, from := grid.NewSearch(m), image.Pt(i%500, i/40)
		s.Start(from, from.Add(image.Pt(6, 4)))
		_, cost, err := s.Path(background)
		check(err)
		a.sum += int64(cost)
	}
	return a
}
