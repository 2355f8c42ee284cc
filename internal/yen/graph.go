// Package yen lists the paths that repeat no state, cheapest first, by Yen's
// algorithm with Lawler's partition.
//
// It has no search loop of its own. It presents each subproblem as a space,
// whose states are arc numbers, to a search from package bfs or dijkstra.
package yen

import (
	"slices"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// A Graph is the part of the user's space that has been seen so far. Arc 0
// leads to node 0, a root whose arcs lead to the starts.
type Graph[S any, C cost.Number] struct {
	expand func(S, func(S, C)) error
	goal   func(S) bool
	ids    store.Stack[S]
	limit  int32
	nodes  []node
	arcs   []arc[S, C]
	err    error

	problem *problem[C] // the one that Next presents
}

type node struct {
	first, end int32 // of its arcs; first is 0 until it is expanded
	goal       bool
	forced     int32 // if not 0, the only arc that the problem allows from here
}

type arc[S any, C cost.Number] struct {
	to    int32
	cost  C
	state S
}

// NewGraph returns a graph whose states are told apart, and limited in number,
// as in the running call on t. The function expand is Next with an error.
func NewGraph[S any, C cost.Number](ids store.Stack[S], limit int32, expand func(S, func(S, C)) error, goal func(S) bool) *Graph[S, C] {
	return &Graph[S, C]{
		expand: expand, goal: goal, ids: ids, limit: limit,
		nodes: []node{{first: 1, end: 1}}, arcs: make([]arc[S, C], 1),
	}
}

// AddStart adds a start. One that is given twice counts once, at its lower cost.
func (g *Graph[S, C]) AddStart(s S, c C) {
	if id := store.Find(g.ids, s); id == 0 {
		g.addArc(s, c)
		g.nodes[0].end = int32(len(g.arcs))
	} else if c < g.arcs[id].cost { // so far, arc id leads to node id
		g.arcs[id] = arc[S, C]{id, c, s}
	}
}

func (g *Graph[S, C]) addArc(to S, c C) {
	id, _ := g.ids.Add(to, struct{}{}, g.limit)
	if id == 0 || len(g.arcs) > int(run.MaxStates) {
		g.err = run.ErrLimit
		return
	}
	if int(id) == len(g.nodes) {
		g.nodes = append(g.nodes, node{goal: g.goal(to)})
	}
	g.arcs = append(g.arcs, arc[S, C]{id, c, to})
}

// Key returns the node that an arc leads to.
func (g *Graph[S, C]) Key(a int32) int32 { return g.arcs[a].to }

// State returns the state that an arc other than 0 leads to.
func (g *Graph[S, C]) State(a int32) S { return g.arcs[a].state }

// Next visits the arcs that the current problem allows after a. The states of
// its prefix need no ban: the search has settled them before it gets a choice.
func (g *Graph[S, C]) Next(a int32, visit func(int32, C)) {
	v := g.arcs[a].to
	if g.nodes[v].first == 0 && !g.nodes[v].goal && g.err == nil {
		first := int32(len(g.arcs))
		if err := g.expand(g.ids.Records().At(v).State, g.addArc); err != nil {
			g.err = err
		}
		g.nodes[v].first, g.nodes[v].end = first, int32(len(g.arcs))
	}
	n, p := g.nodes[v], g.problem
	if n.forced != 0 {
		n.first, n.end = n.forced, n.forced+1
	}
	for b := n.first; b < n.end; b++ {
		if a != p.path[p.spur] || !slices.Contains(p.banned, b) {
			visit(b, g.arcs[b].cost)
		}
	}
}

// replay returns the states along some arcs. An arc holds what Next gave for the
// first state seen with a key, which may be a mirror image of the state that the
// path has reached; so each move is made again, from that state.
func (g *Graph[S, C]) replay(path []int32) ([]S, error) {
	states := append(make([]S, 0, len(path)-1), g.arcs[path[1]].state)
	for i := 2; i < len(path); i++ {
		want, skip := g.arcs[path[i]], 0 // skip counts the parallel arcs before it
		for _, a := range g.arcs[g.nodes[g.Key(path[i-1])].first:path[i]] {
			if a.to == want.to && a.cost == want.cost {
				skip++
			}
		}
		err := g.expand(states[i-2], func(to S, c C) {
			if skip >= 0 && c == want.cost && store.Find(g.ids, to) == want.to {
				want.state, skip = to, skip-1
			}
		})
		if err != nil {
			return nil, err
		}
		states = append(states, want.state)
	}
	return states, nil
}
