package dijkstra

import (
	"context"
	"math"
	"slices"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
)

// IDAStar returns a cheapest path to a state that satisfies goal, and its cost,
// by iterative deepening A*, in a space too big to store. The path is optimal if the Estimate is
// admissible. Errors are as for [Search.Find], with one difference: if it finds no
// path and any sum has overflowed, it returns [ErrOverflow], because it cannot tell
// whether that move led to a new state.
//
// It uses the starts, keys and Estimate of the search, but not its tree. It keeps only the current
// path and the moves that branch off it, and MaxStates limits the length of that path. It ends on
// any finite space, because it never returns to a state that is on the path.
//
// It searches depth first, again and again, under a rising bound on cost plus
// estimate. Time can be exponential in the length of the path: it suits spaces
// with a good estimate, few distinct costs and few routes to each state.
//
// With floats, the path may cost more than the best by a rounding error: see [Cost].
func (s *Search[S, C]) IDAStar(ctx context.Context, goal func(S) bool) ([]S, C, error) {
	s.space.MustNotPrune("IDAStar")
	var path []S
	var total C
	err := s.query(ctx, func() error {
		d := &idaSearch[S, C]{run: &s.run, space: &s.space, starts: s.starts, estimate: s.frontier.estimate, goal: goal, onPath: s.tree.newTable()}
		for !d.iterate() {
			switch {
			case s.run.Stopped():
				return s.run.Err()
			case d.cut:
				d.bound = d.nextBound
			case d.overflow:
				return ErrOverflow
			default:
				return ErrNoPath
			}
		}
		path, total = d.result()
		return nil
	})
	return path, total, err
}

// An idaSearch is the state of IDAStar.
type idaSearch[S any, C Cost] struct {
	run      *run.Run
	space    *spaces.Expander[S, C]
	starts   []start[S, C]
	estimate func(S) C
	goal     func(S) bool

	stack  []start[S, C]            // each state of the path, followed by its children still to try
	path   []int                    // the positions of the path in stack
	onPath store.Stack[S, label[C]] // the states of the path
	parent int                      // the position of the state being expanded
	base   C                        // what the weights of its moves are added to

	bound, nextBound uint64 // keys of cost plus estimate
	cut              bool   // the bound has kept a state out, and nextBound lets one in
	overflow         bool

	// With floats.
	hasRounded bool // some sum has been rounded
	deepest    int  // the most states that the path has had
}

// iterate searches depth first within the bound. It reports whether it has found a
// goal, which is then on top of the stack.
func (d *idaSearch[S, C]) iterate() bool {
	d.cut = false
	d.nextBound = math.MaxUint64
	d.base = 0
	visit := d.pusher()
	for _, start := range d.starts {
		visit(start.state, start.cost)
	}
	slices.Reverse(d.stack)
	for len(d.stack) > 0 {
		top := len(d.stack) - 1
		if last := len(d.path) - 1; last >= 0 && d.path[last] == top { // all its children are done
			d.stack = d.stack[:top]
			d.path = d.path[:last]
			d.onPath.Pop()
			continue
		}
		if !d.run.MayGoOn() {
			return false
		}
		state := d.stack[top].state
		if len(d.path) == int(d.run.Limit()) && d.onPath.Find(state) == 0 {
			d.run.Stop(ErrLimit)
			return false
		}
		if d.goal(state) {
			return true
		}
		d.parent = top
		d.base = d.space.Enter(d.stack[top].cost)
		d.run.CountExpansion()
		d.space.Next(state, visit)

		// Most states have no child within the bound, and never join the path.
		joinsPath := len(d.stack) > top+1
		if joinsPath {
			_, joinsPath = d.onPath.Add(state, label[C]{}, d.run.Limit())
		}
		if joinsPath {
			slices.Reverse(d.stack[top+1:])
			d.path = append(d.path, top)
		} else {
			d.stack = d.stack[:top]
		}
	}
	return false
}

// result returns the path to the state on top of the stack, and its cost.
func (d *idaSearch[S, C]) result() ([]S, C) {
	end := d.stack[len(d.stack)-1]
	path := make([]S, 0, len(d.path)+1)
	for _, position := range d.path {
		path = append(path, d.stack[position].state)
	}
	return append(path, end.state), end.cost
}

// pusher returns the visit that adds a child, if it is within the bound. A method
// value would cost a second call for each move.
//
//go:noinline
func (d *idaSearch[S, C]) pusher() func(S, C) {
	estimate := d.estimate
	return func(to S, weight C) {
		if !(weight >= 0) { // so it is not a start, which AddStart has checked
			d.run.Fail(run.InvalidMove(d.stack[d.parent].state, to, weight))
			return
		}
		var left C
		if estimate != nil {
			left = estimate(to)
			if !(left >= 0) {
				left = fixEstimate(d.run, to, left)
			}
		}
		spent, fits := cost.Add(d.base, weight)
		if !fits {
			d.overflow = d.overflow || !cost.IsInf(weight)
			return
		}
		sum, fits := cost.Add(spent, left)
		key := cost.Key(sum)
		if !fits {
			key = math.MaxUint64
		} else if cost.IsFloat[C]() && !d.hasRounded {
			d.hasRounded = cost.IsRounded(spent, d.base, weight) || cost.IsRounded(sum, spent, left)
		}
		if key <= d.bound || cost.IsFloat[C]() && fits && d.tiesWithBound(sum) {
			d.stack = append(d.stack, start[S, C]{to, spent})
		} else {
			d.cut = true
			d.nextBound = min(d.nextBound, key)
		}
	}
}

// tiesWithBound reports whether a float may be over the bound by rounding alone.
// Otherwise each of the many ways to round one cost would get an iteration of its own.
func (d *idaSearch[S, C]) tiesWithBound(sum C) bool {
	d.deepest = max(d.deepest, len(d.path))
	return d.hasRounded && sum <= cost.Ceiling(cost.FromKey[C](d.bound), d.deepest)
}
