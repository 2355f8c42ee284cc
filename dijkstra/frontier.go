package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
)

// A frontier holds the states that wait to be settled. The priority of a state is its cost, plus its
// estimate if there is one.
//
// Each cheaper way to a state adds an entry, and leaves the earlier one stale. Those are swept out when there
// are over two entries for each state, so that memory follows the states and not the moves.
type frontier[S any, C Cost] struct {
	queue    queue.Tiered
	estimate func(S) C // the Estimate that Start read
	sweepAt  int       // a length up to which no sweep is due
	turn     turn      // of the cheapest ties, under Prune

	tree  *tree[S, C]
	space *spaces.Expander[S, C]
	run   *run.Run
}

// minSweep is the length below which a frontier is never swept. Tests lower it.
var minSweep = 1 << 13

func (f *frontier[S, C]) reset() {
	f.queue.Reset()
	f.estimate = nil
	f.sweepAt = minSweep
	f.turn = turn{}
}

// add queues a state that has been reached at a cost.
func (f *frontier[S, C]) add(id int32, state S, spent C) {
	var left C
	if f.estimate != nil {
		if left = f.estimate(state); !(left >= 0) {
			left = fixEstimate(f.run, state, left)
		}
	}
	if priority, fits := cost.Add(spent, left); fits {
		f.queue.Push(cost.Key(priority), id)
	} else { // leaving last, in order of cost, keeps its cost optimal too
		f.queue.PushLast(cost.Key(spent), id)
	}
	if f.queue.Len() > f.sweepAt {
		f.sweepIfDue()
	}
}

// fixEstimate returns an estimate, or 0 if that is negative or NaN. A NaN also makes the run fail.
func fixEstimate[S any, C Cost](r *run.Run, state S, left C) C {
	if isNaN := left != left; isNaN {
		r.Fail(run.InvalidEstimate(state))
		return 0
	}
	return max(left, 0)
}

func (f *frontier[S, C]) sweepIfDue() {
	f.sweepAt = max(2*f.tree.index.Len(), minSweep)
	if f.queue.Len() > f.sweepAt {
		f.queue.Sweep(func(key uint64, id int32) bool {
			l := f.tree.label(id)
			return f.tree.status(l) != settled && (f.estimate != nil || key == cost.Key(l.cost))
		})
	}
}

// next removes the entries to be settled next, and returns their ids. Those are good until the next add.
//
// Without an estimate they are all that tie, so that no state is expanded which costs as much as the goal.
// With one it is the newest, so that a good estimate leads straight to the goal. Under Prune it is now and then the cheapest.
func (f *frontier[S, C]) next() []int32 {
	if f.estimate == nil {
		return f.queue.PopTies()
	}
	//bundle:optional
	if f.space.Revisits != 0 {
		if f.turn.isOn(f.run.Expanded(), f.space.Revisits) {
			return f.queue.PopByRank(func(id int32) uint64 { return cost.Key(f.tree.label(id).cost) })
		}
	}
	return f.queue.PopNewest()
}

// Under Prune, the newest of the ties often comes before a state that dominates it. The cheapest does not, but it
// covers all the ties. So each place that the newest goes over again earns the cheapest a few expansions, in a turn.
type turn struct{ endsAt, revisits int64 }

func (t *turn) isOn(expanded, revisits int64) bool {
	if earned := 6 * (revisits - t.revisits); expanded >= t.endsAt && earned > expanded/4 { // turns grow, because each sorts the ties
		t.endsAt = expanded + earned
	}
	if expanded < t.endsAt {
		t.revisits = revisits
	}
	return expanded < t.endsAt
}

// hasMoreTies reports whether states have come that should be settled with the last ones.
func (f *frontier[S, C]) hasMoreTies() bool { return f.estimate == nil && f.queue.HasFloor() }

// comesBefore reports whether the next states are sure to come before any whose cost has this key.
func (f *frontier[S, C]) comesBefore(key uint64) bool {
	return f.estimate == nil && f.queue.HasBelow(key)
}
