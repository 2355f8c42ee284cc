package dijkstra

import (
	"context"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/index"
)

// Bidirectional returns a cheapest path from a start of forward to a start of
// backward, and its cost with that of both starts, or an error as for
// [Search.Find]. Both searches must have been started without an Estimate, and
// must tell states apart in the same way. The space of backward must be the
// reverse of the other: it visits the states from which a move leads to s, with
// that move's cost. Where every move can be undone, the two are the same space.
// That is not so if, say, a move costs what the cell entered does, or a start
// cannot be re-entered. A wrong reverse panics if the path found shows it up,
// but may instead give ErrNoPath or a path that is not the best.
//
// It grows the side with fewer states waiting, until no cheaper meeting is
// possible or either runs dry, so each goes about half the distance. The work is
// kept in both searches, so a call that was cut short can be repeated. Every
// state of the path is one that the forward space gave, so payloads read forward.
func Bidirectional[S any, C Cost](ctx context.Context, forward, backward *Search[S, C]) ([]S, C, error) {
	if forward == backward || forward.estimate != nil || backward.estimate != nil {
		panic("statespace: Bidirectional needs two searches, neither with an Estimate")
	}
	m := meeting[S, C]{sides: [2]*Search[S, C]{forward, backward}}
	var path []S
	var total C
	err := forward.query(ctx, func() error {
		return backward.query(ctx, func() error {
			err := m.search()
			if err == nil {
				path, total, err = m.join()
			}
			return err
		})
	})
	return path, total, err
}

// A meeting is the cheapest state so far that both sides have reached.
type meeting[S any, C Cost] struct {
	sides    [2]*Search[S, C]
	at       [2]int32 // its id on each side, or 0
	cost     C
	overflow bool // there was one whose cost does not fit
}

// search grows the sides until the meeting is on a cheapest path.
//
// Each side has expanded all states cheaper than its radius. A path cheaper than
// the sum of the radii therefore passes straight from states that one side has
// expanded to states that the other has, and whichever of those two neighbours
// was considered later had been reached by both.
func (m *meeting[S, C]) search() error {
	for _, s := range m.sides {
		for s.order.Len() == 1 { // by then it has reached all its starts
			if err := s.grow(); err != nil {
				return err
			}
		}
	}
	f, b, considered := m.sides[0], m.sides[1], [2]int32{1, 1}
	for {
		for i, s := range m.sides {
			if err := m.considerTo(i, &considered[i], s.order.Len()-int32(len(s.ties))); err != nil {
				return err
			}
		}
		if radii, fits := cost.Add(f.radius(), b.radius()); m.at[0] != 0 && (!fits || radii >= m.cost) {
			return nil
		}
		i := 0
		if b.burden() < f.burden() {
			i = 1
		}
		err := m.sides[i].grow()
		if err == nil {
			continue
		}
		if err != ErrNoPath && err != ErrOverflow {
			return err
		}
		if err := m.considerTo(i, &considered[i], m.sides[i].order.Len()); err != nil || m.at[0] != 0 {
			return err
		}
		if m.overflow {
			return ErrOverflow
		}
		return err
	}
}

// considerTo considers the states that side i has settled, from *next up to end.
func (m *meeting[S, C]) considerTo(i int, next *int32, end int32) error {
	for s := m.sides[i]; *next < end; *next++ {
		if err := s.tree.Poll(); err != nil {
			return err
		}
		m.consider(i, *s.order.At(*next))
	}
	return nil
}

// consider makes a state of side i the meeting, if the path through it is cheaper.
// A tie keeps the earlier meeting, so the two halves share no cycle of zero cost.
func (m *meeting[S, C]) consider(i int, id int32) {
	s, other := m.sides[i], m.sides[1-i]
	twin := other.tree.Find(*s.tree.States.At(id))
	if other.status[twin] == unreached {
		return
	}
	if total, fits := cost.Add(s.tree.Links.At(id).Cost, other.tree.Links.At(twin).Cost); !fits {
		m.overflow = true
	} else if m.at[0] == 0 || total < m.cost {
		m.at[i], m.at[1-i], m.cost = id, twin, total
	}
}

// radius returns the cost of the state last settled.
func (s *Search[S, C]) radius() C { return s.tree.Links.At(*s.order.At(s.order.Len() - 1)).Cost }

// burden returns the number of states waiting to be expanded.
func (s *Search[S, C]) burden() int { return s.queue.Len() + len(s.ties) - s.head }

// join follows the backward tree from the meeting, by forward moves.
func (m *meeting[S, C]) join() ([]S, C, error) {
	f, back := m.sides[0], &m.sides[1].tree
	path, total := f.tree.Path(m.at[0]), f.tree.Links.At(m.at[0]).Cost
	link := *back.Links.At(m.at[1])
	for ; link.Parent != 0; link = *back.Links.At(link.Parent) {
		n, rest := len(path), back.Links.At(link.Parent).Cost
		f.tree.Expanded++
		f.next(path[n-1], func(to S, step C) {
			if len(path) == n && rest+step == link.Cost && back.Find(to) == link.Parent {
				path, total = append(path, to), total+step
			}
		})
		if len(path) == n {
			index.Misuse("the backward space is not the reverse: no move of cost %v leads from %v to %v",
				link.Cost-rest, path[n-1], *back.States.At(link.Parent))
		}
	}
	if total += link.Cost; cost.IsInf(total) { // by rounding in another order
		return nil, 0, ErrOverflow
	}
	return path, total, nil
}
