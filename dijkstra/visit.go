package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/index"
	"github.com/statespace/statespace/internal/tree"
)

// newSearch returns a search on any index. Its visit is made once, and looks a
// move up at once or, when the tree says so, leaves it pending.
func newSearch[S any, C Cost](space Space[S, C], x index.Index[S], direct int32) *Search[S, C] {
	s := &Search[S, C]{next: nextOf(space)}
	s.tree.Init(x, direct, s.report)
	s.visit = func(to S, step C) {
		t := &s.tree
		if cost.IsInf(step) {
			return
		}
		var id int32
		if t.Direct != 0 {
			id = t.Index.ID(to, t.Direct)
		}
		if id == 0 {
			t.Offer(to, tree.Link[C]{Cost: step, Parent: s.from.Parent})
		} else {
			s.relax(id, to, step)
		}
	}
	return s
}

// newDense returns a search whose visit reads the array itself. With so little
// else to do for a move, the call through the index would be a large part.
func newDense[S any, C Cost](space Space[S, C], size int, at func(S) int) *Search[S, C] {
	x := index.NewDense(size, at)
	s := newSearch(space, x, tree.MaxID)
	s.tree.Links.Grow(size + 1)
	s.order.Grow(size + 1)
	s.status = make([]status, 0, size+1)
	s.visit = func(to S, step C) {
		if cost.IsInf(step) {
			return
		}
		t, e := &s.tree, x.Entry(x.Index(to))
		switch {
		case e == nil || t.Links.Len() > t.Direct: // let the index find the mistake, or the limit
			t.Offer(to, tree.Link[C]{Cost: step, Parent: s.from.Parent})
		case *e <= x.Base:
			*e = x.Base + uint32(t.States.Push(to))
			fallthrough
		case !s.isFinal(int32(*e-x.Base)) || !(step >= 0):
			s.relax(int32(*e-x.Base), to, step)
		}
	}
	return s
}
