package bfs

import (
	"math"
	"time"

	"github.com/statespace/statespace/internal/crew"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// An expander expands states in the place of a search that has Workers. It is an
// interface so that a bundled program without them need not carry the foreman.
type expander interface {
	expandSome() bool
	dismiss()
	reset()
}

// A foreman shares out the expansions of a search. It gives its crew a round of
// states from one level, and then takes their moves in the order of one worker.
type foreman[S any] struct {
	*Search[S]
	crew *crew.Crew[S]
}

// hireWorkers prepares the search for a Workers that is not 0.
func (s *Search[S]) hireWorkers() {
	if s.Workers < 0 {
		panic("statespace: Workers is negative")
	}
	if s.Workers > 1 && s.foreman == nil && !s.run.IsLazy() {
		newSieve := func() store.Sieve[S] { return store.NewSieve(s.store) }
		s.foreman = &foreman[S]{s, crew.New(s.next, s.state, newSieve)}
	}
}

func (f *foreman[S]) dismiss() { f.crew.Dismiss() }

func (f *foreman[S]) reset() {
	f.crew.Reset()
	f.aloneUntil = 0
}

func (f *foreman[S]) expandSome() bool {
	if f.crew.IsIdle() && !f.crew.Begin(f.head, f.levelEnd, f.Workers) {
		return f.expandAlone()
	}
	if !f.crew.HasResults() {
		if value, panicked := f.crew.Panic(); panicked {
			f.next(f.state(f.head), func(S) {}) // to panic again here, with a stack that shows why
			panic(value)
		}
		f.run.CountExpansions(f.crew.Work(f.Workers, f.run.Context().Done()))
		return true
	}
	f.head = f.crew.Deliver(func(parent int32, to S) {
		f.via.parent = parent
		f.visit(to)
	})
	return true
}

// expandAlone expands states on this goroutine, and times that for the crew. It then
// leaves the search alone for as long as a round would take at the least, so that a
// search whose depths are too small to share loses no time on asking.
func (f *foreman[S]) expandAlone() bool {
	first, begin := f.head, time.Now()
	ok := f.expand(min(1+first/8, int32(run.Stride))) // few at first, in case Next is very slow
	worthSharing := f.crew.RecordTiming(int(f.head-first), time.Since(begin))
	if f.levelEnd-f.head < worthSharing {
		f.aloneUntil = f.head + min(worthSharing, first, math.MaxInt32-f.head)
	}
	return ok
}
