package dijkstra

import (
	"reflect"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
)

// A renewal keeps paths legal when A* reopens a state with another value, as it
// can under a key. Say that the key of n is |n|, and the tree holds 0 → 2 → 3. If
// a cheaper way reaches -2, then the path to 3 must become 0 → -1 → -2 → -3.
//
// So the moves are made again from the new value, and on down the tree for as long
// as they give other values than before. That takes calls of Next, between which
// the query may stop. The tree therefore keeps the old way and the old values
// until all the new ones are known.
type renewal[S any, C Cost] struct {
	tree      *tree[S, C]
	space     *spaces.Bound[S, C]
	run       *run.Run
	reopening *reopening[C]

	due  []change[S, C] // one for each reopening, in order
	done int            // how many of them have been made

	// The first that is still due, and the changes that follow from it.
	changes  []change[S, C]
	expanded int            // how many of changes have had their moves made
	seen     map[int32]bool // the children that those moves have reached, for one state

	visit    func(S, C)
	incoming S // on the heap already, so that comparing it allocates nothing
}

// A renewer is the part of a renewal that a frontier needs.
type renewer[S any, C Cost] interface {
	isNeeded(id int32, value S) bool
	add(id int32, w way[S, C])
	finish() bool
	reset()
}

// allowAliases prepares a search in which values that differ may be one state.
func (s *Search[S, C]) allowAliases() {
	s.tree.hasAliases = true
	s.tree.hasPlainStates = !store.HoldsPointers[S]()
	s.newRenewal = func(reopening *reopening[C]) renewer[S, C] {
		return &renewal[S, C]{tree: &s.tree, space: &s.space, run: &s.run, reopening: reopening}
	}
}

// A change gives a state another way.
type change[S any, C Cost] struct {
	id int32
	way[S, C]
}

func (r *renewal[S, C]) add(id int32, w way[S, C]) { r.due = append(r.due, change[S, C]{id, w}) }

func (r *renewal[S, C]) isDue() bool { return len(r.due) > 0 }

func (r *renewal[S, C]) reset() {
	r.forgetChanges()
	clear(r.due)
	r.due = r.due[:0]
	r.done = 0
	var zero S
	r.incoming = zero
}

func (r *renewal[S, C]) forgetChanges() {
	clear(r.changes)
	r.changes = r.changes[:0]
	r.expanded = 0
}

// isNeeded reports whether a settled state can take on a value only by a renewal. Once
// one is due, all must wait for it, so that the moves to a state take effect in their order.
func (r *renewal[S, C]) isNeeded(id int32, value S) bool {
	return r.isDue() || !r.hasValue(id, value)
}

func (r *renewal[S, C]) hasValue(id int32, value S) bool {
	stored := &r.tree.records.At(id).State
	if r.tree.hasPlainStates {
		return any(*stored) == any(value)
	}
	r.incoming = value
	return reflect.DeepEqual(stored, &r.incoming)
}

// finish makes the changes that are due. It returns false if the run stops first.
func (r *renewal[S, C]) finish() bool {
	if !r.isDue() {
		return true
	}
	for ; r.done < len(r.due); r.done++ {
		if !r.findChanges(r.due[r.done]) {
			return false
		}
		for _, c := range r.changes {
			r.tree.setParent(c.id, c.parent)
			r.tree.setState(c.id, c.state)
			r.reopening.notePrice(c.id, c.price)
		}
		r.forgetChanges()
	}
	r.reset()
	return true
}

// findChanges collects a change and all that follow from it, or goes on doing so. It
// returns false if the run stops first.
func (r *renewal[S, C]) findChanges(first change[S, C]) bool {
	if len(r.changes) == 0 {
		r.changes = append(r.changes, first)
	}
	for r.run.MayGoOn() {
		if r.expanded == len(r.changes) {
			return true
		}
		if c := r.changes[r.expanded]; r.tree.isSettled(c.id) {
			r.expand(c)
		}
		if !r.run.NextFailed() {
			r.expanded++
		}
	}
	return false
}

func (r *renewal[S, C]) expand(c change[S, C]) {
	if r.visit == nil {
		r.seen = map[int32]bool{}
		r.visit = r.renewChild
	}
	clear(r.seen)
	r.space.Enter(c.price) // only a FuncAt uses this, and its price is the cost so far
	r.run.CountExpansion()
	r.space.Next(c.state, r.visit)
}

// renewChild takes a move from the new value of a state. A child gets its own new value
// from the first move to it that is as cheap as the one that it came by.
func (r *renewal[S, C]) renewChild(to S, price C) {
	if cost.IsInf(price) {
		return
	}
	parent := r.changes[r.expanded].id
	id := r.tree.index.Find(to)
	l := r.tree.label(id)
	if isChild := r.tree.status(l) >= waiting && l.parent == parent; !isChild {
		return
	}
	oldPrice := r.reopening.prices[id]
	if price > oldPrice || r.seen[id] {
		return
	}
	r.seen[id] = true
	if !r.hasValue(id, to) {
		r.changes = append(r.changes, change[S, C]{id, way[S, C]{parent, oldPrice, to}})
	}
}
