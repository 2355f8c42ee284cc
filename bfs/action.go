package bfs

import spaces "github.com/statespace/statespace/internal/space"

// An ActionSpace is a [Space] whose moves have names, such as directions. Make one with [ActionFunc].
// It works with every search and constructor, and a search stores none of the names.
type ActionSpace[S comparable, A any] struct {
	next func(S, func(S, A))
	binder[S]
}

type binder[S any] spaces.UnitBinder[S]

// ActionFunc is like [Func], but next also gives the action that makes each move.
func ActionFunc[S comparable, A any](next func(s S, visit func(to S, action A))) ActionSpace[S, A] {
	return ActionSpace[S, A]{next, spaces.UnitActions[ActionSpace[S, A], S, A](next)}
}

// Next calls visit for each move from s, without its action.
func (a ActionSpace[S, A]) Next(s S, visit func(to S)) {
	a.next(s, func(to S, _ A) { visit(to) })
}

// Actions returns the action for each step of a path, by calling next once for each. Where several moves make
// a step, it takes the first. It panics if none does. It compares states with ==, even under a key.
// A path of under two states has no actions.
func (a ActionSpace[S, A]) Actions(path []S) []A {
	return spaces.Actions(path, func(from, wanted S) (first A, exists bool) {
		a.next(from, func(to S, action A) {
			if to == wanted && !exists {
				first, exists = action, true
			}
		})
		return first, exists
	})
}
