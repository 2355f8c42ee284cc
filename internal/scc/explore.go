package scc

import (
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// An Explorer fills a Graph from a space. Its nodes are the ids of the states.
type Explorer[S comparable] struct {
	graph  *Graph
	states store.Store[S, struct{}]
	run    *run.Run
	next   func(S, func(S))
	visit  func(S)

	moves      []S     // of the nodes that are being expanded
	ids        []int32 // the memory for idsOf
	unexpanded int32   // every node below this one has been expanded
}

// NewExplorer returns an Explorer that has expanded the root of an empty graph.
// It stops r if there are too many states or moves.
func NewExplorer[S comparable](g *Graph, states store.Store[S, struct{}], r *run.Run, next func(S, func(S)), starts []S) *Explorer[S] {
	e := &Explorer[S]{graph: g, states: states, run: r, next: next}
	e.visit = func(to S) { e.moves = append(e.moves, to) }
	states.Reset()
	g.Extend(1)
	g.SetArcs(0, 0, int32(len(starts)))
	e.addArcs(starts)
	return e
}

// Expand makes sure that a node is expanded, and returns false if the run has
// stopped. Once the states have outgrown the cache, it also expands a few other
// nodes ahead of need, so that all their moves can be looked up together.
func (e *Explorer[S]) Expand(v int32) bool {
	if !e.graph.IsExpanded(v) && !e.run.Stopped() {
		e.listMoves(v)
		if e.isBatching() && !e.run.IsLazy() {
			e.listMoreMoves()
		}
		e.addArcs(e.moves)
	}
	return !e.run.Stopped()
}

// ExpandAll expands every node, and returns false if the run stops first.
func (e *Explorer[S]) ExpandAll() bool {
	for e.unexpanded < e.graph.Size() && !e.run.Stopped() {
		e.listMoreMoves()
		e.addArcs(e.moves)
	}
	return !e.run.Stopped()
}

// listMoreMoves lists the moves of a batch of the oldest nodes not yet expanded.
func (e *Explorer[S]) listMoreMoves() {
	for count := 0; count < run.Stride && len(e.moves) < store.BatchSize; e.unexpanded++ {
		if e.unexpanded == e.graph.Size() || e.run.Stopped() {
			return
		}
		if !e.graph.IsExpanded(e.unexpanded) {
			e.listMoves(e.unexpanded)
			count++
		}
	}
}

func (e *Explorer[S]) listMoves(v int32) {
	first := e.graph.ArcCount() + len(e.moves)
	e.next(e.states.Records().At(v).State, e.visit)
	e.graph.SetArcs(v, int32(first), int32(e.graph.ArcCount()+len(e.moves)))
}

func (e *Explorer[S]) addArcs(moves []S) {
	if len(moves) > int(run.MaxStates)-e.graph.ArcCount() {
		e.run.Stop(run.ErrLimit)
		return
	}
	e.graph.AddArcs(e.idsOf(moves))
	e.graph.Extend(e.states.Len() + 1)
	e.moves = e.moves[:0]
}

func (e *Explorer[S]) isBatching() bool { return e.states.Len() >= int(store.BatchFrom) }

// idsOf adds some states, and returns their ids. If there are too many, it stops the run.
func (e *Explorer[S]) idsOf(states []S) []int32 {
	e.ids = WithRoom(e.ids[:0], len(states))[:len(states)]
	if len(states) > 1 && e.isBatching() {
		store.Number(e.run, e.states, states, e.ids)
		return e.ids
	}
	for i, s := range states {
		if e.ids[i], _ = e.states.Add(s, struct{}{}, e.run.Limit()); e.ids[i] == 0 {
			e.run.Stop(run.ErrLimit)
		}
	}
	return e.ids
}
