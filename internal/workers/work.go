package workers

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// A tally is what the workers share during one call of Work.
type tally struct {
	claimed  atomic.Int64 // chunks
	expanded atomic.Int64
	held     atomic.Int64 // moves
	aborted  atomic.Bool
}

// A worker is the memory of one goroutine.
type worker[S any] struct {
	chunk  *chunk[S]
	watch  run.Watch
	next   func(S, func(S))
	visit  func(S)
	filter store.Filter[S]
	known  []bool
	_      [64]byte // keeps workers off each other's cache lines
}

func (w *worker[S]) mustPause(t *tally) bool {
	return w.watch.HasEnded() || t.aborted.Load() || t.held.Load() > int64(MaxMoves)
}

// Work has so many goroutines, the caller's among them, expand the states of the
// round. It returns how many they expanded, which is at least one. They stop early
// if ctx ends, if Next panics or if they hold too many moves.
//
// If Next has already panicked on the first of those states, Work panics with that value.
func (p *Pool[S]) Work(ctx context.Context, workers int) int64 {
	if first := p.round[0]; first.panicked {
		panic(first.panicValue)
	}
	workers = max(min(workers, len(p.round)), 1)
	for len(p.workers) < workers {
		p.workers = append(p.workers, p.newWorker())
	}
	t := new(tally)
	run.Together(workers, func(i int) { p.work(ctx, p.workers[i], t) })
	return t.expanded.Load()
}

func (p *Pool[S]) newWorker() *worker[S] {
	w := &worker[S]{next: p.newNext(), filter: p.newFilter()}
	w.visit = func(to S) {
		c := w.chunk
		c.moves = append(c.moves, to)
		c.parents = append(c.parents, c.next)
	}
	return w
}

func (p *Pool[S]) work(ctx context.Context, w *worker[S], t *tally) {
	w.watch = run.NewWatch(ctx)
	for {
		i := int(t.claimed.Add(1)) - 1
		if i >= len(p.round) || i > 0 && w.mustPause(t) {
			break
		}
		w.chunk = p.round[i]
		unfiltered := len(w.chunk.moves)
		p.expand(w, t)
		w.dropKnown(unfiltered)
		t.held.Add(int64(len(w.chunk.moves) - unfiltered))
	}
}

// expand expands the states of the worker's chunk. If Next panics, the moves of
// that state are dropped, and the panic is kept until it is that state's turn.
func (p *Pool[S]) expand(w *worker[S], t *tally) {
	c := w.chunk
	complete := len(c.moves) // the moves of states that Next has returned from
	var calls int64
	returned := false
	defer func() {
		t.expanded.Add(calls)
		if !returned {
			c.panicked = true
			c.panicValue = recover()
			clear(c.moves[complete:])
			c.moves = c.moves[:complete]
			c.parents = c.parents[:complete]
			t.aborted.Store(true)
		}
	}()
	for c.next < c.end && !c.panicked {
		calls++
		w.next(p.state(c.next), w.visit)
		c.next++
		c.fresh = true
		complete = len(c.moves)
		if complete > MaxMoves || w.mustPause(t) {
			break
		}
	}
	returned = true
}

// dropKnown drops the moves of the worker's chunk, from a position on, that lead to
// known states.
func (w *worker[S]) dropKnown(from int) {
	// If a key function panics, the moves stay. The search will then call it for
	// the same state, in order and on its own goroutine.
	defer func() { _ = recover() }()
	c := w.chunk
	moves := c.moves[from:]
	w.known = slices.Grow(w.known[:0], len(moves))[:len(moves)]
	for i := 0; i < len(moves); i += store.BatchSize {
		end := min(i+store.BatchSize, len(moves))
		w.filter(moves[i:end], w.known[i:end])
	}
	kept := from
	for i, isKnown := range w.known {
		if !isKnown {
			c.moves[kept] = moves[i]
			c.parents[kept] = c.parents[from+i]
			kept++
		}
	}
	clear(c.moves[kept:])
	c.moves = c.moves[:kept]
	c.parents = c.parents[:kept]
}
