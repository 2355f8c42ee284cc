package dijkstra

import (
	"golang.org/x/exp/constraints"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/store"
)

// Each kind of store has a visit function of its own, which takes one move. It
// finds the label of the state, and calls relax unless that label beats the move.
//
// The functions that make them must not be inlined: the compiler would then copy
// the closure, and inline nothing into the copy.

//go:noinline
func visitInts[S constraints.Integer, C Cost](s *Search[S, C]) func(S, C) {
	labels := s.tree.labels[1:]
	return func(to S, price C) {
		if cost.IsInf(price) {
			return
		}
		i := store.OwnIndex(to)
		if uint(i) >= uint(len(labels)) {
			store.OutOfRange(to, i, len(labels))
		} else if l := &labels[i]; !l.beats(s.from.base, price, s.tree.stamp) {
			s.engine.relax(int32(i+1), l, to, price)
		}
	}
}

//go:noinline
func visitDense[S any, C Cost](s *Search[S, C], index func(S) int) func(S, C) {
	records := s.tree.records.Flat()[1:]
	return func(to S, price C) {
		if cost.IsInf(price) {
			return
		}
		i := index(to)
		if uint(i) >= uint(len(records)) {
			store.OutOfRange(to, i, len(records))
		} else if l := &records[i].Link; !l.beats(s.from.base, price, s.tree.stamp) {
			s.engine.relax(int32(i+1), l, to, price)
		}
	}
}

//go:noinline
func visitTable[S comparable, C Cost](s *Search[S, C], table *store.Table[S, label[C]]) func(S, C) {
	return func(to S, price C) {
		if cost.IsInf(price) {
			return
		}
		var hash uint32
		if store.IsShort(&to) {
			hash = table.ShortHash(&to)
		} else {
			hash = table.LongHash(&to)
		}
		switch id, known, slot := table.Probe(to, hash); {
		case known != nil:
			if !known.Link.beats(s.from.base, price, 0) {
				s.engine.relax(id, &known.Link, to, price)
			}
		case table.CanPut(s.run.Limit()):
			id = table.Put(slot, hash, to, label[C]{})
			s.engine.relax(id, &table.Records().Flat()[id].Link, to, price)
		default:
			s.visitStore(table, to, price)
		}
	}
}

// visitStore works on any store, and is the slowest.
func (s *Search[S, C]) visitStore(x store.Store[S, label[C]], to S, price C) {
	if cost.IsInf(price) {
		return
	}
	id, _ := x.Add(to, label[C]{}, s.run.Limit())
	if id == 0 {
		s.waitForRoom(to, price)
	} else if l := s.tree.label(id); !l.beats(s.from.base, price, 0) {
		s.engine.relax(id, l, to, price)
	}
}
