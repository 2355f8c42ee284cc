package space

import (
	"fmt"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// At is a Weighted that is told the cost so far, and whose moves give new totals.
type At[S any, C cost.Number] func(S, C, func(S, C))

// Next panics.
func (At[S, C]) Next(S, func(S, C)) {
	panic("statespace: the moves of a FuncAt depend on the cost so far, so only a search can call it")
}

func (f At[S, C]) bindTo(x *Expander[S, C], _ Weighted[S, C], r *run.Run) {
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
	x.givesTotals = true
	x.Next = func(s S, visit func(S, C)) {
		e = expansion{s, x.spent, visit}
		f(s, e.at, check)
		e = expansion{}
	}
}
