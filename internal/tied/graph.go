// Package tied holds all the paths that tie for shortest, as the graph of the
// moves that lie on one.
package tied

// A Graph has a node for each state on a shortest path, nearest first. Node 0
// is a root, with an arc to each start. Every walk from the root to a goal is a
// shortest one, and every node lies on such a walk. Cycles cost nothing.
type Graph[S any] struct {
	nodes []node[S]
}

type node[S any] struct {
	state S
	goal  bool
	arcs  []arc[S]
}

// An arc keeps the state as its move gave it, payload and all.
type arc[S any] struct {
	to    int32
	state S
}

// States returns the states of all nodes but the root.
func (g *Graph[S]) States() []S {
	states := make([]S, len(g.nodes)-1)
	for i, n := range g.nodes[1:] {
		states[i] = n.state
	}
	return states
}
