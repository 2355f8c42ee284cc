package yen

import (
	"context"
	"slices"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
)

// A Search is a search on a Graph's Next, keyed by its Key.
type Search[C any] interface {
	Start(...int32)
	Find(context.Context, func(int32) bool) (int32, C, error)
	Path(int32) []int32
}

// A problem is the set of paths that begin with the arcs path[:spur+1] and do
// not go on by a banned arc. Once it is solved, path is the cheapest of them.
type problem[C any] struct {
	path   []int32
	spur   int
	banned []int32
	cost   C   // of path once solved, and until then a lower bound
	budget int // how many states the next attempt may settle
}

// List yields the paths and their costs. After each, the rest of its problem is
// split by the place where a path first leaves it.
//
// A problem is attempted only when its bound is the lowest, and on a budget that
// doubles each time. So one that has no solution cannot hold up the others, even
// in an endless space.
func (g *Graph[S, C]) List(ctx context.Context, search Search[C], yield func([]S, C) bool) error {
	var open, solved queue.Heap[*problem[C]]
	var overflow error
	open.Push(0, &problem[C]{path: []int32{0}, budget: 16})
	for open.Len()+solved.Len() > 0 {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if solved.Len() > 0 && (open.Len() == 0 || solved.Min() <= open.Min()) {
			p := solved.Pop()
			states, err := g.replay(p.path)
			if err != nil {
				return err
			}
			if !yield(states, p.cost) {
				return nil
			}
			g.split(p, &open)
			continue
		}
		p := open.Pop()
		switch done, err := g.attempt(ctx, search, p, open.Len()+solved.Len() == 0); {
		case err == run.ErrOverflow:
			overflow = err
		case err == run.ErrNoPath:
		case err != nil:
			return err
		case done:
			solved.Push(cost.Key(p.cost), p)
		default:
			open.Push(cost.Key(p.cost), p)
		}
	}
	return overflow
}

func (g *Graph[S, C]) split(p *problem[C], open *queue.Heap[*problem[C]]) {
	banned := slices.Clip(p.banned)
	for spur := p.spur; spur < len(p.path)-1; spur++ {
		banned = append(banned, p.path[spur+1])
		if n := g.nodes[g.Key(p.path[spur])]; len(banned) < int(n.end-n.first) {
			open.Push(cost.Key(p.cost), &problem[C]{p.path, spur, banned, p.cost, p.budget})
		}
		banned = nil
	}
}

// attempt solves p or raises its bound. If p is alone, it needs no budget.
func (g *Graph[S, C]) attempt(ctx context.Context, search Search[C], p *problem[C], alone bool) (done bool, err error) {
	g.problem = p
	prefix := p.path[:p.spur]
	for i, a := range prefix {
		g.nodes[g.Key(a)].forced = p.path[i+1]
	}
	settled := 0
	search.Start(0)
	end, c, err := search.Find(ctx, func(a int32) bool {
		settled++
		return g.err != nil || g.nodes[g.Key(a)].goal || !alone && settled > p.budget
	})
	for _, a := range prefix {
		g.nodes[g.Key(a)].forced = 0
	}
	if g.err != nil {
		return false, g.err
	}
	if p.budget = 2 * settled; err != nil || !g.nodes[g.Key(end)].goal {
		p.cost = max(p.cost, c)
		return false, err
	}
	p.path, p.cost = search.Path(end), c
	return true, nil
}
