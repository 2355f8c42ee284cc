package space

import "github.com/statespace/statespace/internal/run"

// Weighted is the interface dijkstra.Space, whose moves have costs.
type Weighted[S, C any] interface {
	Next(s S, visit func(to S, cost C))
}

// WeightedFunc is a function as a Weighted.
type WeightedFunc[S, C any] func(S, func(S, C))

// Next calls f.
func (f WeightedFunc[S, C]) Next(s S, visit func(S, C)) { f(s, visit) }

// BindWeighted returns the function that the search under r calls to expand a state.
func BindWeighted[S, C any](space Weighted[S, C], r *run.Run[S]) func(S, func(S, C)) {
	switch space := space.(type) {
	case WeightedFunc[S, C]:
		return space
	case interface {
		bindWeighted(*run.Run[S]) func(S, func(S, C))
	}:
		return space.bindWeighted(r)
	}
	return space.Next
}
