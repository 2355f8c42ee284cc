// Package scc finds the strongly connected components of a graph that may be
// explored as it is walked.
package scc

// A Graph has nodes that are numbered 1, 2, 3, ..., and a root 0 that leads to the
// starts. Its arcs are numbered too, in the order in which they were added.
//
// N is a parameter only so that the code is compiled with its user's, and inlines.
type Graph[N int32] struct {
	nodes []node[N]
	heads []N // by arc, the node that it leads to
}

type node[N int32] struct {
	first, end N // of its arcs; end is notExpanded until they are known
	rank       N // for the Walk
}

const notExpanded = -1

// Size returns the number of nodes, the root included.
func (g *Graph[N]) Size() N { return N(len(g.nodes)) }

// ArcCount returns the number of arcs.
func (g *Graph[N]) ArcCount() int { return len(g.heads) }

// Extend adds nodes until the graph has the given size.
func (g *Graph[N]) Extend(size int) {
	g.nodes = WithRoom(g.nodes, size-len(g.nodes))
	for len(g.nodes) < size {
		g.nodes = append(g.nodes, node[N]{end: notExpanded})
	}
}

// AddArcs adds arcs to the given nodes. SetArcs then says which node they are from.
func (g *Graph[N]) AddArcs(heads []N) { g.heads = append(WithRoom(g.heads, len(heads)), heads...) }

// SetArcs gives a node the arcs from first up to end.
func (g *Graph[N]) SetArcs(v, first, end N) {
	g.nodes[v].first = first
	g.nodes[v].end = end
}

// IsExpanded reports whether SetArcs has been called for a node.
func (g *Graph[N]) IsExpanded(v N) bool { return g.nodes[v].end != notExpanded }

// Arcs returns the first arc of an expanded node, and where all its arcs lead.
func (g *Graph[N]) Arcs(v N) (first N, heads []N) {
	n := &g.nodes[v]
	return n.first, g.heads[n.first:n.end]
}

// WithRoom returns s with room for n more values. It leaves less garbage than
// append, which grows a large slice in small steps.
func WithRoom[T any](s []T, n int) []T {
	if len(s)+n > cap(s) {
		return append(make([]T, 0, 3*len(s)+n+64), s...)
	}
	return s
}
