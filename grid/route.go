package grid

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/statespace/statespace/internal/run"
)

// A route is the search for a cheapest path from a cell to some ends. It picks the way to search,
// and asks the regions whether there is any hope.
type route struct {
	plan    plan
	ends    ends
	sources []int32 // the start, or if that is a wall, the cells that it leads to

	walker walker
	fewest *fewest // nil until a map has free cells

	// Each pair of an end and a source is put to the regions in turn.
	pairsApart int
	relation   relation // of the start and the ends
}

// floodPerState is the number of cells to flood for each state of the search.
const floodPerState = 2

// prepare fixes all but the ends.
func (r *route) prepare(m *Map, from image.Point, maxCost float64, penalty func(image.Point) int) {
	p := plan{m: m, from: from, ends: &r.ends, metric: metrics[m.moves], limit: math.MaxUint64, penalty: penalty}
	p.firstExits = m.exitsIfOpen(from)
	p.expand = (*walker).step
	if m.tally.hasFreeCells() {
		p.metric.toll = 0 // ties are for r.fewest to break
	} else if penalty == nil && !m.tally.isMostlyBorders() {
		p.expand = (*walker).jump
	}
	p.slope = p.metric.slope(m.tally.cheapest)
	if maxCost != 0 {
		p.limit = p.metric.limit(maxCost)
	}
	r.plan = p
	r.findSources()
}

func (r *route) findSources() {
	m, from := r.plan.m, r.plan.from
	r.sources = r.sources[:0]
	if m.open(from) {
		r.sources = append(r.sources, int32(m.Index(from)))
		return
	}
	for exits := r.plan.firstExits; exits != 0; exits = exits.rest() {
		r.sources = append(r.sources, int32(m.Index(from.Add(steps[exits.first()]))))
	}
}

// start begins the search for those of some cells that a path could end at.
func (r *route) start(cells []image.Point) {
	m, from := r.plan.m, r.plan.from
	r.ends.cells = r.ends.cells[:0]
	for _, p := range cells {
		if m.Index(from) >= 0 && (p == from || m.open(p) && r.plan.costOf(int32(m.Index(p))) != Wall) {
			r.ends.cells = append(r.ends.cells, p)
		}
	}
	r.ends.prepare(m)
	r.pairsApart = 0
	switch {
	case len(r.ends.cells) == 0:
		r.relation = apart
	case slices.Contains(r.ends.cells, from):
		r.relation = connected
	default:
		r.relation = unknown
		if m.regions.hasWhole.Load() {
			r.askRegions(0)
		}
	}
	if r.relation == apart {
		return
	}
	r.walker.start(r.plan)
	if r.fewest != nil {
		r.fewest.isStarted = false
	}
}

// finish searches until it has the answer or ctx ends.
func (r *route) finish(ctx context.Context) error {
	for r.relation != apart {
		switch err := r.walker.advance(ctx); {
		case err == errUnfinished:
			r.askRegions(floodPerState * pauseEvery)
		case err == ErrNoPath && !r.isRestricted():
			r.finishFlood(ctx)
			return err
		case err == nil && r.plan.m.tally.hasFreeCells():
			return r.findFewestMoves(ctx)
		default:
			return err
		}
	}
	return ErrNoPath
}

// isRestricted reports whether more than the walls of the map can stand in the way.
func (r *route) isRestricted() bool { return r.plan.penalty != nil || r.plan.hasLimit() }

// finishFlood makes the regions learn what the search has, so that the next unit need not search.
func (r *route) finishFlood(ctx context.Context) {
	for watch := run.NewWatch(ctx); r.relation == unknown && !watch.HasEnded(); {
		r.askRegions(floodPerState * pauseEvery)
	}
}

// askRegions floods up to so many cells, to learn the relation.
func (r *route) askRegions(budget int) {
	if r.relation != unknown {
		return
	}
	m := r.plan.m
	m.regions.Lock()
	defer m.regions.Unlock()
	for ; r.pairsApart < len(r.ends.cells)*len(r.sources); r.pairsApart++ {
		end, source := r.ends.cells[r.pairsApart/len(r.sources)], r.sources[r.pairsApart%len(r.sources)]
		if r.relation = m.relate(int32(m.Index(end)), source, &budget); r.relation != apart {
			return
		}
	}
	r.relation = apart
}

// cost returns that of the path that finish has found.
func (r *route) cost() float64 { return r.plan.metric.cost(r.walker.total) }

// path returns the cells of the path that finish has found.
func (r *route) path() []image.Point {
	if r.plan.m.tally.hasFreeCells() && r.fewest.walker.outcome == nil {
		return r.fewest.walker.path()
	}
	return r.walker.path()
}

// release lets go of the map.
func (r *route) release() {
	r.plan = plan{}
	r.walker.plan = plan{}
	if r.fewest != nil {
		r.fewest.walker.plan = plan{}
	}
}
