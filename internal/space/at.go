package space

import (
	"fmt"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// Totalling is a space whose moves give new totals instead of steps.
type Totalling[S, C any] interface {
	// BindTotals returns the function that the search under r calls to expand a
	// state. That first calls takeSpent, which must return the cost of the state
	// and make the search add the moves to 0 instead.
	BindTotals(r *run.Run[S], takeSpent func() C) func(S, func(S, C))
}

// At is a function that knows the cost so far, as a Weighted and a Totalling.
type At[S any, C cost.Number] func(S, C, func(S, C))

// Next panics.
func (At[S, C]) Next(S, func(S, C)) {
	panic("statespace: the moves of a FuncAt depend on the cost so far, so only a search can call it")
}

// BindTotals implements Totalling.
func (f At[S, C]) BindTotals(r *run.Run[S], takeSpent func() C) func(S, func(S, C)) {
	type expansion struct {
		from  S
		at    C
		visit func(S, C)
	}
	var e expansion
	check := func(to S, total C) {
		if total >= e.at {
			e.visit(to, total)
		} else {
			r.Fail(fmt.Errorf("%w: the total goes from %v at %v to %v at %v", run.ErrInvalidCost, e.at, e.from, total, to))
		}
	}
	return func(s S, visit func(S, C)) {
		e = expansion{s, takeSpent(), visit}
		f(s, e.at, check)
		e = expansion{}
	}
}
