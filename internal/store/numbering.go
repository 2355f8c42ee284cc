package store

import "github.com/statespace/statespace/internal/run"

// A Numbering gives ids to the successors of one state at a time, for a search that
// needs nothing else of a Store.
type Numbering[S comparable] struct {
	store Store[S, struct{}]
	table *Table[S, struct{}] // the same, or nil
	ids   []int32
}

// NewNumbering returns a Numbering that has no states yet.
func NewNumbering[S comparable]() *Numbering[S] {
	n := &Numbering[S]{store: New[S, struct{}]()}
	n.table, _ = n.store.(*Table[S, struct{}])
	n.store.Reset()
	return n
}

// IDs returns the ids of some states, in a slice that is good until the next call.
// If there are too many states, it stops r.
func (n *Numbering[S]) IDs(r *run.Run, states []S) []int32 {
	ids := resize(&n.ids, len(states))
	if len(states) > 1 && n.IsBatching() {
		Number(r, n.store, states, ids)
		return ids
	}
	for i, s := range states {
		if n.table != nil {
			ids[i], _ = n.table.Add(s, struct{}{}, r.Limit())
		} else {
			ids[i], _ = n.store.Add(s, struct{}{}, r.Limit())
		}
		if ids[i] == 0 {
			r.Stop(run.ErrLimit)
		}
	}
	return ids
}

// Number sets the ids of some states, in batches. It stops r if x is full, and returns false
// if r has stopped.
func Number[S any](r *run.Run, x Index[S], states []S, ids []int32) bool {
	for done := 0; done < len(states) && !r.Stopped(); {
		added, full := x.AddAll(states[done:min(done+BatchSize, len(states))], ids[done:], r.Limit())
		done += added
		if full {
			r.Stop(run.ErrLimit)
		}
	}
	return !r.Stopped()
}

// IsBatching reports whether IDs is faster if it is given many states at once.
func (n *Numbering[S]) IsBatching() bool { return n.store.Len() >= int(BatchFrom) }

// Len returns the number of states.
func (n *Numbering[S]) Len() int { return n.store.Len() }

// Find returns the id of a state, or 0.
func (n *Numbering[S]) Find(s S) int32 { return n.store.Find(s) }

// State returns the state with an id.
func (n *Numbering[S]) State(id int32) S { return n.store.Records().At(id).State }
