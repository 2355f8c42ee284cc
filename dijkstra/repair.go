package dijkstra

import (
	"github.com/statespace/statespace/internal/alias"
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
)

// A repair keeps paths legal when A* reopens a state with another value, as it
// can under a key. Say that the key of n is |n|, and the tree holds 0 → 2 → 3. If
// a cheaper way reaches -2, then the path to 3 must become 0 → -1 → -2 → -3.
//
// So the moves are made again from the new value, and on down the tree for as long
// as they give other values than before. That takes calls of Next, between which
// the query may stop. The tree therefore keeps the old way and the old values
// until all the new ones are known.
type repair[S any, C Cost] struct {
	tree  *tree[S, C]
	space *spaces.Bound[S, C]
	run   *run.Run
	moves *alias.Moves[S]

	due  []change[S, C] // one for each reopening, in order
	done int            // how many of them have been made

	// The first that is still due, and the changes that follow from it.
	changes  []change[S, C]
	expanded int // how many of changes have had their moves made
}

// A change gives a state another way.
type change[S any, C Cost] struct {
	id int32
	way[S, C]
}

func newRepair[S any, C Cost](r *run.Run, space *spaces.Bound[S, C], t *tree[S, C]) *repair[S, C] {
	return &repair[S, C]{tree: t, space: space, run: r, moves: alias.NewMoves(r, space.Next, t.index)}
}

// add gives a settled state another way. It does so at once if the value stays the same, unless
// a change is due already: the moves to a state must take effect in their order.
func (r *repair[S, C]) add(id int32, w way[S, C]) {
	r.due = append(r.due, change[S, C]{id, w})
	if len(r.due) == 1 && r.isValueOf(id, &r.due[0].state) {
		r.tree.setWay(id, w)
		r.reset()
	}
}

func (r *repair[S, C]) isValueOf(id int32, value *S) bool {
	return alias.Equal(&r.tree.records.At(id).State, value)
}

func (r *repair[S, C]) isDue() bool { return len(r.due) > 0 }

func (r *repair[S, C]) reset() {
	r.forgetChanges()
	clear(r.due)
	r.due, r.done = r.due[:0], 0
	r.moves.Clear()
}

func (r *repair[S, C]) forgetChanges() {
	clear(r.changes)
	r.changes, r.expanded = r.changes[:0], 0
}

// advance finds the changes that follow from one more, or makes them all once they are known.
func (r *repair[S, C]) advance() {
	switch {
	case r.done == len(r.due):
		r.reset()
	case len(r.changes) == 0:
		r.changes = append(r.changes, r.due[r.done])
	case r.expanded < len(r.changes):
		r.changeChildren(r.changes[r.expanded])
		if !r.run.NextFailed() {
			r.expanded++
		}
	default:
		for _, c := range r.changes {
			r.tree.setWay(c.id, c.way)
		}
		r.forgetChanges()
		r.done++
	}
}

// changeChildren adds a change for each child that gets another value from the new value of its parent.
func (r *repair[S, C]) changeChildren(parent change[S, C]) {
	if !r.tree.isSettled(parent.id) {
		return
	}
	r.space.Enter(parent.price) // only a FuncAt uses this, and its price is the cost so far
	r.moves.From(parent.state)
	for i := range r.moves.All {
		m := &r.moves.All[i]
		l := r.tree.label(m.ID)
		isChild := r.tree.status(l) >= waiting && l.parent == parent.id
		if isCheapest := i == 0 || r.moves.All[i-1].ID != m.ID; !isChild || !isCheapest {
			continue
		}
		if price := r.tree.price(m.ID); cost.FromKey[C](m.Cost) <= price && !r.isValueOf(m.ID, &m.To) {
			r.changes = append(r.changes, change[S, C]{m.ID, way[S, C]{parent.id, price, m.To}})
		}
	}
}
