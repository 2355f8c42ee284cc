package grid

import (
	"context"
	"math/bits"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/pages"
	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
)

// A flood is Dijkstra's algorithm, with a queue of buckets (Dinitz, 1978). A bucket is no wider than
// the cheapest move, so no cell can lower the total of another in the same bucket. The cells of a
// bucket may therefore leave in any order, and the totals are still exact.
type flood struct {
	terrain
	metric move.Metric
	limit  uint64 // the greatest total that is recorded

	// expand calls reach for each move from a cell.
	expand func(f *flood, cell int32, l label)

	labels      pages.Table[label]
	buckets     queue.Radix
	taken       []queue.Entry // cells of the present bucket that are yet to leave
	skipsBehind bool          // move.Behind holds, and so does the rule of package prune among cells of one cost
}

// A label is the total of a cell, and the entry by which the flood came to it. The bits are inverted,
// so that a cell without a label has the greatest total.
type label uint64

const (
	entryBits = 4
	unreached = 1<<(64-entryBits) - 1

	noLabel   label = 0
	seedEntry       = move.Directions // the entry of a cell at which the flood began

	// maxFloodTotal is where a flood gives up. One more move still fits in a label.
	maxFloodTotal = 1e18
)

func labelOf(total uint64, entry move.Direction) label {
	return ^label(total<<entryBits | uint64(entry))
}

func (l label) total() uint64         { return uint64(^l >> entryBits) }
func (l label) entry() move.Direction { return move.Direction(^l % (1 << entryBits)) }

// fineMetric returns the metric in which every kind of moves has straightUnits, and no toll.
func (m *Map) fineMetric() move.Metric {
	return move.Metric{Straight: straightUnits, Diagonal: uint64(m.diagonal * straightUnits)}
}

// begin forgets all totals. The caller then calls seed for the cells at which the flood begins.
func (f *flood) begin(leastWeight uint64) {
	f.labels.Clear()
	f.buckets.Reset(uint(max(bits.Len64(leastWeight)-1, 0)))
	f.taken = nil

	// Both rules compare sums of weights. Free cells, or weights that are rounded to a few units, can upset those.
	f.skipsBehind = leastWeight >= 4
}

// advance floods for one slice. It returns nil once it has expanded every cell within the limit.
func (f *flood) advance(ctx context.Context) error {
	watch := run.NewWatch(ctx)
	for range sliceLength {
		if watch.HasEnded() {
			return run.Cause(ctx)
		}
		if len(f.taken) == 0 && f.buckets.Len() == 0 {
			return nil
		}
		if len(f.taken) == 0 {
			f.taken = f.buckets.Take()
			continue
		}
		cell := f.taken[0].ID
		l := f.label(cell)
		if l.total() > maxFloodTotal {
			return ErrOverflow
		}
		f.taken = f.taken[1:]
		if isStale := f.buckets.Number(l.total()) < f.buckets.Floor(); !isStale {
			f.expand(f, cell, l)
		}
	}
	return errUnfinished
}

func (f *flood) label(cell int32) label {
	if l := f.labels.Find(cell); l != nil {
		return *l
	}
	return noLabel
}

// total returns the least total that is known for a cell, or unreached.
func (f *flood) total(cell int32) uint64 { return f.label(cell).total() }

// each calls visit for the cells that have been reached, in reading order, until it returns false.
func (f *flood) each(visit func(cell int32, total uint64) bool) {
	f.labels.EachPage(func(first int32, labels []label) bool {
		for i, l := range labels {
			if l != noLabel && !visit(first+int32(i), l.total()) {
				return false
			}
		}
		return true
	})
}

// seed lets the flood begin at a cell, with a total.
func (f *flood) seed(cell int32, total uint64) {
	if total < f.total(cell) {
		f.reach(cell, total, seedEntry)
	}
}

// reach records a cheaper way to a cell.
func (f *flood) reach(cell int32, total uint64, entry move.Direction) {
	if total > f.limit {
		return
	}
	l := f.labels.Find(cell) // which is inlined, as At is not
	if l == nil {
		l = f.labels.At(cell)
	}
	if f.buckets.Number(total) != f.buckets.Number(l.total()) {
		f.buckets.Push(total, cell)
	}
	*l = labelOf(total, entry)
}

// exits returns the moves from a cell that may be of use, given how the flood came to it. On open
// ground that is mostly a single move, as in jump point search. The rule holds without a king's toll
// too: it drops a cheapest diagonal move only for a cheapest straight one, which it never drops.
func (f *flood) exits(cell int32, l label) move.Set {
	if l.entry() == seedEntry || !f.skipsBehind {
		return f.m.exitsOf(cell)
	}
	successors := f.m.successorsOf(cell)
	if f.penalty == nil && successors.HasOneCost {
		return successors.After[l.entry()%move.Directions]
	}
	return successors.Exits &^ move.Behind(l.entry())
}

// stepOut is the expansion for the totals of the ways from the seeds.
func (f *flood) stepOut(from int32, l label) {
	m, spent := f.m, l.total()
	for exits := f.exits(from, l); exits != 0; exits = exits.Rest() {
		d := exits.First()
		to := from + m.offsets.Of(d)
		known := f.total(to)
		if spent+f.metric.Weight(int(m.cells[to].cost), d) >= known { // no penalty could make it cheaper
			continue
		}
		if cost := f.cost(to); cost != Wall {
			if total := spent + f.metric.Weight(cost, d); total < known {
				f.reach(to, total, d)
			}
		}
	}
}

// stepIn is the expansion for the totals of the ways to the seeds. It takes the moves backward, so
// each costs what the expanded cell does.
func (f *flood) stepIn(to int32, l label) {
	m, cost := f.m, f.cost(to)
	if cost == Wall { // the penalty has changed meanwhile
		return
	}
	for exits := f.exits(to, l); exits != 0; exits = exits.Rest() {
		d := exits.First()
		from := to + m.offsets.Of(d)
		if total := l.total() + f.metric.Weight(cost, d); total < f.total(from) && f.Admits(from) {
			f.reach(from, total, d)
		}
	}
}
