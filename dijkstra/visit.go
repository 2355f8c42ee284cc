package dijkstra

import (
	"math"

	"golang.org/x/exp/constraints"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/store"
)

// A visit function takes one move from Next. It finds the label of the state, and calls relax unless that label is as cheap.
// Each kind of store has its own, and one more fills the backlog. docs/architecture.md says why their makers are not inlined.

// An origin is the state that a move comes from. That of a start is zero.
type origin[C Cost] struct {
	id   int32
	base C // what the weights of its moves are added to
}

// isAsCheap reports whether a move is valid, and no cheaper than the label's own way.
func (l *label[C]) isAsCheap(base, weight C, stamp int32) bool {
	return l.mark > stamp && base+weight >= l.cost && weight >= 0
}

//go:noinline
func visitInts[S constraints.Integer, C Cost](s *Search[S, C]) func(S, C) {
	labels := s.tree.labels[1:]
	return func(to S, weight C) {
		if cost.IsInf(weight) {
			return
		}
		i := store.OwnIndex(to)
		if uint(i) >= uint(len(labels)) {
			store.OutOfRange(to, i, len(labels))
		} else if l := &labels[i]; !l.isAsCheap(s.from.base, weight, s.tree.stamp) {
			s.relax(int32(i+1), l, to, weight)
		}
	}
}

//go:noinline
func visitDense[S any, C Cost](s *Search[S, C], index func(S) int) func(S, C) {
	records := s.tree.records.Flat[1:]
	return func(to S, weight C) {
		if cost.IsInf(weight) {
			return
		}
		i := index(to)
		if uint(i) >= uint(len(records)) {
			store.OutOfRange(to, i, len(records))
		} else if l := &records[i].Link; !l.isAsCheap(s.from.base, weight, s.tree.stamp) {
			s.relax(int32(i+1), l, to, weight)
		}
	}
}

//go:noinline
func visitTable[S comparable, C Cost](s *Search[S, C], table *store.Table[S, label[C]]) func(S, C) {
	return func(to S, weight C) {
		if cost.IsInf(weight) {
			return
		}
		var hash uint32
		if table.IsShort(&to) {
			hash = table.ShortHash(store.Halves(&to))
		} else {
			hash = table.Hash(&to)
		}
		switch r, id, slot := table.Probe(&to, hash); {
		case r != nil:
			if !r.Link.isAsCheap(s.from.base, weight, 0) {
				s.relax(int32(id), &r.Link, to, weight)
			}
		case table.CanPut(s.run.Limit()):
			r, id = table.Put(slot, hash, &to, label[C]{})
			s.relax(int32(id), &r.Link, to, weight)
		default:
			s.visitStore(table, to, weight)
		}
	}
}

// visitStore works on any store, and is the slowest.
func (s *Search[S, C]) visitStore(x store.Store[S, label[C]], to S, weight C) {
	if cost.IsInf(weight) {
		return
	}
	id, _ := x.Add(to, label[C]{}, s.run.Limit())
	if id == 0 {
		s.waitForRoom(to, weight)
	} else if l := s.tree.label(id); !l.isAsCheap(s.from.base, weight, 0) {
		s.relax(id, l, to, weight)
	}
}

//go:noinline
func visitLater[S any, C Cost](s *Search[S, C]) func(S, C) {
	return func(to S, weight C) {
		if cost.IsInf(weight) {
			return
		}
		s.backlog.Push(to, move[C]{s.from, weight})
		total, fits := cost.Add(s.from.base, weight)
		if !fits { // it may be an error, which must not be put off
			total = 0
		}
		s.backlog.least = min(s.backlog.least, cost.Key(total))
	}
}

// A backlog holds the moves that wait for room or for a batch. They leave it in order,
// and before any state is settled that they could affect, so it never changes an answer.
type backlog[S any, C Cost] struct {
	store.Backlog[S, move[C]]
	least uint64 // the key of the lowest total among the moves
}

type move[C Cost] struct {
	from   origin[C]
	weight C
}

// visitor returns the visit for the next moves.
func (s *Search[S, C]) visitor() func(S, C) {
	if s.isBatching() {
		return s.visitLater
	}
	return s.visitNow
}

// isBatching reports whether all moves go through the backlog. An array has no use for that.
func (s *Search[S, C]) isBatching() bool {
	return store.BatchesPay(s.tree.records.Len(), s.frontier.queue.Len()) && !s.tree.isArray()
}

// relaxWaitingMoves relaxes the moves of the backlog, unless they may wait for more.
func (s *Search[S, C]) relaxWaitingMoves() {
	if s.backlog.Waiting > 0 {
		s.relaxUnlessBatchMayGrow()
	}
}

func (s *Search[S, C]) relaxUnlessBatchMayGrow() {
	if !s.batchMayGrow() {
		s.relaxBacklog()
	}
}

// batchMayGrow reports whether the backlog is a batch that need not be relaxed yet. That is so
// while states are left to expand, and while the next states come before all its moves.
func (s *Search[S, C]) batchMayGrow() bool {
	if !s.isBatching() || s.run.IsLazy() || s.backlog.Waiting >= store.BatchSize {
		return false
	}
	if s.expanded < len(s.due) {
		return true
	}
	mayPassLimit := s.tree.records.Len()+int32(s.backlog.Waiting) > s.run.Limit()
	return !mayPassLimit && s.frontier.comesBefore(s.backlog.least)
}

// waitForRoom keeps a move that would pass the limit, or that follows such a move.
func (s *Search[S, C]) waitForRoom(to S, weight C) {
	s.visitLater(to, weight)
	s.run.Stop(ErrLimit)
}

// relaxBacklog relaxes all moves of the backlog, unless the run stops first.
func (s *Search[S, C]) relaxBacklog() {
	for s.backlog.Waiting > 0 {
		if s.run.Stopped() {
			return
		}
		to, via, ids, full := s.backlog.Take(s.tree.index, s.run.Limit())
		for i, id := range ids {
			s.from = via[i].from
			if l := s.tree.label(id); !l.isAsCheap(s.from.base, via[i].weight, s.tree.stamp) {
				s.relax(id, l, to[i], via[i].weight)
			}
		}
		if full {
			s.run.Stop(ErrLimit)
		}
	}
	s.backlog.least = math.MaxUint64
}
