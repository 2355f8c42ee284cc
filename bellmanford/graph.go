package bellmanford

import (
	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/scc"
	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
)

// A graph is all of a space that the starts can reach, and its components. Its nodes
// are the ids of states, and node 0 is a root with an arc of no cost to each start.
type graph[C dijkstra.Cost] struct {
	scc.Walk
	weights []C // by arc
}

// arcs returns where the arcs of a node lead, and what they cost.
func (g *graph[C]) arcs(v int32) ([]int32, []C) {
	first, heads := g.Arcs(v)
	return heads, g.weights[first:][:len(heads)]
}

// explore returns the graph of a space, or nil if the run stops.
func explore[S comparable, C dijkstra.Cost](r *run.Run, states store.Store[S, struct{}], space dijkstra.Space[S, C], starts []S) *graph[C] {
	var weighted spaces.Expander[S, C]
	weighted.Bind(space, r)
	weighted.MustNotPrune("bellmanford")
	if weighted.GivesTotals() {
		run.Misuse("bellmanford cannot search a FuncAt: it lists the moves of a state before it knows the cost so far")
	}
	g := &graph[C]{weights: make([]C, len(starts))}
	var from S
	var visit func(S)
	keepWeight := func(to S, weight C) {
		switch {
		case cost.IsFinite(weight):
			g.weights = append(scc.WithRoom(g.weights, 1), weight)
			visit(to)
		case !cost.IsInf(weight):
			r.Fail(run.InvalidMove(from, to, weight))
		}
	}
	next := func(s S, visitState func(S)) {
		from, visit = s, visitState
		weighted.Next(s, keepWeight)
	}
	if !scc.NewExplorer(&g.Graph, states, r, next, starts).ExpandAll() {
		return nil
	}
	g.Enter = func(int32) bool { return !r.Stopped() }
	g.Run()
	if r.Stopped() {
		return nil
	}
	return g
}
