package dijkstra

import (
	"reflect"

	"github.com/statespace/statespace/internal/cost"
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
	swaps []swap[S, C] // swaps[done:] are still to make, in order
	done  int

	// For the first of those.
	values   []newValue[S]
	expanded int            // how many of values have had their moves made
	seen     map[int32]bool // the children that the last of those moves have reached

	visit    func(S, C)
	incoming S // on the heap already, so that comparing it allocates nothing
}

// A swap gives a state a new parent and a new value.
type swap[S any, C Cost] struct {
	id, parent int32
	step       C
	state      S
}

type newValue[S any] struct {
	id    int32
	state S
}

func (r *renewal[S, C]) add(w swap[S, C]) { r.swaps = append(r.swaps, w) }

func (r *renewal[S, C]) isDue() bool { return len(r.swaps) > 0 }

func (r *renewal[S, C]) reset() {
	r.forgetValues()
	clear(r.swaps)
	r.swaps = r.swaps[:0]
	r.done = 0
	var zero S
	r.incoming = zero
}

func (r *renewal[S, C]) forgetValues() {
	clear(r.values)
	r.values = r.values[:0]
	r.expanded = 0
}

// mustRenew reports whether a settled state needs a swap to take on a value. Once
// one does, all do, so that the moves to one state take effect in their order.
func (s *Search[S, C]) mustRenew(id int32, value S) bool {
	return s.tree.hasAliases && (s.renewal.isDue() || !s.hasValue(id, value))
}

func (s *Search[S, C]) hasValue(id int32, value S) bool {
	stored := &s.tree.records.At(id).State
	if s.tree.hasPlainStates {
		return any(*stored) == any(value)
	}
	s.renewal.incoming = value
	return reflect.DeepEqual(stored, &s.renewal.incoming)
}

// renew takes one step toward making the first swap.
func (s *Search[S, C]) renew() {
	r := &s.renewal
	first := r.swaps[r.done]
	if len(r.values) == 0 {
		r.values = append(r.values, newValue[S]{first.id, first.state})
	}
	if r.expanded < len(r.values) {
		if v := r.values[r.expanded]; s.tree.isSettled(v.id) {
			s.renewChildren(v)
		}
		if !s.run.NextFailed() {
			r.expanded++
		}
		return
	}
	for _, v := range r.values {
		s.tree.setState(v.id, v.state)
	}
	s.tree.setParent(first.id, first.parent)
	s.reopening.setStep(first.id, first.step)
	r.forgetValues()
	r.done++
	if r.done == len(r.swaps) {
		r.reset()
	}
}

// renewChildren finds the new values of the children of a state. A child gets its
// value from the first move to it that is as cheap as the one that it came by.
func (s *Search[S, C]) renewChildren(parent newValue[S]) {
	r := &s.renewal
	if r.visit == nil {
		r.seen = map[int32]bool{}
		r.visit = func(to S, step C) {
			if cost.IsInf(step) {
				return
			}
			id := s.tree.find(to)
			l := s.tree.label(id)
			isChild := s.tree.status(l) >= waiting && l.parent == s.from.id
			if !isChild || step > s.reopening.steps[id] || r.seen[id] {
				return
			}
			r.seen[id] = true
			if !s.hasValue(id, to) {
				r.values = append(r.values, newValue[S]{id, to})
			}
		}
	}
	clear(r.seen)
	s.from = origin[C]{parent.id, s.tree.label(parent.id).cost}
	s.run.CountExpansion()
	s.next(parent.state, r.visit)
}
