package yen

import (
	"math"

	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/queue"
)

// A heuristic knows the cost from each node to the nearest goal, by the arcs that its
// graph had at the last update. Paths may repeat states for this, so it gives a
// lower bound for any subproblem.
type heuristic struct {
	graph     *graph
	left      paged.List[costLeft] // by node
	knownArcs int32
	queue     queue.Heap[int32]
}

type costLeft struct {
	cost   uint64
	exists bool
}

// update takes the graph's new arcs into account, by Dijkstra's algorithm backward
// from wherever they help.
func (h *heuristic) update() {
	g := h.graph
	for h.left.Len() < g.nodes.Len() && !g.run.Stopped() {
		h.left.Push(costLeft{exists: g.nodes.At(h.left.Len()).goal})
	}
	for a := max(h.knownArcs, 1); a < g.arcs.Len() && !g.run.Stopped(); a++ {
		h.relax(g.arcs.At(a))
	}
	h.knownArcs = g.arcs.Len()
	for h.queue.Len() > 0 && g.run.MayGoOn() {
		key := h.queue.Min()
		v := h.queue.Pop()
		if isStale := key != h.left.At(v).cost; isStale {
			continue
		}
		for a := g.nodes.At(v).lastIn; a != 0; a = g.arcs.At(a).earlierIn {
			h.relax(g.arcs.At(a))
		}
	}
}

func (h *heuristic) relax(a *arc) {
	rest := *h.left.At(a.to)
	if !rest.exists {
		return
	}
	total, fits := h.graph.add(rest.cost, a.cost)
	if !fits {
		total = rest.cost // which is still a lower bound
	}
	if old := *h.left.At(a.from); !old.exists || total < old.cost {
		*h.left.At(a.from) = costLeft{total, true}
		h.queue.Push(total, a.from)
	}
}

// bound returns the least cost that a path can have if it reaches a
// node after spending so much, and whether it can get to a goal at all.
func (h *heuristic) bound(spent uint64, v int32) (key uint64, exists bool) {
	if h.graph.nodes.At(v).goal {
		return spent, true
	}
	if v >= h.left.Len() || !h.left.At(v).exists {
		return 0, false
	}
	total, fits := h.graph.add(spent, h.left.At(v).cost)
	if !fits {
		return math.MaxUint64, true
	}
	return total, true
}

// isOnCheapestWay reports whether an arc, whose end can get to a goal, begins a cheapest way there.
func (h *heuristic) isOnCheapestWay(a *arc) bool {
	if a.to >= h.left.Len() || a.from >= h.left.Len() {
		return false
	}
	total, fits := h.graph.add(h.left.At(a.to).cost, a.cost)
	return fits && total == h.left.At(a.from).cost
}
