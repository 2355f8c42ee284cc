package space

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// Weighted is the interface dijkstra.Space, whose moves have costs.
type Weighted[S, C any] interface {
	Next(s S, visit func(to S, cost C))
}

// WeightedFunc is a function as a Weighted.
type WeightedFunc[S, C any] func(S, func(S, C))

// Next calls f.
func (f WeightedFunc[S, C]) Next(s S, visit func(S, C)) { f(s, visit) }

// A WeightedBinder is a kind of space that connects itself to a search. It is given the space that has it.
type WeightedBinder[S any, C cost.Number] interface {
	bindTo(*Expander[S, C], Weighted[S, C], *run.Run)
}

// An Expander is a Weighted that is connected to one search. To expand a state, the search
// calls Enter and then Next.
//
// The number that comes with a move is its weight. The cost at which the move reaches
// its state is that weight plus the base that Enter returned.
type Expander[S any, C cost.Number] struct {
	Next func(from S, visit func(to S, weight C))

	Revisits int64 // the expansions at places of a Pruned that had been expanded before

	givesTotals bool
	records     []interface{ reset() } // one for each Pruned
	spent       C                      // of the state that is being expanded
}

// Bind connects a space to the search under r, in the place of any earlier one.
func (x *Expander[S, C]) Bind(space Weighted[S, C], r *run.Run) {
	*x = Expander[S, C]{}
	r.SetLazy(false)
	switch kind := space.(type) {
	case WeightedFunc[S, C]:
		x.Next = kind
	case WeightedBinder[S, C]:
		kind.bindTo(x, space, r)
	default:
		x.Next = space.Next
	}
}

// Enter is given the cost of the state that is about to be expanded, and returns the
// base for its moves. That is the same cost, or 0 if the weights are totals already.
func (x *Expander[S, C]) Enter(spent C) (base C) {
	x.spent = spent
	return x.base()
}

func (x *Expander[S, C]) base() C {
	if x.givesTotals {
		return 0
	}
	return x.spent
}

// Restart forgets the states that a Pruned has seen.
func (x *Expander[S, C]) Restart() {
	//bundle:optional
	if x.records != nil {
		x.Revisits = 0
		for _, r := range x.records {
			r.reset()
		}
	}
}

// MustNotPrune panics if the space is a Pruned, on which a query cannot be right.
func (x *Expander[S, C]) MustNotPrune(query string) {
	//bundle:optional
	if x.records != nil {
		run.Misuse("%s cannot search a space from Prune: it needs the moves that Prune skips", query)
	}
}

// Term returns the cost of a move with a weight, from a state that costs spent.
func (x *Expander[S, C]) Term(spent, weight C) cost.Term {
	if x.givesTotals {
		return cost.TermBetween(spent, weight)
	}
	return cost.TermOf(weight)
}

// GivesTotals reports whether the space is an At.
func (x *Expander[S, C]) GivesTotals() bool { return x.givesTotals }
