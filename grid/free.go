package grid

import (
	"context"
	"math"
)

// With free cells, a cheapest path may wander at no cost. So a second search finds the fewest
// moves, and makes only those moves that keep to a cheapest path.
//
// The first search has the least total of each cell that is cheaper than the end. It need not have
// reached the others, but a cheapest path can enter them only at the total of the end.
type fewest struct {
	walker    walker
	cheapest  *walker // the first search
	isStarted bool
	expand    func(*walker, int32) // step, bound once
}

func (r *route) findFewestMoves(ctx context.Context) error {
	if r.fewest == nil {
		r.fewest = &fewest{cheapest: &r.walker}
		r.fewest.expand = r.fewest.step
	}
	f := r.fewest
	if !f.isStarted {
		p := r.plan
		if p.m.moves != Four {
			p.metric = metrics[King] // it counts the moves, and then the diagonal ones
		}
		p.slope = p.metric.slope(1)
		p.limit = math.MaxUint64
		p.expand = f.expand
		f.walker.start(p)
		f.isStarted = true
	}
	if err := f.walker.finish(ctx); err != ErrNoPath {
		return err
	}
	return nil // the Penalty has changed meanwhile, and the first path will have to do
}

func (f *fewest) step(w *walker, slot int32) {
	from := w.marks.indexOf(slot)
	spent := f.leastTotal(from)
	for exits := w.exits(slot, from); exits != 0; exits = exits.rest() {
		d := exits.first()
		to := from + w.m.offsets[d]
		if cost := w.costOf(to); cost != Wall && spent+f.cheapest.metric.price(cost, d) == f.leastTotal(to) {
			w.visit(w.marks.slotOf(to), w.metric.price(1, d))
		}
	}
}

// leastTotal returns the total at which a cheapest path may enter a cell.
func (f *fewest) leastTotal(index int32) uint64 {
	slot, _ := f.cheapest.marks.find(index)
	if total, isSettled := f.cheapest.search.Dist(slot); isSettled {
		return total
	}
	return f.cheapest.total
}
