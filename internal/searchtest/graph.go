// Package searchtest holds the tests that packages bfs and dijkstra share, and
// the brute force that they are checked against. Only tests import it.
package searchtest

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/statespace/statespace/internal/cost"
)

// A State is a node of a Graph, and perhaps a payload. It is an integer, so that one type of
// Search serves every constructor: each further type takes seconds to compile.
type State int

const nodeBits = bits.UintSize/2 + 4

// WithMove returns a node with a payload. Without one, the state is the node itself.
func WithMove(node, move int) State { return State(node + move<<nodeBits) }

// Node returns the node.
func (s State) Node() int { return int(s) << (bits.UintSize - nodeBits) >> (bits.UintSize - nodeBits) }

// Move returns the payload. Where the kind of search allows one, it is one more than the
// position of the edge that led here; otherwise it is 0.
func (s State) Move() int { return (int(s) - s.Node()) >> nodeBits }

// An Edge is a move between two nodes.
type Edge[C cost.Number] struct {
	From, To int
	Cost     C
}

// A Graph is a list of edges between the nodes 0 to Size-1.
type Graph[C cost.Number] struct {
	Size  int
	Edges []Edge[C]
}

// RandomGraph returns a graph of up to size nodes, with loops and parallel edges.
func RandomGraph[C cost.Number](r *rand.Rand, size int, costs func(*rand.Rand) C) Graph[C] {
	g := Graph[C]{Size: 1 + r.IntN(size)}
	for range r.IntN(3*g.Size + 1) {
		g.Edges = append(g.Edges, Edge[C]{r.IntN(g.Size), r.IntN(g.Size), costs(r)})
	}
	return g
}

// Reverse returns g with every edge turned round.
func (g Graph[C]) Reverse() Graph[C] {
	edges := slices.Clone(g.Edges)
	for i, e := range edges {
		edges[i].From, edges[i].To = e.To, e.From
	}
	return Graph[C]{g.Size, edges}
}

// Next returns the moves of g for a kind of search.
func (g Graph[C]) Next(kind Kind) func(State, func(State, C)) {
	return func(s State, visit func(State, C)) {
		for i, e := range g.Edges {
			if e.From != s.Node() {
				continue
			}
			if !kind.hasPayload() {
				i = -1
			}
			visit(WithMove(e.To, i+1), e.Cost)
		}
	}
}

// add is the brute force's own checked addition.
func add[C cost.Number](a, b C) (C, bool) {
	sum := a + b
	return sum, sum >= a && sum >= b && !math.IsInf(float64(sum), 1)
}

// Dists returns the cost of each node that can be reached, by Bellman and
// Ford's method, and whether some other node is lost only to overflow.
func (g Graph[C]) Dists(starts map[int]C) (dist map[int]C, overflow bool) {
	dist = map[int]C{}
	for node, c := range starts {
		dist[node] = c
	}
	for changed := true; changed; {
		changed, overflow = false, false
		for _, e := range g.Edges {
			base, reached := dist[e.From]
			old, known := dist[e.To]
			if !reached || math.IsInf(float64(e.Cost), 1) {
				continue
			}
			if sum, ok := add(base, e.Cost); !ok {
				overflow = overflow || !known
			} else if !known || sum < old {
				dist[e.To], changed = sum, true
			}
		}
	}
	return dist, overflow
}

// PathCost returns the cost of a path from one of the starts, and whether it is
// a path at all. A state's payload must name the edge that led to it.
func (g Graph[C]) PathCost(kind Kind, starts map[int]C, path []State) (C, bool) {
	if len(path) == 0 {
		return 0, false
	}
	total, ok := starts[path[0].Node()]
	ok = ok && path[0].Move() == 0
	for i := 1; ok && i < len(path); i++ {
		var steps []C
		for j, e := range g.Edges {
			if e.From == path[i-1].Node() && e.To == path[i].Node() && (!kind.hasPayload() || j+1 == path[i].Move()) {
				steps = append(steps, e.Cost)
			}
		}
		if ok = len(steps) > 0; ok {
			total, ok = add(total, slices.Min(steps))
		}
	}
	return total, ok
}

// Nodes returns the nodes of a path.
func Nodes(path []State) (nodes []int) {
	for _, s := range path {
		nodes = append(nodes, s.Node())
	}
	return nodes
}
