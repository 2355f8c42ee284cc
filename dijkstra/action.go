package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	spaces "github.com/statespace/statespace/internal/space"
)

// An ActionSpace is a [Space] whose moves have names, such as directions or roads. Make one with [ActionFunc].
// It works with every search and constructor, and inside [Prune]. A search stores none of the names.
type ActionSpace[S comparable, C Cost, A any] struct {
	next func(S, func(S, C, A))
	binder[S, C]
}

type binder[S any, C Cost] spaces.WeightedBinder[S, C]

// ActionFunc is like [Func], but next also gives the action that makes each move.
func ActionFunc[S comparable, C Cost, A any](next func(s S, visit func(to S, cost C, action A))) ActionSpace[S, C, A] {
	return ActionSpace[S, C, A]{next, spaces.WeightedActions[ActionSpace[S, C, A], S, C, A](next)}
}

// Next calls visit for each move from s, without its action.
func (a ActionSpace[S, C, A]) Next(s S, visit func(to S, cost C)) {
	a.next(s, func(to S, weight C, _ A) { visit(to, weight) })
}

// Actions returns the action for each step of a path, by calling next once for each. Where several moves make
// a step, it takes the first of the cheapest. It panics if none does. It compares states with ==, even under a key.
// A path of under two states has no actions.
func (a ActionSpace[S, C, A]) Actions(path []S) []A {
	return spaces.Actions(path, func(from, wanted S) (cheapest A, exists bool) {
		var least C
		a.next(from, func(to S, weight C, action A) {
			if to == wanted && cost.IsFinite(weight) && (!exists || weight < least) {
				cheapest, least, exists = action, weight, true
			}
		})
		return cheapest, exists
	})
}
