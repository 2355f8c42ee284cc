package beam

import (
	"slices"

	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

const noStep = 0

// A history holds the paths to the states of the beam, and to the best goal. A step
// comes after its parent.
type history[S any] struct {
	steps   []step[S] // steps[noStep] is not used
	pruneAt int
	renamed []int32
}

type step[S any] struct {
	state  S
	parent int32
}

func (h *history[S]) reset() {
	clear(h.steps)
	h.steps = append(h.steps[:0], step[S]{})
	h.pruneAt = 0
}

func (h *history[S]) hasRoom(n int) bool { return n <= int(run.MaxStates)-len(h.steps) }

func (h *history[S]) add(state S, parent int32) int32 {
	h.steps = append(h.steps, step[S]{state, parent})
	return int32(len(h.steps) - 1)
}

func (h *history[S]) state(i int32) S { return h.steps[i].state }

func (h *history[S]) path(i int32) []S {
	return store.Path(i, func(i int32) (S, int32) { return h.steps[i].state, h.steps[i].parent })
}

// isOvergrown reports whether the history has grown to a few times its size since prune.
func (h *history[S]) isOvergrown() bool { return len(h.steps) >= h.pruneAt }

// prune drops the steps that lead to none of the ends, and updates the numbers of those.
func (h *history[S]) prune(ends []*int32) {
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
			h.steps[kept] = step[S]{h.steps[i].state, h.renamed[h.steps[i].parent]}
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
