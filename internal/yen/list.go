package yen

import (
	"cmp"
	"math"

	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
)

// A lister is the state of list.
type lister struct {
	scout
	explorer *explorer
	open     queue.Heap[*detour] // by their bounds
	dormant  []*detour           // they have no path in the graph as it is now
}

// list yields the paths, as arcs from arc 0 on, and their costs.
//
// All the paths not yet listed are divided among detours. The detour with the
// lowest bound is solved, and if it is still the lowest its path is the next. The
// rest of that detour is then divided by the place where a path first leaves that one.
func list(s space, yield func(path []int32, cost uint64, g *graph) (goesOn bool, err error)) error {
	g := newGraph(s)
	l := &lister{scout: scout{graph: g, guide: &guide{graph: g}}, explorer: newExplorer(g)}
	for d := l.first(); d != nil && !g.run.Stopped(); d = l.following(d) {
		if goesOn, err := yield(d.path, d.cost, g); !goesOn {
			return err
		}
	}
	overflow := l.explorer.hasLostNodes()
	for _, d := range l.dormant {
		overflow = overflow || d.overflow && l.leadsToGoal(d)
	}
	if overflow {
		return cmp.Or(g.run.Err(), run.ErrOverflow)
	}
	return g.run.Err()
}

// first returns the detour of all paths, solved by the explorer, or nil.
func (l *lister) first() *detour {
	path := l.explorer.cheapestPath()
	if path == nil {
		return nil
	}
	d := &detour{prefix: path[:1], path: path}
	for _, a := range path {
		d.cost, _ = l.add(d.cost, l.arcs.At(a).cost)
	}
	return d
}

// following returns the detour with the path after that of last, or nil.
func (l *lister) following(last *detour) *detour {
	l.guide.update()
	l.split(last)
	for l.run.MayGoOn() {
		if l.open.Len() == 0 && l.explorer.isExhausted {
			return nil
		}
		if l.open.Len() == 0 || !l.explorer.covers(l.open.Min()) {
			l.explore()
			continue
		}
		d := l.open.Pop()
		if d.path != nil {
			return d
		}
		least, exists := l.solve(d, l.lowestBound())
		l.file(d, least, exists)
	}
	return nil
}

func (l *lister) lowestBound() uint64 {
	if l.open.Len() == 0 {
		return math.MaxUint64
	}
	return l.open.Min()
}

func (l *lister) file(d *detour, least uint64, exists bool) {
	if exists {
		l.open.Push(least, d)
	} else {
		l.dormant = append(l.dormant, d)
	}
}

func (l *lister) reconsider(d *detour) {
	least, exists := l.reset(d)
	l.file(d, least, exists)
}

// split divides the paths of d, other than its cheapest, among new detours.
func (l *lister) split(d *detour) {
	const firstBudget = 16
	spent, banned := d.spent, d.banned
	trunk := &trunk{arcs: d.path}
	for n := len(d.prefix); n < len(d.path); n++ {
		taken := l.arcs.At(d.path[n])
		banned = append(banned, d.path[n])
		if from := *l.nodes.At(taken.from); len(banned) < int(from.end-from.first) {
			l.reconsider(&detour{trunk: trunk, prefix: d.path[:n], spent: spent, banned: banned, budget: firstBudget})
		}
		spent, _ = l.add(spent, taken.cost)
		banned = nil
	}
}

// explore raises the radius to the lowest bound, or to the cost of any path that
// turns up on the way, and then works out the bounds again.
func (l *lister) explore() {
	target, hasTarget := l.lowestBound(), l.open.Len() > 0
	hasNewWay := false
	for e, seen := l.explorer, l.arcs.Len(); !e.isExhausted && !(hasTarget && e.covers(target)); {
		e.advance()
		for ; seen < l.arcs.Len(); seen++ {
			spent, _ := e.totalAfter(seen)
			if key, leadsToGoal := l.guide.bound(spent, l.arcs.At(seen).to); leadsToGoal {
				target = min(target, key)
				hasTarget = true
				hasNewWay = true
			}
		}
	}
	if !hasNewWay {
		return
	}
	l.guide.update()
	all := l.dormant
	l.open.Each(func(_ uint64, d *detour) { all = append(all, d) })
	l.dormant = nil
	l.open.Reset()
	for _, d := range all {
		l.reconsider(d)
	}
}
