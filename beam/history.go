package beam

import (
	"slices"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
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
	steps   []record[S, C] // steps[noStep] is not used
	space   *spaces.Expander[S, C]
	sums    *cost.Sums // of the steps; nil until floats need them
	pruneAt int
	renamed []int32

	cheapest   store.Store[S, way[C]]
	hasRepeats bool
}

func (h *history[S, C]) reset() {
	clear(h.steps)
	h.steps = append(h.steps[:0], record[S, C]{})
	h.sums = nil
	h.pruneAt = 0
	h.cheapest.Reset()
	h.hasRepeats = false
}

func (h *history[S, C]) hasRoom(n int) bool { return n <= int(run.MaxStates)-len(h.steps) }

func (h *history[S, C]) add(r *record[S, C]) member[C] {
	h.steps = append(h.steps, *r)
	if h.hasRepeats {
		h.noteCost(r)
	}
	return member[C]{int32(len(h.steps) - 1), r.Link.cost}
}

func (h *history[S, C]) noteCost(step *record[S, C]) {
	id, isNew := h.cheapest.Add(step.State, step.Link, run.MaxStates)
	if known := &h.cheapest.Records().At(id).Link; !isNew {
		h.hasRepeats = h.hasRepeats || known.parent != step.Link.parent // a goal is added twice
		if step.Link.cost < known.cost {
			*known = step.Link
		}
	}
}

// lookForRepeats works out the least costs anew, from the steps that prune has kept.
func (h *history[S, C]) lookForRepeats() {
	h.cheapest.Reset()
	for i := 1; i < len(h.steps); i++ {
		h.noteCost(&h.steps[i])
	}
}

// isCheaper reports whether a way costs less than one of an earlier depth, and not by rounding alone.
func (h *history[S, C]) isCheaper(w, earlier way[C]) bool {
	if w.cost >= earlier.cost || !cost.IsFloat[C]() {
		return w.cost < earlier.cost
	}
	if h.sums == nil {
		h.sums = cost.NewSums(func(i int32) (int32, cost.Term) { return h.steps[i].Link.parent, h.termOf(h.steps[i].Link) })
	}
	sum, earlierSum := h.sums.Of(w.parent).Plus(h.termOf(w)), h.sums.Of(earlier.parent).Plus(h.termOf(earlier))
	return earlierSum.Exceeds(&sum)
}

func (h *history[S, C]) termOf(w way[C]) cost.Term {
	return h.space.Term(h.steps[w.parent].Link.cost, w.weight)
}

// dominates reports whether a way to a state is no cheaper than one that the history has.
func (h *history[S, C]) dominates(state S, w way[C]) bool {
	id := h.cheapest.Find(state)
	return id != 0 && !h.isCheaper(w, h.cheapest.Records().At(id).Link)
}

func (h *history[S, C]) state(i int32) S { return h.steps[i].State }

func (h *history[S, C]) path(i int32) []S {
	return store.Path(i, func(i int32) (S, int32) { return h.steps[i].State, h.steps[i].Link.parent })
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
			h.renamed[h.steps[i].Link.parent] = isNeeded
		}
	}
	h.renamed[noStep] = noStep
	kept := 1
	for i := 1; i < len(h.steps); i++ {
		if h.renamed[i] == isNeeded {
			h.renamed[i] = int32(kept)
			h.steps[kept] = h.steps[i]
			h.steps[kept].Link.parent = h.renamed[h.steps[i].Link.parent]
			kept++
		}
	}
	clear(h.steps[kept:])
	h.steps = h.steps[:kept]
	h.pruneAt = 3 * kept
	h.sums = nil
	for _, step := range ends {
		*step = h.renamed[*step]
	}
}
