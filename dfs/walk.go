package dfs

import (
	"context"
	"slices"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/scc"
	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
)

const stopAtCycle = true

// A walked is a finished walk, and the states that its nodes stand for.
type walked[S comparable] struct {
	scc.Walk
	states store.Store[S, struct{}]
}

func walk[S comparable](ctx context.Context, space bfs.Space[S], starts []S, stopAtCycle bool) (*walked[S], error) {
	w := &walked[S]{states: store.New[S, struct{}]()}
	w.StopAtCycle = stopAtCycle
	return w, run.Once(ctx, func(r *run.Run) error {
		w.Enter = scc.NewExplorer(&w.Graph, w.states, r, spaces.BindUnit(space, r), starts).Expand
		w.Run()
		return r.Err()
	})
}

// statesOf returns the states of some nodes, or nil if there are none.
func (w *walked[S]) statesOf(nodes []int32) []S {
	states := slices.Grow([]S(nil), len(nodes))
	for _, v := range nodes {
		states = append(states, w.states.Records().At(v).State)
	}
	return states
}

func (w *walked[S]) components() [][]S {
	order := w.statesOf(w.Order)
	components := slices.Grow([][]S(nil), len(w.Ends))
	var begin int32
	for _, end := range w.Ends {
		components = append(components, order[begin:end:end])
		begin = end
	}
	return components
}
