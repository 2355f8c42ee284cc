package grid

import (
	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/nodes"
)

// With free cells, a cheapest path may wander at no cost. So a second search counts moves, and
// makes only those that keep to a cheapest path.
type fewestMoves struct {
	astar    astar
	cheapest *astar    // the first search
	expand   expansion // the method step, bound once so that a warm search allocates nothing
}

func newFewestMoves(cheapest *astar) *fewestMoves {
	f := &fewestMoves{cheapest: cheapest}
	f.expand = f.step
	return f
}

// begin is to be called when the first search has reached an end.
func (f *fewestMoves) begin() {
	p := f.cheapest.problem
	if p.m.rules.HasDiagonals {
		p.metric = chebyshev // it counts the moves, and then the diagonal ones
	}
	p.limit = move.NoLimit
	p.heuristic = newHeuristic(p.ends, &p.metric, 1)
	p.expand = f.expand
	f.astar.begin(p)
}

func (f *fewestMoves) step(a *astar, from int32, n nodes.Node) {
	spent := f.leastTotal(from)
	for exits := a.m.exitsOf(from); exits != 0; exits = exits.Rest() {
		d := exits.First()
		to := from + a.m.offsets.Of(d)
		total := n.Total + a.metric.Weight(1, d)
		if total >= a.nodes.Total(to) {
			continue
		}
		if cost := a.cost(to); cost != Wall && spent+f.cheapest.metric.Weight(cost, d) == f.leastTotal(to) {
			a.reach(to, total, d)
		}
	}
}

// leastTotal returns the total at which a cheapest path may enter a cell. The first search has that
// for each cell whose total plus estimate is below the total of the end. On a cheapest path, that sum
// equals the total of the end for all other cells.
func (f *fewestMoves) leastTotal(cell int32) uint64 {
	first := f.cheapest
	estimate := min(first.heuristic.estimate(first.m, cell), first.total())
	return min(first.nodes.Total(cell), first.total()-estimate)
}
