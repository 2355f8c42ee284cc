package yen

import (
	"cmp"
	"math"

	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
)

// An enumeration is the state of list.
type enumeration struct {
	spurSearch
	forward    *forwardSearch
	open       queue.Heap[*subproblem] // by their bounds
	infeasible []*subproblem           // they have no path in the graph as it is now
}

// list yields the paths, as arcs from arc 0 on.
//
// All the paths not yet listed are divided among subproblems. The subproblem with the
// lowest bound is solved, and if it is still the lowest its path is the next. The
// rest of that subproblem is then divided by the place where a path first leaves that one.
func list(s space, yield func(path []int32, g *graph) (goesOn bool, err error)) error {
	g := newGraph(s)
	e := &enumeration{spurSearch: spurSearch{graph: g, heuristic: &heuristic{graph: g}}, forward: newForwardSearch(g)}
	for p := e.first(); p != nil && !g.run.Stopped(); p = e.following(p) {
		if goesOn, err := yield(p.path, g); !goesOn {
			return err
		}
	}
	overflow := e.forward.hasLostNodes()
	for _, p := range e.infeasible {
		overflow = overflow || p.overflow && e.leadsToGoal(p)
	}
	if overflow {
		return cmp.Or(g.run.Err(), run.ErrOverflow)
	}
	return g.run.Err()
}

// first returns the subproblem of all paths, solved by the forward search, or nil.
func (e *enumeration) first() *subproblem {
	path := e.forward.cheapestPath()
	if path == nil {
		return nil
	}
	return &subproblem{prefix: path[:1], path: path}
}

// following returns the subproblem with the path after that of last, or nil.
func (e *enumeration) following(last *subproblem) *subproblem {
	e.heuristic.update()
	e.split(last)
	for e.run.MayGoOn() {
		if e.open.Len() == 0 && e.forward.isExhausted {
			return nil
		}
		if e.open.Len() == 0 || !e.forward.covers(e.open.Min()) {
			e.explore()
			continue
		}
		p := e.open.Pop()
		if p.path != nil {
			return p
		}
		least, exists := e.solve(p, e.lowestBound())
		e.file(p, least, exists)
	}
	return nil
}

func (e *enumeration) lowestBound() uint64 {
	if e.open.Len() == 0 {
		return math.MaxUint64
	}
	return e.open.Min()
}

func (e *enumeration) file(p *subproblem, least uint64, exists bool) {
	if exists {
		e.open.Push(least, p)
	} else {
		e.infeasible = append(e.infeasible, p)
	}
}

func (e *enumeration) reconsider(p *subproblem) {
	least, exists := e.reset(p)
	e.file(p, least, exists)
}

// split divides the paths of p, other than its cheapest, among new subproblems.
func (e *enumeration) split(p *subproblem) {
	const firstBudget = 16
	spent, banned := p.spent, p.banned
	parent := &listedPath{arcs: p.path}
	for n := len(p.prefix); n < len(p.path); n++ {
		taken := e.arcs.At(p.path[n])
		banned = append(banned, p.path[n])
		if from := *e.nodes.At(taken.from); len(banned) < int(from.end-from.first) {
			e.reconsider(&subproblem{parent: parent, prefix: p.path[:n], spent: spent, banned: banned, budget: firstBudget})
		}
		spent, _ = e.add(spent, taken.cost)
		banned = nil
	}
}

// explore raises the radius to the lowest bound, or to the cost of any path that
// turns up on the way, and then works out the bounds again.
func (e *enumeration) explore() {
	target, hasTarget := e.lowestBound(), e.open.Len() > 0
	hasNewWay := false
	for f, seen := e.forward, e.arcs.Len(); !f.isExhausted && !(hasTarget && f.covers(target)); {
		f.advance()
		for ; seen < e.arcs.Len(); seen++ {
			spent, _ := f.totalAfter(seen)
			if key, leadsToGoal := e.heuristic.bound(spent, e.arcs.At(seen).to); leadsToGoal {
				target = min(target, key)
				hasTarget = true
				hasNewWay = true
			}
		}
	}
	if !hasNewWay {
		return
	}
	e.heuristic.update()
	all := e.infeasible
	e.open.Each(func(_ uint64, p *subproblem) { all = append(all, p) })
	e.infeasible = nil
	e.open.Reset()
	for _, p := range all {
		e.reconsider(p)
	}
}
