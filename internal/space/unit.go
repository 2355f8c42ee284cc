// Package space holds the kinds of space that the public packages make, and
// connects any space to a search.
package space

import "github.com/statespace/statespace/internal/run"

// Unit is the interface bfs.Space, whose moves all cost 1.
type Unit[S any] interface {
	Next(s S, visit func(to S))
}

// UnitFunc is a function as a Unit.
type UnitFunc[S any] func(S, func(S))

// Next calls f.
func (f UnitFunc[S]) Next(s S, visit func(S)) { f(s, visit) }

// A UnitBinder is a kind of space that connects itself to a search. It is given the space that has it.
type UnitBinder[S any] interface {
	bindUnit(Unit[S], *run.Run) func(S, func(S))
}

// BindUnit returns the function with which one goroutine of the search under r expands a state.
func BindUnit[S any](space Unit[S], r *run.Run) func(S, func(S)) {
	r.SetLazy(false)
	switch kind := space.(type) {
	case UnitFunc[S]:
		return kind
	case UnitBinder[S]:
		return kind.bindUnit(space, r)
	}
	return space.Next
}

// WithUnitCosts returns a Next like the given one, whose moves each cost 1.
func WithUnitCosts[S any](next func(S, func(S))) func(S, func(S, int)) {
	return func(from S, visit func(S, int)) { next(from, func(to S) { visit(to, 1) }) }
}
