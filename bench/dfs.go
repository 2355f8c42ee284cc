package main

import (
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dfs"
)

// A digraph is a space and its starts.
type digraph struct {
	next   func(int32, func(int32))
	starts []int32
}

func dfsWorkloads() []workload {
	on := func(name string, input func() digraph, solve func(digraph) job) side {
		return side{name: name, prepare: func() job { return solve(input()) }}
	}
	acyclic := func() digraph { return randomDigraph(true) }
	cyclic := func() digraph { return randomDigraph(false) }
	return []workload{
		{name: "dfs/order", sides: []side{
			on("statespace", acyclic, libraryOrder), on("plain Go", acyclic, plainOrder), on("gonum", acyclic, gonumOrder),
		}},
		{name: "dfs/components", sides: []side{
			on("statespace", cyclic, libraryComponents), on("plain Go", cyclic, plainComponents), on("gonum", cyclic, gonumComponents),
		}},
		{name: "dfs/chain", sides: []side{on("statespace", longChain, libraryOrder), on("plain Go", longChain, plainOrder)}},
	}
}

// randomDigraph has 500,000 nodes, which are all starts, and four arcs from each.
// If it is acyclic, arcs lead only to higher numbers.
func randomDigraph(acyclic bool) digraph {
	const n = 500_000
	arcs, r := make([][4]int32, n), random(1)
	var g digraph
	for v := range arcs {
		g.starts = append(g.starts, int32(v))
		for k := range arcs[v] {
			arcs[v][k] = int32(r.below(n))
			if acyclic {
				arcs[v][k] = int32(v + 1 + r.below(n-v))
			}
		}
	}
	g.next = func(v int32, visit func(int32)) {
		for _, to := range &arcs[v] {
			if to != v && to != n {
				visit(to)
			}
		}
	}
	return g
}

func longChain() digraph {
	return digraph{starts: []int32{1}, next: func(v int32, visit func(int32)) {
		if v < 10_000_000 {
			visit(v + 1)
		}
	}}
}

func counted(states, components int) func() answer {
	return func() answer { return answer{states: int64(states), sum: int64(components)} }
}

func countComponents[T any](components [][]T) func() answer {
	states := 0
	for _, c := range components {
		states += len(c)
	}
	return counted(states, len(components))
}

func libraryOrder(g digraph) job {
	return func() func() answer {
		order, err := dfs.Order(background, bfs.Func(g.next), g.starts...)
		check(err)
		return counted(len(order), 0)
	}
}

func libraryComponents(g digraph) job {
	return func() func() answer {
		components, err := dfs.Components(background, bfs.Func(g.next), g.starts...)
		check(err)
		return countComponents(components)
	}
}

// plainOrder has a map of colours and a stack of its own, since recursion would
// overflow Go's on the chain.
func plainOrder(g digraph) job {
	return func() func() answer {
		const onPath, finished = 1, 2
		type task struct {
			node      int32
			isLeaving bool
		}
		colour := map[int32]uint8{}
		var order []int32
		var stack []task
		push := func(to int32) { stack = append(stack, task{node: to}) }
		for _, start := range g.starts {
			push(start)
			for len(stack) > 0 {
				t := stack[len(stack)-1]
				stack = stack[:len(stack)-1]
				if t.isLeaving {
					colour[t.node] = finished
					order = append(order, t.node)
					continue
				}
				switch colour[t.node] {
				case onPath:
					check(dfs.ErrCycle)
				case 0:
					colour[t.node] = onPath
					stack = append(stack, task{t.node, true})
					g.next(t.node, push)
				}
			}
		}
		return counted(len(order), 0)
	}
}

// plainComponents is Tarjan's algorithm as textbooks have it, with one map.
func plainComponents(g digraph) job {
	return func() func() answer {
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
			g.next(v, visit)
			if low == own {
				for _, member := range stack[base:] {
					rank[member] = finished
				}
				components = append(components, append([]int32(nil), stack[base:]...))
				stack = stack[:base]
			}
			low = min(low, outerLow)
		}
		for _, start := range g.starts {
			visit(start)
		}
		return countComponents(components)
	}
}

// gonumGraph builds the graph that gonum needs. That is left out of its time.
func gonumGraph(g digraph) *simple.DirectedGraph {
	built := simple.NewDirectedGraph()
	for _, v := range g.starts {
		built.AddNode(simple.Node(v))
	}
	for _, v := range g.starts {
		g.next(v, func(to int32) { built.SetEdge(simple.Edge{F: simple.Node(v), T: simple.Node(to)}) })
	}
	return built
}

func gonumOrder(g digraph) job {
	built := gonumGraph(g)
	return func() func() answer {
		order, err := topo.Sort(built)
		check(err)
		return counted(len(order), 0)
	}
}

func gonumComponents(g digraph) job {
	built := gonumGraph(g)
	return func() func() answer { return countComponents(topo.TarjanSCC(built)) }
}
