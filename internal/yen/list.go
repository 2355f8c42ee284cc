package yen

import (
	"cmp"
	"context"
	"math"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
)

// A Search is a search on a Graph's Next.
type Search[C any] interface {
	Start(...int32)
	FindNext(context.Context, func(int32) bool) (int32, C, error)
	Path(int32) []int32
}

// A lister is the state of List.
type lister[S any, C cost.Number] struct {
	scout[S, C]
	search   Search[C]
	estimate func(int32) C // that of search, or nil
	atGoal   C             // its value at the first goal: 0, unless it was made for another goal

	radius      uint64        // no path that is missing from the graph has a lower key
	isExhausted bool          // the graph is the whole space
	overflow    bool          // except for states that cost too much
	dists       paged.List[C] // by node, as search gave them

	open    queue.Heap[*detour[C]] // by their bounds
	dormant []*detour[C]           // they have no path in the graph as it is now
}

// List yields the paths and their costs.
//
// All the paths not yet listed are divided among detours. The detour with the
// lowest bound is solved, and if it is still the lowest its path is the next. The
// rest of that detour is then divided by the place where a path first leaves that one.
func (g *Graph[S, C]) List(search Search[C], estimate func(int32) C, yield func([]S, C) bool) error {
	l := &lister[S, C]{search: search, estimate: estimate}
	l.scout = scout[S, C]{Graph: g, guide: &guide[S, C]{graph: g, shrink: 1}}
	for d := l.first(); d != nil; d = l.following(d) {
		states := g.statesAlong(d.path)
		if g.run.Stopped() {
			break
		}
		if !yield(states, d.cost) {
			return nil
		}
	}
	for _, d := range l.dormant {
		l.overflow = l.overflow || d.overflow && l.leadsToGoal(d)
	}
	if l.overflow {
		return cmp.Or(g.run.Err(), run.ErrOverflow)
	}
	return g.run.Err()
}

// first returns the detour of all paths, solved by the search itself, or nil.
func (l *lister[S, C]) first() *detour[C] {
	l.search.Start(0)
	for {
		v, ok := l.settleNext()
		if !ok {
			return nil
		}
		if l.nodes.At(v).goal {
			if l.estimate != nil {
				l.atGoal = l.estimate(v)
			}
			l.raiseRadius(v)
			path := l.cheapestArcs(l.search.Path(v))
			return &detour[C]{prefix: path[:1], path: path, cost: *l.dists.At(v)}
		}
	}
}

// following returns the detour with the path after that of last, or nil.
func (l *lister[S, C]) following(last *detour[C]) *detour[C] {
	l.guide.update()
	l.guide.allowForRounding(len(last.path))
	l.split(last)
	for l.run.MayGoOn() {
		if l.open.Len() == 0 && l.isExhausted {
			return nil
		}
		if !l.isExhausted && (l.open.Len() == 0 || l.open.Min() > l.radius) {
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

func (l *lister[S, C]) lowestBound() uint64 {
	if l.open.Len() == 0 {
		return math.MaxUint64
	}
	return l.open.Min()
}

func (l *lister[S, C]) file(d *detour[C], least uint64, exists bool) {
	if exists {
		l.open.Push(least, d)
	} else {
		l.dormant = append(l.dormant, d)
	}
}

func (l *lister[S, C]) reconsider(d *detour[C]) {
	least, exists := l.reset(d)
	l.file(d, least, exists)
}

// split divides the paths of d, other than its cheapest, among new detours.
func (l *lister[S, C]) split(d *detour[C]) {
	const firstBudget = 16
	spent, banned := d.spent, d.banned
	trunk := &trunk{arcs: d.path}
	for n := len(d.prefix); n < len(d.path); n++ {
		taken := l.arcs.At(d.path[n])
		banned = append(banned, d.path[n])
		if from := *l.nodes.At(taken.from); len(banned) < int(from.end-from.first) {
			l.reconsider(&detour[C]{trunk: trunk, prefix: d.path[:n], spent: spent, banned: banned, budget: firstBudget})
		}
		spent += taken.cost
		banned = nil
	}
}

// explore raises the radius to the lowest bound, or to the cost of any path that
// turns up on the way, and then works out the bounds again.
func (l *lister[S, C]) explore() {
	target, hasTarget := l.lowestBound(), l.open.Len() > 0
	hasNewWay := false
	for seen := l.arcs.Len(); !hasTarget || l.radius < target; {
		v, ok := l.settleNext()
		for ; seen < l.arcs.Len(); seen++ {
			a := l.arcs.At(seen)
			spent, _ := cost.Add(*l.dists.At(a.from), a.cost)
			if key, leadsToGoal := l.guide.bound(spent, a.to); leadsToGoal {
				target = min(target, key)
				hasTarget = true
				hasNewWay = true
			}
		}
		if !ok {
			break
		}
		l.raiseRadius(v)
	}
	if !hasNewWay {
		return
	}
	l.guide.update()
	all := l.dormant
	l.open.Each(func(_ uint64, d *detour[C]) { all = append(all, d) })
	l.dormant = nil
	l.open.Reset()
	for _, d := range all {
		l.reconsider(d)
	}
}

// settleNext has the search settle one more node, and returns false if it cannot.
func (l *lister[S, C]) settleNext() (v int32, ok bool) {
	v, dist, err := l.search.FindNext(l.run.Context(), func(int32) bool { return true })
	if err != nil {
		l.isExhausted = true
		l.overflow = err == run.ErrOverflow
		if err != run.ErrNoPath && !l.overflow && !l.run.Stopped() {
			l.run.Stop(err)
		}
		return 0, false
	}
	for l.dists.Len() < l.nodes.Len() {
		l.dists.Push(0)
	}
	*l.dists.At(v) = dist
	return v, true
}

// raiseRadius takes into account that the search has settled v.
func (l *lister[S, C]) raiseRadius(v int32) {
	priority, fits := *l.dists.At(v), true
	if l.estimate != nil {
		priority, fits = cost.Add(priority, l.estimate(v))
	}
	switch {
	case fits && priority >= l.atGoal:
		l.radius = max(l.radius, cost.Key(priority-l.atGoal))
	case !fits && l.atGoal == 0:
		l.radius = math.MaxUint64
	}
}
