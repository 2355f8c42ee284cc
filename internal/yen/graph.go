// Package yen lists the paths that repeat no state, cheapest first, by Yen's
// algorithm with Lawler's partition.
//
// A search from package bfs or dijkstra explores the space outward from the
// starts, and a Graph keeps the moves that it finds. Every path that costs less
// than the search's radius lies inside that Graph. So paths are sought in the
// Graph alone, where the exact cost from each node to a goal can guide them, and
// the search goes on only when the next path would cost more than its radius.
package yen

import (
	"reflect"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// A Graph is the part of the user's space that has been seen so far. Nodes and
// arcs are numbered. Arc 0 leads to node 0, a root whose arcs lead to the starts.
type Graph[S any, C cost.Number] struct {
	run   *run.Run[S]
	next  func(S, func(S, C))
	goal  func(S) bool
	ids   store.Stack[S]
	nodes paged.List[node] // paged, so that no deadline waits for them to be copied
	arcs  paged.List[arc[S, C]]

	adding [1]S // the memory for idOf
	added  [1]int32
}

type node struct {
	first, end int32 // of the arcs out of it; first is 0 until it is expanded
	lastIn     int32 // the newest arc into it, or 0
	goal       bool
}

type arc[S any, C cost.Number] struct {
	from, to  int32
	earlierIn int32 // the arc into the same node before this one, or 0
	cost      C
	state     S
}

// NewGraph returns a graph for a running call. The empty table ids tells states
// apart, and next gives their moves, leaving out any that are invalid.
func NewGraph[S any, C cost.Number](r *run.Run[S], ids store.Stack[S], next func(S, func(S, C)), goal func(S) bool) *Graph[S, C] {
	g := &Graph[S, C]{run: r, next: next, goal: goal, ids: ids}
	g.nodes.Push(node{first: 1, end: 1})
	g.arcs.Push(arc[S, C]{})
	return g
}

// AddStart adds a start. One that is given twice counts once, at its lower cost.
func (g *Graph[S, C]) AddStart(s S, c C) {
	id := g.ids.Find(s)
	if id == 0 {
		g.addArc(0, s, c)
		g.nodes.At(0).end = g.arcs.Len()
	} else if a := g.arcs.At(id); c < a.cost { // so far, arc id leads to node id
		a.cost = c
		a.state = s
	}
}

func (g *Graph[S, C]) addArc(from int32, to S, c C) {
	id := g.idOf(to)
	if id == 0 || g.arcs.Len() > run.MaxStates {
		if !g.run.Stopped() {
			g.run.Stop(run.ErrLimit)
		}
		return
	}
	if isNew := id == g.nodes.Len(); isNew {
		g.nodes.Push(node{goal: !g.run.Stopped() && g.goal(to)})
	}
	g.arcs.Push(arc[S, C]{from: from, to: id, earlierIn: g.nodes.At(id).lastIn, cost: c, state: to})
	g.nodes.At(id).lastIn = g.arcs.Len() - 1
}

// idOf adds a state to the table. It returns 0 if that is full, or the run stops while it grows.
func (g *Graph[S, C]) idOf(s S) int32 {
	if id := g.ids.Find(s); id != 0 {
		return id
	}
	g.adding[0] = s
	for {
		if n, isFull := g.ids.AddAll(g.adding[:], g.added[:], g.run.Limit()); n == 1 {
			return g.added[0]
		} else if isFull || g.run.Stopped() {
			return 0
		}
	}
}

// State returns the state of a node other than 0.
func (g *Graph[S, C]) State(v int32) S { return g.ids.Records().At(v).State }

// Next visits the arcs out of a node, for the search that explores the space. No
// path goes on from a goal. It returns an error if the run has stopped.
func (g *Graph[S, C]) Next(v int32, visit func(int32, C)) error {
	if g.nodes.At(v).first == 0 && !g.nodes.At(v).goal {
		first := g.arcs.Len()
		g.expand(g.State(v), func(to S, c C) { g.addArc(v, to, c) })
		g.nodes.At(v).first = first
		g.nodes.At(v).end = g.arcs.Len()
	}
	for a, end := g.nodes.At(v).first, g.nodes.At(v).end; a < end; a++ {
		visit(g.arcs.At(a).to, g.arcs.At(a).cost)
	}
	return g.run.Err()
}

func (g *Graph[S, C]) expand(s S, visit func(S, C)) {
	if g.run.MayGoOn() {
		g.run.CountExpansion()
		g.next(s, visit)
	}
}

// cheapestArcs returns a path of nodes that begins at the root as a path of arcs.
func (g *Graph[S, C]) cheapestArcs(nodes []int32) []int32 {
	path := make([]int32, len(nodes))
	for i := 1; i < len(nodes); i++ {
		from := *g.nodes.At(nodes[i-1])
		for a := from.first; a < from.end; a++ {
			if g.arcs.At(a).to == nodes[i] && (path[i] == 0 || g.arcs.At(a).cost < g.arcs.At(path[i]).cost) {
				path[i] = a
			}
		}
	}
	return path
}

// statesAlong returns the states along some arcs.
//
// An arc holds what Next gave for the first state seen with a key. The path may have reached
// an alias of that state, such as its mirror image, and the move is then made again.
func (g *Graph[S, C]) statesAlong(path []int32) []S {
	states := append(make([]S, 0, len(path)-1), g.arcs.At(path[1]).state)
	for _, a := range path[2:] {
		reached, first := &states[len(states)-1], &g.ids.Records().At(g.arcs.At(a).from).State
		if reflect.DeepEqual(reached, first) {
			states = append(states, g.arcs.At(a).state)
		} else {
			states = append(states, g.moveAgain(*reached, a))
		}
	}
	return states
}

// moveAgain returns the state that the move of an arc gives, when it is made from an alias.
func (g *Graph[S, C]) moveAgain(alias S, a int32) S {
	want := *g.arcs.At(a)
	twinsBefore := 0 // arcs that differ from it only in their payload
	for i := g.nodes.At(want.from).first; i < a; i++ {
		if earlier := g.arcs.At(i); earlier.to == want.to && earlier.cost == want.cost {
			twinsBefore++
		}
	}
	g.expand(alias, func(to S, c C) {
		if twinsBefore >= 0 && c == want.cost && g.ids.Find(to) == want.to {
			want.state = to
			twinsBefore--
		}
	})
	return want.state
}
