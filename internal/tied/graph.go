package tied

import (
	"slices"

	"github.com/statespace/statespace/internal/run"
)

// A Graph has a node for each state on a shortest path, nearest first. Node 0
// is a root, with an arc to each start. Every walk from the root to a goal is a
// shortest one, and every node lies on such a walk. Cycles cost nothing.
type Graph struct {
	nodes []node
	heads []int32 // by arc, the node that it leads to
}

type node struct {
	first, end int // of its arcs
	goal       bool
}

func (g *Graph) successors(v int32) []int32 { return g.heads[g.nodes[v].first:g.nodes[v].end] }

// rank counts the arcs of node v that come before one, and lead to the same node.
func (g *Graph) rank(v int32, arc int) (count int) {
	for _, to := range g.heads[g.nodes[v].first:arc] {
		if to == g.heads[arc] {
			count++
		}
	}
	return count
}

// collect gives each id that has none a node, with the arcs that expand adds, until the run stops.
func (g *Graph) collect(r *run.Run, ids []int32, expand func(id int32)) {
	if g.nodes == nil {
		g.nodes = []node{{end: len(g.heads)}}
	}
	for len(g.nodes) < len(ids) && r.MayGoOn() {
		first := len(g.heads)
		expand(ids[len(g.nodes)])
		if r.Stopped() { // so moves may be missing
			g.heads = g.heads[:first]
			return
		}
		g.nodes = append(g.nodes, node{first: first, end: len(g.heads)})
	}
}

// usefulPart takes a graph whose heads are ids, and returns that of the nodes which lead to a goal,
// or nil if the root does not. It also returns the id of each new node, and the old number of each arc.
func (g *Graph) usefulPart(ids []int32) (part *Graph, keptIDs []int32, keptArcs []int) {
	isUseful := g.leadToGoal(ids)
	if !isUseful[0] {
		return nil, nil, nil
	}
	nodeOf := make([]int32, len(isUseful))
	for _, id := range ids {
		if isUseful[id] {
			nodeOf[id] = int32(len(keptIDs))
			keptIDs = append(keptIDs, id)
		}
	}
	part = &Graph{nodes: make([]node, len(keptIDs))}
	for v, n := range g.nodes {
		if !isUseful[ids[v]] {
			continue
		}
		first := len(part.heads)
		for a := n.first; a < n.end; a++ {
			if to := g.heads[a]; isUseful[to] {
				part.heads = append(part.heads, nodeOf[to])
				keptArcs = append(keptArcs, a)
			}
		}
		part.nodes[nodeOf[ids[v]]] = node{first, len(part.heads), n.goal}
	}
	return part, keptIDs, keptArcs
}

// leadToGoal returns, by id, whether the arcs lead from a state to a goal.
func (g *Graph) leadToGoal(ids []int32) []bool {
	// The arcs into each state form a list, whose positions count from 1.
	type entry struct {
		from int32
		next int
	}
	into := make([]int, slices.Max(ids)+1)
	entries := make([]entry, 1, len(g.heads)+1)
	leads := make([]bool, len(into))
	var found []int32
	for v, id := range ids {
		for _, to := range g.successors(int32(v)) {
			entries = append(entries, entry{id, into[to]})
			into[to] = len(entries) - 1
		}
		if g.nodes[v].goal {
			leads[id] = true
			found = append(found, id)
		}
	}
	for i := 0; i < len(found); i++ {
		for e := into[found[i]]; e != 0; e = entries[e].next {
			if from := entries[e].from; !leads[from] {
				leads[from] = true
				found = append(found, from)
			}
		}
	}
	return leads
}

// reversePostorder returns the nodes in the reverse of the order in which a depth-first walk leaves
// them. It tries arcs from last to first, so that the result follows the order of visit.
func (g *Graph) reversePostorder() []int32 {
	type frame struct {
		node    int32
		untried int // the end of its arcs still to try
	}
	order := make([]int32, 0, len(g.nodes))
	seen := make([]bool, len(g.nodes))
	stack := []frame{{0, g.nodes[0].end}}
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if top.untried == g.nodes[top.node].first {
			order = append(order, top.node)
			stack = stack[:len(stack)-1]
			continue
		}
		top.untried--
		if to := g.heads[top.untried]; !seen[to] {
			seen[to] = true
			stack = append(stack, frame{to, g.nodes[to].end})
		}
	}
	slices.Reverse(order)
	return order
}
