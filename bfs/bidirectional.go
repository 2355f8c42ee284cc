package bfs

import (
	"context"
	"math"

	"github.com/statespace/statespace/internal/index"
)

// Bidirectional returns a path with the fewest moves from a start of forward to
// a start of backward, or an error as for [Search.Find]. Both searches must have
// been started, and must tell states apart in the same way. The space of
// backward must be the reverse of the other: it visits the states from which a
// move leads to s. Where every move can be undone, the two are the same space.
// That is not so if, say, a start is a state that no move leads to. A wrong
// reverse panics if the path found shows it up, but may instead give ErrNoPath
// or a path that is not the best.
//
// It grows the side with fewer states waiting, until the trees meet or either
// runs dry. With b moves from each state, a path of d moves takes about
// 2·b^(d/2) expansions instead of b^d. The work is kept in both searches, so a
// call that was cut short can be repeated. Every state of the path is one that
// the forward space gave, so payloads read forward.
func Bidirectional[S any](ctx context.Context, forward, backward *Search[S]) ([]S, error) {
	if forward == backward {
		panic("statespace: Bidirectional needs two searches")
	}
	var path []S
	err := forward.query(ctx, func() error {
		return backward.query(ctx, func() error {
			at, err := meet([2]*Search[S]{forward, backward})
			if err == nil {
				path = join(forward, backward, at)
			}
			return err
		})
	})
	return path, err
}

// meet returns the ids, on each side, of a state on a shortest path.
//
// When the sides are complete to radii a and b, every path of up to a+b moves
// has a state that both know. So a meeting of a+b+1 moves cannot be beaten.
func meet[S any](sides [2]*Search[S]) (at [2]int32, err error) {
	best, checked := math.MaxInt, [2]int32{1, 1}
	for {
		for i, s := range sides {
			for other := sides[1-i]; checked[i] < s.tree.Links.Len() && !s.tree.Cancelled(); checked[i]++ {
				id := other.tree.Find(*s.tree.States.At(checked[i]))
				if dist := s.depth(checked[i]) + other.depth(id); id != 0 && dist < best {
					best, at[i], at[1-i] = dist, checked[i], id
				}
			}
		}
		a, b := sides[0].radius(), sides[1].radius()
		if min(a, b) >= 0 && best <= a+b+1 && !sides[0].tree.Cancelled() {
			return at, nil
		}
		s := sides[0]
		if b < 0 || a >= 0 && sides[1].burden() < s.burden() {
			s = sides[1]
		}
		if err := s.grow(); err == ErrNoPath && best != math.MaxInt {
			return at, nil
		} else if err != nil {
			return at, err
		}
	}
}

// burden returns the size of the next level to expand, or 0 in the middle of a
// level: only a whole one adds to the radius.
func (s *Search[S]) burden() int32 {
	if s.radius() < int(s.link.Cost) {
		return 0
	}
	return s.tree.Links.Len() - s.head
}

// join follows the backward tree from the meeting, by forward moves.
func join[S any](forward, backward *Search[S], at [2]int32) []S {
	path := forward.tree.Path(at[0])
	for id := backward.tree.Links.At(at[1]).Parent; id != 0; id = backward.tree.Links.At(id).Parent {
		n := len(path)
		forward.tree.Expanded++
		forward.next(path[n-1], func(to S) {
			if len(path) == n && backward.tree.Find(to) == id {
				path = append(path, to)
			}
		})
		if len(path) == n {
			index.Misuse("the backward space is not the reverse: no move leads from %v to %v", path[n-1], *backward.tree.States.At(id))
		}
	}
	return path
}
