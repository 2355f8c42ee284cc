package bfs

import (
	"golang.org/x/exp/constraints"

	"github.com/statespace/statespace/internal/store"
)

// Each kind of store has a visit function of its own, which takes one move: if
// the state is new, it is stored with the link s.via. docs/architecture.md says why their makers are not inlined.

//go:noinline
func visitInts[S constraints.Integer](s *Search[S], dense *store.Dense[S, link]) func(S) {
	return func(to S) {
		if i := store.OwnIndex(to); !dense.Has(i) && !dense.Put(i, to, s.via, s.run.Limit()) {
			s.visitAny(to)
		}
	}
}

//go:noinline
func visitDense[S any](s *Search[S], dense *store.Dense[S, link], index func(S) int) func(S) {
	return func(to S) {
		if i := index(to); !dense.Has(i) && !dense.Put(i, to, s.via, s.run.Limit()) {
			s.visitAny(to)
		}
	}
}

//go:noinline
func visitTable[S comparable](s *Search[S], table *store.Table[S, link]) func(S) {
	return func(to S) {
		var hash uint32
		if table.IsShort(&to) {
			hash = table.ShortHash(store.Halves(&to))
		} else {
			hash = table.Hash(&to)
		}
		switch known, _, slot := table.Probe(&to, hash); {
		case known != nil:
		case table.CanPut(s.run.Limit()):
			table.Put(slot, hash, &to, s.via)
		default:
			s.visitAny(to)
		}
	}
}

// visitAny works on any store. The others fall back on it when the store must grow
// or is full, or when an index is out of range.
func (s *Search[S]) visitAny(to S) {
	if id, _ := s.store.Add(to, s.via, s.run.Limit()); id == 0 {
		s.backlog.Push(to, s.via)
	}
}

// visitor returns the visit for the next few expansions.
func (s *Search[S]) visitor() func(S) {
	if store.BatchesPay(s.records.Len(), s.records.Len()-s.head) {
		return s.visitLater
	}
	return s.visitNow
}

// visitLater returns the visit that adds a move to the backlog.
//
//go:noinline
func visitLater[S any](s *Search[S]) func(S) {
	return func(to S) { s.backlog.Push(to, s.via) }
}

// storeBatch stores the new states among the first few moves of the backlog.
func (s *Search[S]) storeBatch() {
	unlinked := s.records.Len()
	_, via, ids, full := s.backlog.Take(s.store, s.run.Limit())
	for i, id := range ids {
		if id == unlinked {
			s.records.At(id).Link = via[i]
			unlinked++
		}
	}
	if full {
		s.run.Stop(ErrLimit)
	}
}
