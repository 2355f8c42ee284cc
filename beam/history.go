package beam

import (
	"slices"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

const noStep = 0

// A history holds the paths to the states of the beam, and to the best goal. A step
// comes after its parent.
//
// A beam could go round a cycle for ever. So the history looks for a repeated state whenever it is
// pruned. Once it has seen one, it keeps the least cost of each of its states, and a way to such a
// state that is no cheaper is dominated. Then only a negative cycle lets a path repeat a state.
type history[S any, C cost.Number] struct {
	steps   []step[S, C] // steps[noStep] is not used
	pruneAt int
	renamed []int32

	cheapest   store.Store[S, link[C]]
	hasRepeats bool
}

type step[S any, C cost.Number] struct {
	state  S
	cost   C
	drift  float64 // the most by which rounding may have changed the cost
	parent int32
}

func (h *history[S, C]) reset() {
	clear(h.steps)
	h.steps = append(h.steps[:0], step[S, C]{})
	h.pruneAt = 0
	h.cheapest.Reset()
	h.hasRepeats = false
}

func (h *history[S, C]) hasRoom(n int) bool { return n <= int(run.MaxStates)-len(h.steps) }

func (h *history[S, C]) add(r *record[S, C]) member[C] {
	h.steps = append(h.steps, step[S, C]{r.State, r.Link.cost, 0, r.Link.parent})
	//bundle:optional
	if cost.IsFloat[C]() {
		h.steps[len(h.steps)-1].drift = h.driftOf(r.Link)
	}
	if h.hasRepeats {
		h.noteCost(&h.steps[len(h.steps)-1])
	}
	return member[C]{int32(len(h.steps) - 1), r.Link.cost}
}

func (h *history[S, C]) noteCost(s *step[S, C]) {
	id, isNew := h.cheapest.Add(s.state, link[C]{cost: s.cost, parent: s.parent}, run.MaxStates)
	if known := &h.cheapest.Records().At(id).Link; !isNew {
		h.hasRepeats = h.hasRepeats || known.parent != s.parent // a goal is added twice
		known.cost = min(known.cost, s.cost)
	}
}

// lookForRepeats works out the least costs anew, from the steps that prune has kept.
func (h *history[S, C]) lookForRepeats() {
	h.cheapest.Reset()
	for i := 1; i < len(h.steps); i++ {
		h.noteCost(&h.steps[i])
	}
}

// driftOf returns the most by which rounding may have changed the cost of a way.
func (h *history[S, C]) driftOf(way link[C]) float64 {
	parent := &h.steps[way.parent]
	if way.drifts {
		return parent.drift + cost.Drift(parent.cost, way.cost)
	}
	return parent.drift
}

// isCheaper reports whether a way costs less than a total that may have drifted so far, and not by rounding alone.
func (h *history[S, C]) isCheaper(way link[C], total C, drift float64) bool {
	//bundle:optional
	if cost.IsFloat[C]() {
		return cost.IsBelow(way.cost, total, h.driftOf(way)+drift)
	}
	return way.cost < total
}

func (h *history[S, C]) isCheaperWay(way, other link[C]) bool {
	//bundle:optional
	if cost.IsFloat[C]() {
		return h.isCheaper(way, other.cost, h.driftOf(other))
	}
	return way.cost < other.cost
}

// dominates reports whether a way to a state is no cheaper than one that the history has. If it has
// come round a cycle, its own drift covers all the rounding on that.
func (h *history[S, C]) dominates(state S, way link[C]) bool {
	id := h.cheapest.Find(state)
	return id != 0 && !h.isCheaper(way, h.cheapest.Records().At(id).Link.cost, 0)
}

func (h *history[S, C]) state(i int32) S { return h.steps[i].state }

func (h *history[S, C]) path(i int32) []S {
	return store.Path(i, func(i int32) (S, int32) { return h.steps[i].state, h.steps[i].parent })
}

// isOvergrown reports whether the history has grown to a few times its size since prune.
func (h *history[S, C]) isOvergrown() bool { return len(h.steps) >= h.pruneAt }

// prune drops the steps that lead to none of the ends, and updates the numbers of those.
func (h *history[S, C]) prune(ends []*int32) {
	const isNeeded = 1
	h.renamed = slices.Grow(h.renamed[:0], len(h.steps))[:len(h.steps)]
	clear(h.renamed)
	for _, step := range ends {
		h.renamed[*step] = isNeeded
	}
	for i := len(h.steps) - 1; i > noStep; i-- {
		if h.renamed[i] == isNeeded {
			h.renamed[h.steps[i].parent] = isNeeded
		}
	}
	h.renamed[noStep] = noStep
	kept := 1
	for i := 1; i < len(h.steps); i++ {
		if h.renamed[i] == isNeeded {
			h.renamed[i] = int32(kept)
			h.steps[kept] = h.steps[i]
			h.steps[kept].parent = h.renamed[h.steps[i].parent]
			kept++
		}
	}
	clear(h.steps[kept:])
	h.steps = h.steps[:kept]
	h.pruneAt = 3 * kept
	for _, step := range ends {
		*step = h.renamed[*step]
	}
}
