package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/run"
)

// astar is the engine of a search with an estimate.
type astar[S any, C Cost] struct {
	run       *run.Run
	tree      *tree[S, C]
	expander  *expander[S, C]
	estimate  *func(S) C // that of the present search
	mayReopen bool

	frontier   frontier[S, C]
	unexpanded int32 // the state last settled, or 0 once it has been expanded
}

func (a *astar[S, C]) grow(wanted idRange) bool {
	for a.run.MayGoOn() {
		if a.unexpanded != 0 && a.expander.expand(a.unexpanded) {
			a.unexpanded = 0
		}
		if !a.run.MayGoOn() || a.expander.backlog.Len() > 0 && !a.expander.flush() {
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
	if !(price >= 0) || !a.expander.hasRoomFor(l) {
		a.expander.refuse(l, to, price)
		return
	}
	wasReached := a.tree.status(l) >= waiting
	a.tree.claim(l)
	total, fits := cost.Add(a.expander.from.base, price)
	if !fits {
		return
	}
	if a.tree.status(l) < settled {
		a.tree.link(l, a.expander.from.id, total, waiting)
		a.tree.setState(id, to)
		a.frontier.reopening.notePrice(id, price)
	} else if !a.frontier.reopen(id, l, way[S, C]{a.expander.from.id, price, to}, total) {
		return
	}
	left := (*a.estimate)(to)
	if !(left >= 0) {
		left = fixEstimate(a.run, to, left)
	}
	if priority, fits := cost.Add(total, left); fits {
		a.frontier.queue.Push(cost.Key(priority), id)
	} else { // leaving last, in order of cost, keeps its cost optimal too
		a.frontier.queue.PushLast(cost.Key(total), id)
	}
	if wasReached && a.tree.isOutnumberedBy(a.frontier.queue.Len()) {
		a.frontier.sweep()
	}
}

func (a *astar[S, C]) reset() {
	// A* has only the moves of one state to look up together, and they mostly lead to
	// states that are still in the cache. So its batches begin later.
	a.expander.backlog.reset(int32(paged.MaxFlat))
	a.frontier.reset(a.mayReopen, a.expander.space.GivesTotals())
	a.unexpanded = 0
}

func (a *astar[S, C]) dist(id int32) C { return a.frontier.dist(id) }

func (a *astar[S, C]) eachWaiting(f func(id int32)) { a.frontier.eachWaiting(f) }

func (a *astar[S, C]) isPast(key uint64) bool { return a.frontier.queue.IsPast(key) }

func (a *astar[S, C]) hasIgnoredWays() bool { return a.frontier.reopening.wasRefused }

// useAStar makes A* the engine. Nothing else leads to it, so a bundled program that
// sets no Estimate does not carry it.
func (s *Search[S, C]) useAStar() {
	a, ok := s.astar.(*astar[S, C])
	if !ok {
		a = &astar[S, C]{run: &s.run, tree: &s.tree, expander: &s.expander, estimate: &s.estimate}
		a.frontier.tree = &s.tree
		if s.newRenewal != nil {
			a.frontier.renewal = s.newRenewal(&a.frontier.reopening)
		}
		s.astar = a
	}
	a.mayReopen = !s.NoReopen
	s.estimate = s.Estimate
	s.engine = a
}

// costLeft returns the estimate for a state, made safe to add.
func (s *Search[S, C]) costLeft(state S) C { return fixEstimate(&s.run, state, s.estimate(state)) }

// fixEstimate returns an estimate, or 0 if that is negative or NaN. A NaN also makes the run fail.
func fixEstimate[S any, C Cost](r *run.Run, state S, left C) C {
	if isNaN := left != left; isNaN {
		r.Fail(run.InvalidEstimate(state))
		return 0
	}
	return max(left, 0)
}
