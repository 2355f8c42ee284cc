package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/run"
)

// astar is the engine of a search with an estimate.
type astar[S any, C Cost] struct {
	*Search[S, C]
	frontier   frontier[S, C]
	unexpanded int32 // the state last settled, or 0 once it has been expanded
}

func (a *astar[S, C]) grow(wanted idRange) bool {
	for a.run.MayGoOn() {
		if a.unexpanded != 0 && a.expand(a.unexpanded) {
			a.unexpanded = 0
		}
		if !a.run.MayGoOn() || a.backlog.Len() > 0 && !a.catchUp() {
			break
		}
		a.unexpanded = a.frontier.settleMostPromising()
		if a.unexpanded == 0 {
			break
		}
		if wanted.has(a.unexpanded) {
			return true
		}
	}
	return false
}

func (a *astar[S, C]) relax(id int32, l *label[C], to S, price C) {
	if !a.admits(l, price) {
		a.refuse(l, to, price)
		return
	}
	total, fits := cost.Add(a.from.base, price)
	if !fits {
		return
	}
	if a.tree.status(l) < settled {
		a.tree.link(l, a.from.id, total, waiting)
		a.tree.setState(id, to)
		a.frontier.reopening.notePrice(id, price)
	} else if !a.frontier.reopen(id, l, way[S, C]{a.from.id, price, to}, total) {
		return
	}
	left := a.estimate(to)
	if !(left >= 0) {
		left = a.mendEstimate(to, left)
	}
	if priority, fits := cost.Add(total, left); fits {
		a.frontier.queue.Push(cost.Key(priority), id)
	} else { // leaving last, in order of cost, keeps its cost optimal too
		a.frontier.queue.PushLast(cost.Key(total), id)
	}
}

func (a *astar[S, C]) reset() {
	// A* has only the moves of one state to look up together, and they mostly lead to
	// states that are still in the cache. So its batches begin later.
	a.backlog.reset(int32(paged.MaxFlat))
	a.frontier.reset(!a.NoReopen)
	a.unexpanded = 0
}

func (a *astar[S, C]) dist(id int32) C { return a.frontier.dist(id) }

func (a *astar[S, C]) eachWaiting(f func(id int32)) { a.frontier.eachWaiting(f) }

func (a *astar[S, C]) isPast(key uint64) bool { return a.frontier.queue.IsPast(key) }

func (a *astar[S, C]) hasIgnoredWays() bool { return a.frontier.reopening.wasRefused }

// useAStar makes A* the engine. Nothing else leads to it, so a bundled program that
// sets no Estimate does not carry it.
func (s *Search[S, C]) useAStar() {
	if s.astar == nil {
		a := &astar[S, C]{Search: s}
		a.frontier.init(&s.tree, &s.space, &s.run)
		s.astar = a
	}
	s.engine = s.astar
	s.estimate = s.Estimate
}

// costLeft returns the estimate for a state, made safe to add.
func (s *Search[S, C]) costLeft(state S) C {
	left := s.estimate(state)
	if !(left >= 0) {
		return s.mendEstimate(state, left)
	}
	return left
}

// mendEstimate returns what stands in for an estimate that is negative or NaN.
// A NaN also makes the search fail.
func (s *Search[S, C]) mendEstimate(state S, left C) C {
	if isNaN := left != left; isNaN {
		s.run.Fail(run.InvalidEstimate(state))
	}
	return 0
}
