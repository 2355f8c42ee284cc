package space

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// The Next method of an ActionSpace must allocate a visit for each call. So the space embeds one of these
// binders, which make one for a whole search. T is the type of that space. A type that embeds T in turn has the
// binder too, but may have a Next of its own.

// A relay holds the visit of the running expansion.
type relay[F any] struct {
	visit F
	_     [120]byte // keeps workers off each other's cache lines
}

// UnitActions is the UnitBinder of a bfs.ActionSpace.
type UnitActions[T, S, A any] func(S, func(S, A))

//go:noinline
func (f UnitActions[T, S, A]) bindUnit(space Unit[S], _ *run.Run) func(S, func(S)) {
	if _, isOwn := space.(T); !isOwn {
		return space.Next
	}
	r := new(relay[func(S)])
	dropAction := func(to S, _ A) { r.visit(to) }
	return func(s S, visit func(S)) {
		r.visit = visit
		f(s, dropAction)
	}
}

// WeightedActions is the WeightedBinder of a dijkstra.ActionSpace.
type WeightedActions[T, S any, C cost.Number, A any] func(S, func(S, C, A))

//go:noinline
func (f WeightedActions[T, S, C, A]) bindTo(x *Expander[S, C], space Weighted[S, C], _ *run.Run) {
	if _, isOwn := space.(T); !isOwn {
		x.Next = space.Next
		return
	}
	var visit func(S, C)
	dropAction := func(to S, weight C, _ A) { visit(to, weight) }
	x.Next = func(s S, visitMove func(S, C)) {
		visit = visitMove
		f(s, dropAction)
	}
}

// Actions returns the action for each step of a path, and panics if find has none.
func Actions[S, A any](path []S, find func(from, to S) (action A, exists bool)) (actions []A) {
	for i := 1; i < len(path); i++ {
		action, exists := find(path[i-1], path[i])
		if !exists {
			run.Misuse("no move leads from %v to %v", path[i-1], path[i])
		}
		actions = append(actions, action)
	}
	return actions
}
