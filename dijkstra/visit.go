package dijkstra

import (
	"golang.org/x/exp/constraints"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/store"
)

// Each kind of store has a visit function of its own, which takes one move. It
// finds the label of the state, and calls relax unless that label dominates the move.
//
// The functions that make them must not be inlined: the compiler would then copy
// the closure, and inline nothing into the copy.

//go:noinline
func visitInts[S constraints.Integer, C Cost](e *expander[S, C]) func(S, C) {
	tree := e.tree
	labels := tree.labels[1:]
	return func(to S, price C) {
		if cost.IsInf(price) {
			return
		}
		i := store.OwnIndex(to)
		if uint(i) >= uint(len(labels)) {
			store.OutOfRange(to, i, len(labels))
		} else if l := &labels[i]; !l.dominates(e.from.base, price, tree.stamp) {
			e.relaxer.relax(int32(i+1), l, to, price)
		}
	}
}

//go:noinline
func visitDense[S any, C Cost](e *expander[S, C], index func(S) int) func(S, C) {
	tree := e.tree
	records := tree.records.Flat()[1:]
	return func(to S, price C) {
		if cost.IsInf(price) {
			return
		}
		i := index(to)
		if uint(i) >= uint(len(records)) {
			store.OutOfRange(to, i, len(records))
		} else if l := &records[i].Link; !l.dominates(e.from.base, price, tree.stamp) {
			e.relaxer.relax(int32(i+1), l, to, price)
		}
	}
}

//go:noinline
func visitTable[S comparable, C Cost](e *expander[S, C], table *store.Table[S, label[C]]) func(S, C) {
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
			if !known.Link.dominates(e.from.base, price, 0) {
				e.relaxer.relax(id, &known.Link, to, price)
			}
		case table.CanPut(e.run.Limit()):
			id = table.Put(slot, hash, to, label[C]{})
			e.relaxer.relax(id, &table.Records().Flat()[id].Link, to, price)
		default:
			e.visitStore(table, to, price)
		}
	}
}

// visitStore works on any store, and is the slowest.
func (e *expander[S, C]) visitStore(x store.Store[S, label[C]], to S, price C) {
	if cost.IsInf(price) {
		return
	}
	id, _ := x.Add(to, label[C]{}, e.run.Limit())
	if id == 0 {
		e.waitForRoom(to, price)
	} else if l := e.tree.label(id); !l.dominates(e.from.base, price, 0) {
		e.relaxer.relax(id, l, to, price)
	}
}
