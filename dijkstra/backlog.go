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
func visitLater[S any, C Cost](s *Search[S, C]) func(S, C) {
	return func(to S, price C) {
		if cost.IsInf(price) {
			return
		}
		s.backlog.Push(to, move[C]{s.from, price})
		total, fits := cost.Add(s.from.base, price)
		if !fits { // it may be an error, which must not be put off
			total = 0
		}
		s.backlog.least = min(s.backlog.least, cost.Key(total))
	}
}

// isBatching reports whether all moves go through the backlog. An array has no use for that.
func (s *Search[S, C]) isBatching() bool {
	return !s.tree.isArray() && s.backlog.IsBatching(s.tree.records.Len())
}

// waitForRoom keeps a move that would pass the limit, or that follows such a move.
func (s *Search[S, C]) waitForRoom(to S, price C) {
	s.visitLater(to, price)
	s.run.Stop(ErrLimit)
}

// keepUp catches up, unless the backlog is a batch that may grow further. It may while
// states are left to expand, and while the queue holds a state that is cheaper than every
// move of the batch. It returns false if the run stops.
func (d *dijkstra[S, C]) keepUp() bool {
	size := d.backlog.Len()
	if !d.isBatching() || d.run.IsLazy() || size >= store.BatchSize {
		return d.catchUp()
	}
	if d.unexpanded < d.tree.order.Len() {
		return true
	}
	mayPassLimit := d.tree.records.Len()+int32(size) > d.run.Limit()
	if mayPassLimit || !d.queue.HasBelow(d.backlog.least) {
		return d.catchUp()
	}
	return true
}

// catchUp relaxes all moves of the backlog. It returns false if the run stops first.
func (s *Search[S, C]) catchUp() bool {
	for s.backlog.Len() > 0 {
		if s.run.Stopped() {
			return false
		}
		to, via, ids, full := s.backlog.Take(s.tree.index, s.run.Limit())
		for i, id := range ids {
			s.from = via[i].from
			if l := s.tree.label(id); !l.beats(s.from.base, via[i].price, s.tree.stamp) {
				s.engine.relax(id, l, to[i], via[i].price)
			}
		}
		if full {
			s.run.Stop(ErrLimit)
		}
	}
	s.backlog.least = math.MaxUint64
	return !s.run.HasError()
}
