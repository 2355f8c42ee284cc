package main

import "github.com/statespace/statespace/dfs"

// A digraph has four arcs from each node.
type digraph [][4]int32

func (g digraph) Next(v int32, visit func(int32)) {
	for _, to := range &g[v] {
		visit(to)
	}
}

func dfsWorkloads() []workload {
	return []workload{{name: "dfs/components", sides: []side{
		solving("statespace", newDigraph, libraryComponents), solving("plain Go", newDigraph, plainComponents),
	}}}
}

func newDigraph() digraph {
	g, r := make(digraph, 500_000), random(1)
	for v := range g {
		for k := range g[v] {
			g[v][k] = int32(r.below(len(g)))
		}
	}
	return g
}

func libraryComponents(g digraph) answer {
	starts := make([]int32, len(g))
	for v := range starts {
		starts[v] = int32(v)
	}
	components, err := dfs.Components(background, g, starts...)
	check(err)
	return answer{sum: int64(len(components))}
}

// plainComponents is Tarjan's algorithm as textbooks have it, with one map.
func plainComponents(g digraph) answer {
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
	for start := range int32(len(g)) {
		visit(start)
	}
	return answer{sum: int64(len(components))}
}
