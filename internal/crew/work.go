package crew

import (
	"slices"
	"sync/atomic"
	"time"

	"github.com/statespace/statespace/internal/store"
)

// A shift is one spell of work on a round.
type shift struct {
	claimed  atomic.Int64 // chunks
	expanded atomic.Int64
	held     atomic.Int64 // moves
	busy     atomic.Int64 // nanoseconds, of all workers together
	aborted  atomic.Bool
	done     <-chan struct{}
}

func (s *shift) isOver() bool {
	select {
	case <-s.done:
		return true
	default:
		return s.aborted.Load() || s.held.Load() > int64(MaxMoves)
	}
}

// A worker is the memory of one goroutine.
type worker[S any] struct {
	chunk *chunk[S]
	visit func(S)
	sieve store.Sieve[S]
	known []bool
	_     [64]byte // keeps workers off each other's cache lines
}

// Work has so many goroutines, the caller's among them, expand the states of the
// round. It returns how many they expanded, which is at least one. They stop early
// if done is closed, if Next panics or if they hold too many moves.
func (c *Crew[S]) Work(workers int, done <-chan struct{}) int64 {
	workers = max(min(workers, len(c.round)), 1)
	for len(c.workers) < workers {
		c.workers = append(c.workers, c.newWorker())
	}
	s := &shift{done: done}
	c.helpers.run(workers, func(i int) { c.work(c.workers[i], s) })
	c.stateTime = time.Duration(s.busy.Load() / s.expanded.Load())
	return s.expanded.Load()
}

func (c *Crew[S]) newWorker() *worker[S] {
	w := &worker[S]{sieve: c.newSieve()}
	w.visit = func(to S) {
		k := w.chunk
		k.moves = append(k.moves, to)
		k.parents = append(k.parents, k.next)
	}
	return w
}

func (c *Crew[S]) work(w *worker[S], s *shift) {
	begin := time.Now()
	for {
		i := int(s.claimed.Add(1)) - 1
		if i >= len(c.round) || i > 0 && s.isOver() {
			break
		}
		w.chunk = c.round[i]
		unsifted := len(w.chunk.moves)
		c.expand(w, s)
		w.sift(unsifted)
		s.held.Add(int64(len(w.chunk.moves) - unsifted))
	}
	s.busy.Add(int64(time.Since(begin)))
}

// expand expands the states of the worker's chunk. If Next panics, the moves of
// that state are dropped, and the panic is kept until it is that state's turn.
func (c *Crew[S]) expand(w *worker[S], s *shift) {
	k := w.chunk
	complete := len(k.moves) // the moves of states that Next has returned from
	var calls int64
	returned := false
	defer func() {
		s.expanded.Add(calls)
		if !returned {
			k.panicked = true
			k.panicValue = recover()
			clear(k.moves[complete:])
			k.moves = k.moves[:complete]
			k.parents = k.parents[:complete]
			s.aborted.Store(true)
		}
	}()
	for k.next < k.end && !k.panicked {
		calls++
		c.next(c.state(k.next), w.visit)
		k.next++
		k.fresh = true
		complete = len(k.moves)
		if complete > MaxMoves || s.isOver() {
			break
		}
	}
	returned = true
}

// sift drops the moves of the worker's chunk, from a position on, that lead to
// known states.
func (w *worker[S]) sift(from int) {
	// If a key function panics, the moves stay. The search will then call it for
	// the same state, in order and on its own goroutine.
	defer func() { _ = recover() }()
	k := w.chunk
	moves := k.moves[from:]
	w.known = slices.Grow(w.known[:0], len(moves))[:len(moves)]
	for i := 0; i < len(moves); i += store.BatchSize {
		end := min(i+store.BatchSize, len(moves))
		w.sieve(moves[i:end], w.known[i:end])
	}
	kept := from
	for i, isKnown := range w.known {
		if !isKnown {
			k.moves[kept] = moves[i]
			k.parents[kept] = k.parents[from+i]
			kept++
		}
	}
	clear(k.moves[kept:])
	k.moves = k.moves[:kept]
	k.parents = k.parents[:kept]
}
