// Package tied holds all the paths that tie for shortest, as the graph of the
// moves that lie on one.
package tied

import (
	"slices"

	"github.com/statespace/statespace/internal/tree"
)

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

// Build returns the graph of the shortest paths in t, during a call on t.
//
// The ids are those of all states that might be on one, nearest first. For each,
// examine reports whether it is a goal at the shortest distance, and calls tight
// for each of its moves that is a shortest way to the state that it reaches.
func Build[S, C any](t *tree.Tree[S, C], ids []int32,
	examine func(id int32, tight func(to int32, state S)) (goal bool)) (*Graph[S], error) {

	var arcs []arc[S]
	tight := func(to int32, state S) { arcs = append(arcs, arc[S]{to, state}) }
	for _, id := range ids {
		if t.Links.At(id).Parent == 0 {
			tight(id, *t.States.At(id))
		}
	}
	ids = append([]int32{0}, ids...)
	goal := make([]bool, len(ids))
	ends := append(make([]int, 0, len(ids)), len(arcs)) // of the arcs of each of ids
	for i := 1; i < len(ids); i++ {
		if err := t.Poll(); err != nil {
			return nil, err
		}
		goal[i] = examine(ids[i], tight)
		ends = append(ends, len(arcs))
	}

	// Number the states that lead to a goal, and keep the arcs between them.
	useful := leadToGoal(int(t.Links.Len()), ids, goal, ends, arcs)
	number, g := make([]int32, len(useful)), new(Graph[S])
	for i, id := range ids {
		if useful[id] {
			number[id] = int32(len(g.nodes))
			g.nodes = append(g.nodes, node[S]{state: *t.States.At(id), goal: goal[i]})
		}
	}
	var kept []arc[S]
	begin := 0
	for i, id := range ids {
		first := len(kept)
		for _, a := range arcs[begin:ends[i]] {
			if useful[a.to] {
				kept = append(kept, arc[S]{number[a.to], a.state})
			}
		}
		if begin = ends[i]; useful[id] {
			g.nodes[number[id]].arcs = kept[first:]
		}
	}
	for i := range g.nodes { // let go of the arrays that kept has outgrown
		n := len(g.nodes[i].arcs)
		g.nodes[i].arcs, kept = kept[:n], kept[n:]
	}
	if !useful[0] {
		panic("statespace: Next gave other moves when it was called again, or Estimate overestimates")
	}
	return g, nil
}

// leadToGoal returns, by id, whether the arcs lead from a state to a goal.
func leadToGoal[S any](size int, ids []int32, goal []bool, ends []int, arcs []arc[S]) []bool {
	// The arcs into each state form a list; positions count from 1.
	type entry struct {
		from int32
		next int
	}
	into, entries := make([]int, size), make([]entry, 1, len(arcs)+1)
	useful := make([]bool, size)
	var todo []int32
	for i, id := range ids {
		for _, a := range arcs[len(entries)-1 : ends[i]] {
			entries = append(entries, entry{id, into[a.to]})
			into[a.to] = len(entries) - 1
		}
		if goal[i] {
			useful[id], todo = true, append(todo, id)
		}
	}
	for i := 0; i < len(todo); i++ {
		for e := into[todo[i]]; e != 0; e = entries[e].next {
			if from := entries[e].from; !useful[from] {
				useful[from], todo = true, append(todo, from)
			}
		}
	}
	return useful
}

// States returns the states of all nodes but the root.
func (g *Graph[S]) States() []S {
	states := slices.Grow([]S(nil), len(g.nodes)-1)
	for _, n := range g.nodes[1:] {
		states = append(states, n.state)
	}
	return states
}
