package yen

import (
	"math"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/queue"
)

// A guide knows the cost from each node to the nearest goal, by the arcs that its
// graph had at the last update. Paths may repeat states for this, so it gives a
// lower bound for any detour.
type guide[S any, C cost.Number] struct {
	graph     *Graph[S, C]
	left      []costLeft[C] // by node
	knownArcs int
	queue     queue.Heap[int32]
	shrink    float64 // allows for the rounding of float sums
}

type costLeft[C cost.Number] struct {
	cost   C
	exists bool
}

// update takes the graph's new arcs into account, by Dijkstra's algorithm backward
// from wherever they help.
func (h *guide[S, C]) update() {
	g := h.graph
	for _, n := range g.nodes[len(h.left):] {
		h.left = append(h.left, costLeft[C]{exists: n.goal})
	}
	for a := max(h.knownArcs, 1); a < len(g.arcs); a++ {
		h.relax(&g.arcs[a])
	}
	h.knownArcs = len(g.arcs)
	for h.queue.Len() > 0 && g.run.MayGoOn() {
		key := h.queue.Min()
		v := h.queue.Pop()
		if isStale := key != cost.Key(h.left[v].cost); isStale {
			continue
		}
		for a := g.nodes[v].lastIn; a != 0; a = g.arcs[a].earlierIn {
			h.relax(&g.arcs[a])
		}
	}
}

func (h *guide[S, C]) relax(a *arc[S, C]) {
	rest := h.left[a.to]
	if !rest.exists {
		return
	}
	total, fits := cost.Add(rest.cost, a.cost)
	if !fits {
		total = rest.cost // which is still a lower bound
	}
	if old := h.left[a.from]; !old.exists || total < old.cost {
		h.left[a.from] = costLeft[C]{total, true}
		h.queue.Push(cost.Key(total), a.from)
	}
}

// bound returns the key of the least cost that a path can have if it reaches a
// node after spending so much, and whether it can get to a goal at all.
func (h *guide[S, C]) bound(spent C, v int32) (key uint64, exists bool) {
	if h.graph.nodes[v].goal {
		return cost.Key(spent), true
	}
	if int(v) >= len(h.left) || !h.left[v].exists {
		return 0, false
	}
	total, fits := cost.Add(spent, h.left[v].cost)
	switch {
	case !fits:
		return math.MaxUint64, true
	case cost.IsFloat[C]():
		return cost.Key(float64(total) * h.shrink), true
	}
	return cost.Key(total), true
}

// allowForRounding keeps bounds below the costs of paths of about so many moves.
// Those costs are added up from the start, and the guide's from the goal.
func (h *guide[S, C]) allowForRounding(moves int) {
	h.shrink = min(h.shrink, max(1-cost.Slack[C](moves), 0))
}
