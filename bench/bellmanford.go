package main

import (
	"math"

	"github.com/statespace/statespace/bellmanford"
)

const bellmanFordRepeats = 20

type edge struct{ from, to, cost int32 }

// An edgeList is a graph whose start is node 0.
type edgeList struct {
	size  int
	edges []edge
}

func bellmanFordWorkloads() []workload {
	beside := func(name string, input func() edgeList) workload {
		return workload{name: name, sides: []side{
			{name: "statespace", prepare: func() job { return libraryBellmanFord(input()) }},
			{name: "hand-written rounds", prepare: func() job { return handBellmanFord(input()) }},
		}}
	}
	return []workload{
		beside("bellmanford/random", randomEdges),
		beside("bellmanford/long-paths", longPaths),
	}
}

// randomEdges has 2,500 nodes that can all be reached, and 5,000 edges in random
// order. A height for each node makes many costs negative without making a cycle so.
func randomEdges() edgeList {
	const n = 2500
	g, r := edgeList{size: n}, random(1)
	height := make([]int, n)
	for v := range height {
		height[v] = r.below(1000)
	}
	for i := range 2 * n {
		from, to := r.below(n), r.below(n)
		if i+1 < n {
			from, to = r.below(i+1), i+1
		}
		cost := r.below(1000) + height[to] - height[from]
		g.edges = append(g.edges, edge{int32(from), int32(to), int32(cost)})
	}
	return g.shuffled()
}

// longPaths has as many nodes and edges, but each edge is short, as on a road map.
func longPaths() edgeList {
	const n = 2500
	g, r := edgeList{size: n}, random(1)
	for v := range int32(n) {
		back := max(v-1-int32(r.below(5)), 0)
		g.edges = append(g.edges, edge{v, min(v+1, n-1), int32(r.below(100) - 30)}, edge{v, back, int32(150 + r.below(100))})
	}
	g.edges[2*n-2].cost = 0 // the loop at the last node
	return g.shuffled()
}

func (g edgeList) shuffled() edgeList {
	r := random(2)
	for i := range g.edges {
		j := r.below(i + 1)
		g.edges[i], g.edges[j] = g.edges[j], g.edges[i]
	}
	return g
}

func libraryBellmanFord(list edgeList) job {
	lists := make([][]arc, list.size)
	for _, e := range list.edges {
		lists[e.from] = append(lists[e.from], arc{e.to, e.cost})
	}
	g := newGraph(lists)
	return func() func() answer {
		var tree *bellmanford.Tree[int32, int64]
		for range bellmanFordRepeats {
			var err error
			tree, err = bellmanford.Run(background, g, 0)
			check(err)
		}
		return func() (a answer) {
			for _, cost := range tree.All() {
				a.states++
				a.sum += cost
			}
			return a
		}
	}
}

const unreachedCost = math.MaxInt64

func handBellmanFord(g edgeList) job {
	return func() func() answer {
		var dist []int64
		for range bellmanFordRepeats {
			dist = relaxInRounds(g)
		}
		return func() (a answer) {
			for _, cost := range dist {
				if cost != unreachedCost {
					a.states++
					a.sum += cost
				}
			}
			return a
		}
	}
}

// relaxInRounds makes rounds until one changes nothing.
func relaxInRounds(g edgeList) []int64 {
	dist, parent := make([]int64, g.size), make([]int32, g.size)
	for v := 1; v < g.size; v++ {
		dist[v] = unreachedCost
	}
	changed := true
	for round := 0; changed && round < g.size; round++ {
		changed = false
		for _, e := range g.edges {
			if d := dist[e.from]; d != unreachedCost && d+int64(e.cost) < dist[e.to] {
				dist[e.to] = d + int64(e.cost)
				parent[e.to] = e.from
				changed = true
			}
		}
	}
	return dist
}
