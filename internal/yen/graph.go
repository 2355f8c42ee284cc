package yen

import (
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/run"
)

// root is the node whose arcs lead to the starts. Arc 0 leads to it.
const root = 0

// A space has nodes that are numbered in the order in which they are first visited. Its costs
// are keys, as package cost makes them.
type space struct {
	run      *run.Run
	expand   func(v int32, visit func(to int32, cost uint64))
	isGoal   func(v int32) bool
	estimate func(v int32) uint64 // or nil
	minCost  uint64
	add      func(a, b uint64) (sum uint64, fits bool)
}

// A graph is the part of a space that has been seen so far. Its arcs are numbered in the order in
// which they were visited.
type graph struct {
	space
	nodes paged.List[node] // paged, so that no deadline waits for them to be copied
	arcs  paged.List[arc]
}

type node struct {
	first, end int32 // of the arcs out of it; first is 0 until it is expanded
	lastIn     int32 // the newest arc into it, or 0
	goal       bool
}

type arc struct {
	from, to  int32
	earlierIn int32 // the arc into the same node before this one, or 0
	cost      uint64
}

func newGraph(s space) *graph {
	g := &graph{space: s}
	g.nodes.Push(node{})
	g.arcs.Push(arc{})
	return g
}

// arcsOf returns the range of the arcs out of a node, which it first expands if need be.
func (g *graph) arcsOf(v int32) (first, end int32) {
	if g.nodes.At(v).first == 0 {
		g.nodes.At(v).first = g.arcs.Len()
		g.expand(v, func(to int32, cost uint64) { g.addArc(v, to, cost) })
		g.nodes.At(v).end = g.arcs.Len()
	}
	return g.nodes.At(v).first, g.nodes.At(v).end
}

func (g *graph) addArc(from, to int32, cost uint64) {
	if g.arcs.Len() > run.MaxStates {
		g.run.Stop(run.ErrLimit)
		return
	}
	if isNew := to == g.nodes.Len(); isNew {
		g.nodes.Push(node{goal: !g.run.Stopped() && g.isGoal(to)})
	}
	g.arcs.Push(arc{from: from, to: to, earlierIn: g.nodes.At(to).lastIn, cost: cost})
	g.nodes.At(to).lastIn = g.arcs.Len() - 1
}

// rank counts the arcs with the same ends as one that are cheaper, or as cheap and earlier.
func (g *graph) rank(a int32) (count int) {
	this := *g.arcs.At(a)
	for i := g.nodes.At(this.from).first; i < g.nodes.At(this.from).end; i++ {
		if other := g.arcs.At(i); other.to == this.to && (other.cost < this.cost || other.cost == this.cost && i < a) {
			count++
		}
	}
	return count
}
