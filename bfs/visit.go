package bfs

import (
	"github.com/statespace/statespace/internal/index"
	"github.com/statespace/statespace/internal/tree"
)

// newSearch returns a search on any index. Its visit is made once, and looks a
// move up at once or, when the tree says so, leaves it pending.
func newSearch[S any](space Space[S], x index.Index[S], direct int32) *Search[S] {
	s := &Search[S]{next: nextOf(space)}
	s.tree.Init(x, direct, s.report)
	s.visit = func(to S) {
		t := &s.tree
		var id int32
		if t.Direct != 0 {
			id = t.Index.ID(to, t.Direct)
		}
		if id == 0 {
			t.Offer(to, s.link)
		} else if id == t.Links.Len() {
			t.Links.Grow(1)
			t.Links.Push(s.link)
		}
	}
	return s
}

// newDense returns a search whose visit reads the array itself. With so little
// else to do for a move, the call through the index would be a large part.
func newDense[S any](space Space[S], size int, at func(S) int) *Search[S] {
	x := index.NewDense(size, at)
	s := newSearch(space, x, tree.MaxID)
	s.tree.Links.Grow(size + 1)
	s.visit = func(to S) {
		t, e := &s.tree, x.Entry(x.Index(to))
		switch {
		case e != nil && *e > x.Base:
		case e != nil && t.Links.Len() <= t.Direct:
			*e = x.Base + uint32(t.States.Push(to))
			t.Links.Push(s.link)
		default: // let the index find the limit, or the mistake
			t.Offer(to, s.link)
		}
	}
	return s
}
