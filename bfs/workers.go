package bfs

import (
	"math"
	"time"

	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
	"github.com/statespace/statespace/internal/workers"
)

// An expander expands states in the place of a search that has Workers. It is an
// interface so that a bundled program without them need not carry their code.
type expander interface {
	expandSome() bool
	stop()
	reset()
}

// withWorkers is a search that shares out its expansions. It gives the workers a round of
// states from one level, and then takes their moves in the order of the states.
type withWorkers[S any] struct {
	*Search[S]
	pool *workers.Pool[S]
}

// useWorkers prepares the search for a Workers that is not 0.
func (s *Search[S]) useWorkers() {
	if s.Workers < 0 {
		panic("statespace: Workers is negative")
	}
	if s.Workers > 1 && s.workers == nil && !s.run.IsLazy() {
		newSieve := func() store.Sieve[S] { return store.NewSieve(s.store) }
		s.workers = &withWorkers[S]{s, workers.NewPool(s.next, s.state, newSieve)}
	}
}

func (w *withWorkers[S]) stop() { w.pool.Stop() }

func (w *withWorkers[S]) reset() {
	w.pool.Reset()
	w.aloneUntil = 0
}

func (w *withWorkers[S]) expandSome() bool {
	if w.pool.IsIdle() && !w.pool.Begin(w.head, w.levelEnd, w.Workers) {
		return w.expandAlone()
	}
	if !w.pool.HasResults() {
		w.run.CountExpansions(w.pool.Work(w.run.Context(), w.Workers))
		return true
	}
	visit := w.visitor()
	w.head = w.pool.Deliver(func(parent int32, to S) {
		w.via.parent = parent
		visit(to)
	})
	return true
}

// expandAlone expands states on this goroutine, and tells the pool how long that took. If
// the rest of the level is too little to share, it also sets aloneUntil, so that a search
// with narrow levels spends no time on asking the pool.
func (w *withWorkers[S]) expandAlone() bool {
	first, begin := w.head, time.Now()
	ok := w.expand(min(1+first/8, int32(run.Stride))) // few at first, in case Next is very slow
	worthSharing := w.pool.RecordTiming(int(w.head-first), time.Since(begin))
	if w.levelEnd-w.head < worthSharing {
		w.aloneUntil = w.head + min(worthSharing, first, math.MaxInt32-w.head)
	}
	return ok
}
