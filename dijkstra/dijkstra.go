package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// dijkstra is the engine of a search without an estimate.
//
// A state is in the queue once for each cost that it has had, and only the first of
// those entries to leave counts. States that tie are settled together.
type dijkstra[S any, C Cost] struct {
	run      *run.Run
	tree     *tree[S, C]
	expander *expander[S, C]

	queue  queue.Radix
	popped []int32 // the memory of settleCheapest

	// Positions in the order of the settled states.
	lastTies   int32 // of the first of those that were last settled together
	unexpanded int32 // of the next to expand
}

func (d *dijkstra[S, C]) grow(wanted idRange) bool {
	for d.expandSettled() && d.queue.Len() > 0 {
		if d.settleCheapest(wanted) {
			return true
		}
	}
	return false
}

// expandSettled expands the states last settled. It returns false if the run stops.
func (d *dijkstra[S, C]) expandSettled() bool {
	for d.run.MayGoOn() {
		if d.expander.backlog.Len() > 0 && !d.batchMayGrow() && !d.expander.flush() {
			break
		}
		if d.unexpanded == d.tree.order.Len() {
			return true
		}
		if d.run.IsLazy() && d.queue.HasFloor() { // a move of no cost may have reached the goal
			return true
		}
		if d.expander.expand(*d.tree.order.At(d.unexpanded)) {
			d.unexpanded++
		}
	}
	return false
}

// batchMayGrow reports whether the backlog is a batch that need not be flushed yet. That is so
// while states are left to expand, and while the queue holds a state that is cheaper than every
// move of the batch.
func (d *dijkstra[S, C]) batchMayGrow() bool {
	batch := &d.expander.backlog
	if !d.expander.isBatching() || d.run.IsLazy() || batch.Len() >= store.BatchSize {
		return false
	}
	if d.unexpanded < d.tree.order.Len() {
		return true
	}
	mayPassLimit := d.tree.records.Len()+int32(batch.Len()) > d.run.Limit()
	return !mayPassLimit && d.queue.HasBelow(batch.least)
}

// settleCheapest settles the states that wait at the lowest cost, and reports whether
// one of them is wanted.
func (d *dijkstra[S, C]) settleCheapest(wanted idRange) (found bool) {
	if d.unexpanded == d.tree.order.Len() {
		d.lastTies = d.unexpanded
	}
	d.popped = d.queue.PopTies(d.popped[:0])
	for _, id := range d.popped {
		if l := d.tree.label(id); d.tree.status(l) == waiting {
			d.tree.setStatus(l, settled)
			d.tree.order.Push(id)
			found = found || wanted.has(id)
		}
	}
	return found
}

func (d *dijkstra[S, C]) relax(id int32, l *label[C], to S, price C) {
	if !(price >= 0) || !d.expander.hasRoomFor(l) {
		d.expander.refuse(l, to, price)
		return
	}
	wasReached := d.tree.status(l) >= waiting
	d.tree.claim(l)
	total, fits := cost.Add(d.expander.from.base, price)
	if !fits {
		return
	}
	d.tree.link(l, d.expander.from.id, total, waiting)
	d.tree.setState(id, to)
	d.queue.Push(cost.Key(total), id)
	if wasReached && d.tree.isOutnumberedBy(d.queue.Len()) {
		d.queue.Sweep(d.isCurrent)
	}
}

// isCurrent reports whether an entry of the queue still counts.
func (d *dijkstra[S, C]) isCurrent(key uint64, id int32) bool {
	return key == cost.Key(d.tree.label(id).cost)
}

func (d *dijkstra[S, C]) reset() {
	d.expander.backlog.reset(store.BatchFrom)
	d.queue.Reset()
	d.lastTies = 1
	d.unexpanded = 1
}

func (d *dijkstra[S, C]) dist(id int32) C { return d.tree.label(id).cost }

func (d *dijkstra[S, C]) eachWaiting(f func(id int32)) {
	d.queue.Each(func(_ uint64, id int32) { f(id) })
}

func (d *dijkstra[S, C]) isPast(key uint64) bool { return d.queue.Floor() > key }

func (d *dijkstra[S, C]) hasIgnoredWays() bool { return false }
