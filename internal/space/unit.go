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

// BindUnit returns the function that the search under r calls to expand a state.
func BindUnit[S any](space Unit[S], r *run.Run) func(S, func(S)) {
	r.SetLazy(false)
	if b, ok := space.(interface {
		bindUnit(*run.Run) func(S, func(S))
	}); ok {
		return b.bindUnit(r)
	}
	return NextOf(space)
}

// NextOf returns space.Next, without the detour through UnitFunc's method.
func NextOf[S any](space Unit[S]) func(S, func(S)) {
	if f, ok := space.(UnitFunc[S]); ok {
		return f
	}
	return space.Next
}

// WithUnitCosts returns a Next like the given one, whose moves each cost 1.
func WithUnitCosts[S any](next func(S, func(S))) func(S, func(S, int)) {
	return func(from S, visit func(S, int)) { next(from, func(to S) { visit(to, 1) }) }
}
