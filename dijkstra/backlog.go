package dijkstra

import (
	"math"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/store"
)

// A backlog holds the moves that wait for room or for a batch. They leave it in order,
// and before any state is settled that they could affect, so it never changes an answer.
type backlog[S any, C Cost] struct {
	store.Backlog[S, move[C]]
	least uint64 // the key of the lowest total among the moves
}

type move[C Cost] struct {
	from  origin[C]
	price C
}

func (b *backlog[S, C]) reset(batchFrom int32) {
	b.Reset(batchFrom)
	b.least = math.MaxUint64
}

// visitLater returns the visit that adds a move to the backlog.
//
//go:noinline
func visitLater[S any, C Cost](e *expander[S, C]) func(S, C) {
	return func(to S, price C) {
		if cost.IsInf(price) {
			return
		}
		e.backlog.Push(to, move[C]{e.from, price})
		total, fits := cost.Add(e.from.base, price)
		if !fits { // it may be an error, which must not be put off
			total = 0
		}
		e.backlog.least = min(e.backlog.least, cost.Key(total))
	}
}

// isBatching reports whether all moves go through the backlog. An array has no use for that.
func (e *expander[S, C]) isBatching() bool {
	return !e.tree.isArray() && e.backlog.IsBatching(e.tree.records.Len())
}

// waitForRoom keeps a move that would pass the limit, or that follows such a move.
func (e *expander[S, C]) waitForRoom(to S, price C) {
	e.visitLater(to, price)
	e.run.Stop(ErrLimit)
}

// flush relaxes all moves of the backlog. It returns false if the run stops first.
func (e *expander[S, C]) flush() bool {
	for e.backlog.Len() > 0 {
		if e.run.Stopped() {
			return false
		}
		to, via, ids, full := e.backlog.Take(e.tree.index, e.run.Limit())
		for i, id := range ids {
			e.from = via[i].from
			if l := e.tree.label(id); !l.dominates(e.from.base, via[i].price, e.tree.stamp) {
				e.relaxer.relax(id, l, to[i], via[i].price)
			}
		}
		if full {
			e.run.Stop(ErrLimit)
		}
	}
	e.backlog.least = math.MaxUint64
	return !e.run.HasError()
}
