package dijkstra

import (
	"context"
	"math"
	"slices"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/index"
)

// IDAStar returns a cheapest path to a state that satisfies goal, and its cost,
// in a space too big to store. The path is optimal if the Estimate never
// overestimates. Errors are as for [Search.Find], except that without a table of
// states, any sum that overflowed turns ErrNoPath into [ErrOverflow].
//
// It uses the starts, keys and Estimate of the search, but not its tree, so a
// call that was cut short begins again. It keeps only the current path, whose
// length MaxStates bounds, and the moves that leave it. It ends on any finite
// space, because it never returns to a state on that path.
//
// It searches depth first, again and again, under a rising bound on cost plus
// estimate. Time can be exponential in the length of the path: it suits spaces
// with a good estimate, few distinct costs and few routes to each state.
func (s *Search[S, C]) IDAStar(ctx context.Context, goal func(S) bool) ([]S, C, error) {
	d := &deepening[S, C]{Search: s}
	var total C
	var path []S
	err := s.query(ctx, func() (err error) {
		d.trail = index.Like(s.tree.Index)
		for d.cut = true; d.cut && err == nil && path == nil; d.bound = d.nextBound {
			path, total, err = d.probe(goal)
		}
		switch {
		case err != nil || path != nil:
			return err
		case d.overflow:
			return ErrOverflow
		}
		return ErrNoPath
	})
	return path, total, err
}

// A deepening is the state of IDAStar.
type deepening[S any, C Cost] struct {
	*Search[S, C]
	stack  []start[S, C]  // each state of the path, followed by its children still to try
	path   []int          // the positions of the path in stack
	trail  index.Stack[S] // the states of the path
	parent int            // the position of the state being expanded
	base   C              // its cost

	bound, nextBound uint64 // keys of cost plus estimate
	cut              bool   // the bound has kept a state out, and nextBound lets one in
	overflow         bool
}

// probe searches depth first within the bound. It returns a nil path if it
// finds no goal.
func (d *deepening[S, C]) probe(goal func(S) bool) ([]S, C, error) {
	t, visit := &d.tree, d.pusher()
	d.cut, d.nextBound, d.base = false, math.MaxUint64, 0
	for _, start := range d.starts {
		visit(start.state, start.cost)
	}
	slices.Reverse(d.stack)
	for len(d.stack) > 0 && d.invalid == nil {
		top := len(d.stack) - 1
		if last := len(d.path) - 1; last >= 0 && d.path[last] == top { // all its children are done
			d.stack, d.path = d.stack[:top], d.path[:last]
			d.trail.Pop()
			continue
		}
		if t.Due() {
			if err := t.Poll(); err != nil {
				return nil, 0, err
			}
		}
		state := d.stack[top].state
		if len(d.path) == int(t.Limit()) && d.trail.ID(state, 0) == 0 {
			return nil, 0, ErrLimit
		}
		if goal(state) {
			var path []S
			for _, i := range append(d.path, top) {
				path = append(path, d.stack[i].state)
			}
			return path, d.stack[top].cost, nil
		}
		d.parent, d.base = top, d.stack[top].cost
		t.Expanded++
		d.next(state, visit)
		// Most states have no child within the bound, and never join the trail.
		if len(d.stack) == top+1 || int(d.trail.ID(state, t.Limit())) <= len(d.path) {
			d.stack = d.stack[:top]
			continue
		}
		slices.Reverse(d.stack[top+1:])
		d.path = append(d.path, top)
	}
	return nil, 0, d.invalid
}

// pusher returns the visit that adds a child, if it is within the bound. A method
// value would cost a second call for each move.
func (d *deepening[S, C]) pusher() func(S, C) {
	return func(to S, step C) {
		var left C
		if !(step >= 0) {
			d.invalidMove(&d.stack[d.parent].state, to, step) // a start has been checked
			return
		}
		if d.estimate != nil {
			if left = d.estimate(to); !(left >= 0) {
				left = d.costLeft(to) // the rare case, out of line
			}
		}
		spent, fits := cost.Add(d.base, step)
		if !fits {
			d.overflow = d.overflow || !cost.IsInf(step)
			return
		}
		key := uint64(math.MaxUint64)
		if sum, fits := cost.Add(spent, left); fits {
			key = cost.Key(sum)
		}
		if key <= d.bound {
			d.stack = append(d.stack, start[S, C]{to, spent})
		} else {
			d.cut, d.nextBound = true, min(d.nextBound, key)
		}
	}
}
