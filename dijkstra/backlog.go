package dijkstra

import (
	"math"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/store"
)

// A move waits in the backlog for one of two reasons. Either its state would pass
// MaxStates, or the store has outgrown the cache and looks moves up in batches.
// Moves leave the backlog in order, and before any state is taken that they could
// affect, so the backlog never changes an answer.
type move[C Cost] struct {
	from origin[C]
	step C
}

// batching says when moves are looked up in batches.
type batching[S any, C Cost] struct {
	fromID int32 // it begins once a state has this id
	isOn   bool
	visit  func(S, C) // which adds a move to the backlog
	least  uint64     // the key of the lowest total in the backlog
}

func (b *batching[S, C]) reset(hasEstimate bool) {
	b.isOn = false
	b.fromID = store.Cached
	if hasEstimate {
		// A* has only the moves of one state to look up together, and they mostly
		// lead to states that are still in the cache.
		b.fromID = int32(paged.MaxFlat)
	}
}

//go:noinline
func (s *Search[S, C]) startBatching() {
	b := &s.batching
	if b.visit == nil {
		b.visit = func(to S, step C) {
			if cost.IsInf(step) {
				return
			}
			s.backlog.Push(to, move[C]{s.from, step})
			total, fits := cost.Add(s.from.spent, step)
			if !fits { // it may be an error, which must not be put off
				total = 0
			}
			b.least = min(b.least, cost.Key(total))
		}
	}
	b.isOn = true
	b.least = 0
	s.visit = b.visit
}

// waitForRoom keeps a move that would pass the limit, or that follows such a move.
func (s *Search[S, C]) waitForRoom(to S, step C) {
	s.backlog.Push(to, move[C]{s.from, step})
	s.run.Stop(ErrLimit)
}

// mustCatchUp reports whether the backlog must be dealt with before the search
// goes on. A batch may keep growing while states are left to expand, and also
// while the queue holds a state that is cheaper than every move of the batch.
func (s *Search[S, C]) mustCatchUp() bool {
	switch {
	case !s.batching.isOn || s.run.IsLazy() || s.backlog.Len() >= store.BatchSize:
		return true
	case s.head < len(s.taken):
		return false
	}
	mayPassLimit := s.tree.records.Len()+int32(s.backlog.Len()) > s.run.Limit()
	return mayPassLimit || s.astar.isOn() || !s.queue.HasBelow(s.batching.least)
}

// catchUp relaxes the first few moves of the backlog.
func (s *Search[S, C]) catchUp() {
	to, via, ids, full := s.backlog.Take(s.tree.index, s.run.Limit())
	for i, id := range ids {
		s.from = via[i].from
		if l := s.tree.label(id); !l.beats(s.from.spent, via[i].step, s.tree.stamp) {
			s.relax(id, l, to[i], via[i].step)
		}
	}
	if full {
		s.run.Stop(ErrLimit)
	}
	if s.backlog.Len() == 0 {
		s.batching.least = math.MaxUint64
	}
}

// emptyBacklog relaxes all moves of the backlog, and returns false if the run
// stops first.
func (s *Search[S, C]) emptyBacklog() bool {
	for s.backlog.Len() > 0 {
		if s.run.Stopped() {
			return false
		}
		s.catchUp()
	}
	return !s.run.HasError()
}
