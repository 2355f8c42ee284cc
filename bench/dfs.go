package main

import (
	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dfs"
)

// A digraph has four arcs from each node.
type digraph [][4]int32

func (g digraph) Next(v int32, visit func(int32)) {
	for _, to := range &g[v] {
		visit(to)
	}
}

func dfsWorkloads() []workload {
	return []workload{{name: "dfs/components", sides: []side{
		componentsBy("statespace", libraryComponents), componentsBy("plain Go", plainComponents),
	}}}
}

// componentsBy finds the strongly connected components of a random graph of 500,000 nodes.
func componentsBy(name string, find func(g digraph, starts []int32) [][]int32) side {
	return side{name: name, prepare: func() job {
		g, r := make(digraph, 500_000), random(1)
		var starts []int32
		for v := range g {
			starts = append(starts, int32(v))
			for k := range g[v] {
				g[v][k] = int32(r.below(len(g)))
			}
		}
		return func() func() answer {
			components := find(g, starts)
			return func() answer { return answer{states: int64(len(g)), sum: int64(len(components))} }
		}
	}}
}

func libraryComponents(g digraph, starts []int32) [][]int32 {
	components, err := dfs.Components(background, bfs.Space[int32](g), starts...)
	check(err)
	return components
}

// plainComponents is Tarjan's algorithm as textbooks have it, with one map.
func plainComponents(g digraph, starts []int32) [][]int32 {
	const finished = 1 << 30
	rank := map[int32]int32{}
	var components [][]int32
	var stack []int32
	var low int32
	var visit func(int32)
	visit = func(v int32) {
		if r, seen := rank[v]; seen {
			low = min(low, r)
			return
		}
		own, outerLow, base := int32(len(rank)), low, len(stack)
		rank[v] = own
		stack = append(stack, v)
		low = own
		g.Next(v, visit)
		if low == own {
			for _, member := range stack[base:] {
				rank[member] = finished
			}
			components = append(components, append([]int32(nil), stack[base:]...))
			stack = stack[:base]
		}
		low = min(low, outerLow)
	}
	for _, start := range starts {
		visit(start)
	}
	return components
}
