package bfs

import (
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
	"github.com/statespace/statespace/internal/workers"
)

// useWorkers prepares the search for a Workers that is not 0. Nothing else leads to
// package workers, so a bundled program that sets no Workers does not carry it.
func (s *Search[S]) useWorkers() {
	if s.Workers < 0 {
		panic("statespace: Workers is negative")
	}
	if s.Workers == 1 || s.expandShared != nil || s.run.IsLazy() {
		return
	}
	newSieve := func() store.Sieve[S] { return store.NewSieve(s.store) }
	pool := workers.NewPool(s.next, s.state, newSieve)
	s.expandShared = func() bool { return s.expandWith(pool) }
	s.dropShared = pool.Reset
}

// expandWith gives the workers a round of states from one level, or takes some of
// their moves, in the order of the states.
func (s *Search[S]) expandWith(pool *workers.Pool[S]) bool {
	if pool.IsIdle() && !pool.Begin(s.head, s.levelEnd, s.Workers) {
		return s.expand(int32(run.Stride))
	}
	if !pool.HasResults() {
		s.run.CountExpansions(pool.Work(s.run.Context(), s.Workers))
		return true
	}
	visit := s.visitor()
	s.head = pool.Deliver(func(parent int32, to S) {
		s.via.parent = parent
		visit(to)
	})
	return true
}
