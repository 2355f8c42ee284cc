package space

// Weighted is the interface dijkstra.Space, whose moves have costs.
type Weighted[S, C any] interface {
	Next(s S, visit func(to S, cost C))
}

// WeightedFunc is a function as a Weighted.
type WeightedFunc[S, C any] func(S, func(S, C))

// Next calls f.
func (f WeightedFunc[S, C]) Next(s S, visit func(S, C)) { f(s, visit) }

// BindWeighted returns the function that a search calls to expand a state.
func BindWeighted[S, C any](space Weighted[S, C]) func(S, func(S, C)) {
	if f, ok := space.(WeightedFunc[S, C]); ok {
		return f
	}
	return space.Next
}
