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
	steps []C // by arc
}

// arcs returns where the arcs of a node lead, and what they cost.
func (g *graph[C]) arcs(v int32) ([]int32, []C) {
	first, heads := g.Arcs(v)
	return heads, g.steps[first:][:len(heads)]
}

// explore returns the graph of a space, or nil if the run stops.
func explore[S comparable, C dijkstra.Cost](r *run.Run, states store.Store[S, struct{}], space dijkstra.Space[S, C], starts []S) *graph[C] {
	var weighted spaces.Bound[S, C]
	weighted.Bind(space, r)
	weighted.MustNotPrune("bellmanford")
	if weighted.GivesTotals() {
		run.Misuse("bellmanford cannot search a FuncAt: it lists the moves of a state before it knows the cost so far")
	}
	g := &graph[C]{steps: make([]C, len(starts))}
	var from S
	var visit func(S)
	keepStep := func(to S, step C) {
		switch {
		case cost.IsFinite(step):
			g.steps = append(scc.WithRoom(g.steps, 1), step)
			visit(to)
		case !cost.IsInf(step):
			r.Fail(run.InvalidMove(from, to, step))
		}
	}
	next := func(s S, visitState func(S)) {
		from, visit = s, visitState
		weighted.Next(s, keepStep)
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
