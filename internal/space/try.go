package space

import (
	"context"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// A space that may fail delivers its moves only once it has listed them all. So the search sees all the moves
// of a state or none, and can simply expand the state again.

// UnitTry is a Unit whose moves may fail.
type UnitTry[S any] func(context.Context, S, func(S)) error

// Next panics if f fails.
func (f UnitTry[S]) Next(s S, visit func(S)) {
	if err := f(context.Background(), s, visit); err != nil {
		panic(err)
	}
}

func (f UnitTry[S]) bindUnit(_ Unit[S], r *run.Run) func(S, func(S)) {
	r.SetLazy(true)
	var moves []S
	collect := func(to S) { moves = append(moves, to) }
	return func(s S, visit func(S)) {
		moves = moves[:0]
		if err := f(r.Context(), s, collect); err != nil {
			r.StopForNext(s, err)
		} else {
			for _, to := range moves {
				visit(to)
			}
		}
		clear(moves)
	}
}

// WeightedTry is a Weighted whose moves may fail.
type WeightedTry[S any, C cost.Number] func(context.Context, S, func(S, C)) error

// Next panics if f fails.
func (f WeightedTry[S, C]) Next(s S, visit func(S, C)) {
	if err := f(context.Background(), s, visit); err != nil {
		panic(err)
	}
}

func (f WeightedTry[S, C]) bindTo(x *Expander[S, C], _ Weighted[S, C], r *run.Run) {
	r.SetLazy(true)
	type move struct {
		to   S
		cost C
	}
	var moves []move
	collect := func(to S, cost C) { moves = append(moves, move{to, cost}) }
	x.Next = func(s S, visit func(S, C)) {
		moves = moves[:0]
		if err := f(r.Context(), s, collect); err != nil {
			r.StopForNext(s, err)
		} else {
			for _, m := range moves {
				visit(m.to, m.cost)
			}
		}
		clear(moves)
	}
}
