// Package scc finds the strongly connected components of a graph that may be
// explored as it is walked.
package scc

// A Graph has nodes that are numbered 1, 2, 3, ..., and a root 0 that leads to the
// starts. Its arcs are numbered too, in the order in which they were added.
type Graph struct {
	nodes []node
	heads []int32 // by arc, the node that it leads to
}

type node struct {
	first, end int32 // of its arcs; end is notExpanded until they are known
	rank       int32 // for the Walk
}

const notExpanded = -1

// Size returns the number of nodes, the root included.
func (g *Graph) Size() int32 { return int32(len(g.nodes)) }

// ArcCount returns the number of arcs.
func (g *Graph) ArcCount() int { return len(g.heads) }

// Extend adds nodes until the graph has the given size.
func (g *Graph) Extend(size int) {
	g.nodes = WithRoom(g.nodes, size-len(g.nodes))
	for len(g.nodes) < size {
		g.nodes = append(g.nodes, node{end: notExpanded})
	}
}

// AddArcs adds arcs to the given nodes. SetArcs then says which node they are from.
func (g *Graph) AddArcs(heads []int32) { g.heads = append(WithRoom(g.heads, len(heads)), heads...) }

// SetArcs gives a node the arcs from first up to end.
func (g *Graph) SetArcs(v, first, end int32) {
	g.nodes[v].first = first
	g.nodes[v].end = end
}

// IsExpanded reports whether SetArcs has been called for a node.
func (g *Graph) IsExpanded(v int32) bool { return g.nodes[v].end != notExpanded }

// Arcs returns the first arc of an expanded node, and where all its arcs lead.
func (g *Graph) Arcs(v int32) (first int32, heads []int32) {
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
