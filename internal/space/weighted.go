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
	bindTo(*Bound[S, C], Weighted[S, C], *run.Run)
}

// A Bound is a Weighted that is connected to one search. To expand a state, the search
// calls Enter and then Next.
//
// The number that comes with a move is its price. The cost at which the move reaches
// its state is that price plus the base that Enter returned.
type Bound[S any, C cost.Number] struct {
	Next func(from S, visit func(to S, price C))

	// RevisitsPlaces is set by a Pruned, once the search has expanded more states than it has reached places.
	RevisitsPlaces bool

	givesTotals bool
	records     []interface{ reset() } // one for each Pruned
	spent, base C                      // of the state that is being expanded
}

// Bind connects a space to the search under r, in the place of any earlier one.
func (b *Bound[S, C]) Bind(space Weighted[S, C], r *run.Run) {
	*b = Bound[S, C]{}
	r.SetLazy(false)
	switch kind := space.(type) {
	case WeightedFunc[S, C]:
		b.Next = kind
	case WeightedBinder[S, C]:
		kind.bindTo(b, space, r)
	default:
		b.Next = space.Next
	}
}

// Enter is given the cost of the state that is about to be expanded, and returns the
// base for its moves. That is the same cost, or 0 if the prices are totals already.
func (b *Bound[S, C]) Enter(spent C) (base C) {
	b.spent, b.base = spent, spent
	if b.givesTotals {
		b.base = 0
	}
	return b.base
}

// Restart forgets the states that a Pruned has seen.
func (b *Bound[S, C]) Restart() {
	//bundle:optional
	if b.records != nil {
		b.RevisitsPlaces = false
		for _, r := range b.records {
			r.reset()
		}
	}
}

// MustNotPrune panics if the space is a Pruned, on which a query cannot be right.
func (b *Bound[S, C]) MustNotPrune(query string) {
	//bundle:optional
	if b.records != nil {
		run.Misuse("%s cannot search a space from Prune: it needs the moves that Prune skips", query)
	}
}

// Term returns the cost of a move with a price, from a state that costs spent.
func (b *Bound[S, C]) Term(spent, price C) cost.Term {
	if b.givesTotals {
		return cost.TermBetween(spent, price)
	}
	return cost.TermOf(price)
}

// GivesTotals reports whether the space is an At.
func (b *Bound[S, C]) GivesTotals() bool { return b.givesTotals }
