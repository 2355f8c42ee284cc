// Package census runs a breadth-first search over numbered states, in two bits
// for each and on all cores.
package census

import (
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/statespace/statespace/internal/run"
)

// ChunkWords is the size of a worker's unit of work. Tests lower it.
var ChunkWords = 128

// A state's two bits are unseen, then the mark of its depth while it waits,
// and then expanded. Depths of one parity share a mark, so the level that is
// being found is never confused with the one that is being expanded.
const (
	unseen   = 0
	expanded = 3
	perWord  = 32
	lowBits  = 0x5555555555555555
)

// batchSize is the number of states whose moves are marked together.
const batchSize = 128

func markOf(depth int) uint64 { return uint64(1 + depth&1) }

// An Expander appends to found the numbers of the states one move from each of
// states, which all have the given depth. It is for one goroutine. Its error ends
// the census.
type Expander func(states []int, depth int, found []int) ([]int, error)

// A Census is one run.
type Census struct {
	words  []atomic.Uint64
	stamps []atomic.Int64 // by chunk: 1 more than the last depth that a state in it was found at

	chunks   []int // those that hold states of the depth being expanded
	next     atomic.Int64
	expanded atomic.Int64
	found    atomic.Int64
	failed   atomic.Bool
	workers  []*worker
}

// A worker is the memory of one goroutine.
type worker struct {
	*Census
	expand        Expander
	states, moves []int
	marked        []int // chunks for the next depth
	watch         run.Watch
	err           error
}

// New returns a census of the states below size, beginning with starts.
func New(size int, starts []int, newExpander func() Expander) *Census {
	words := size/perWord + 1
	c := &Census{words: make([]atomic.Uint64, words), stamps: make([]atomic.Int64, words/ChunkWords+1)}
	for range runtime.GOMAXPROCS(0) {
		c.workers = append(c.workers, &worker{Census: c, expand: newExpander()})
	}
	c.workers[0].mark(starts, 0)
	return c
}

// Run yields the number of states at each depth, before it expands them. It
// calls yield and report on the caller's goroutine, and that goroutine panics or
// exits if an Expander does.
func (c *Census) Run(ctx context.Context, report func(expanded, found int64), yield func(count int) bool) error {
	for _, w := range c.workers {
		w.watch = run.NewWatch(ctx)
	}
	for depth := 0; ; depth++ {
		count := int(c.found.Load() - c.expanded.Load())
		if count == 0 || !yield(count) {
			return nil
		}
		c.chunks = c.chunks[:0]
		for _, w := range c.workers {
			c.chunks = append(c.chunks, w.marked...)
			w.marked = w.marked[:0]
		}
		slices.Sort(c.chunks)
		c.level(depth, report)
		for _, w := range c.workers {
			if w.err != nil {
				return w.err
			}
		}
		if c.workers[0].watch.HasEnded() {
			return run.Cause(ctx)
		}
	}
}

func (c *Census) level(depth int, report func(expanded, found int64)) {
	c.next.Store(0)
	run.Together(min(len(c.workers), len(c.chunks)), func(i int) {
		if isCaller := i == 0; isCaller {
			c.workers[i].work(depth, report)
		} else {
			c.workers[i].work(depth, func(_, _ int64) {})
		}
	})
}

// work expands chunks until none is left, or the census must stop.
func (w *worker) work(depth int, report func(expanded, found int64)) {
	returned := false
	defer func() {
		if !returned || w.err != nil {
			w.failed.Store(true)
		}
	}()
	for w.mayGoOn() {
		i := int(w.next.Add(1)) - 1
		if i >= len(w.chunks) {
			break
		}
		w.collect(w.chunks[i], markOf(depth))
		w.expandCollected(depth)
		if w.err == nil {
			report(w.expanded.Add(int64(len(w.states))), w.found.Load())
		}
	}
	returned = true
}

func (w *worker) mayGoOn() bool { return w.err == nil && !w.failed.Load() && !w.watch.HasEnded() }

func (w *worker) expandCollected(depth int) {
	for rest := w.states; len(rest) > 0 && w.mayGoOn(); {
		batch := rest[:min(len(rest), batchSize)]
		rest = rest[len(batch):]
		w.moves, w.err = w.expand(batch, depth, w.moves[:0])
		w.mark(w.moves, depth+1)
	}
}

// collect puts in w.states those of a chunk that have a mark, and sets them to
// expanded. Other workers only change unseen states, so an addition will do.
func (w *worker) collect(chunk int, mark uint64) {
	w.states = w.states[:0]
	for i := chunk * ChunkWords; i < min((chunk+1)*ChunkWords, len(w.words)); i++ {
		differs := w.words[i].Load() ^ mark*lowBits
		set := ^(differs | differs>>1) & lowBits
		if set != 0 {
			w.words[i].Add(set * (expanded - mark))
		}
		for ; set != 0; set &= set - 1 {
			w.states = append(w.states, i*perWord+bits.TrailingZeros64(set)/2)
		}
	}
}

// mark gives a depth to those of states that are unseen.
func (w *worker) mark(states []int, depth int) {
	var found int64
	for _, s := range states {
		word, shift := &w.words[uint(s)/perWord], uint(s)%perWord*2
		for old := word.Load(); old>>shift&3 == unseen; old = word.Load() {
			if !word.CompareAndSwap(old, old|markOf(depth)<<shift) {
				continue
			}
			found++
			chunk, stamp := s/perWord/ChunkWords, int64(depth+1)
			if w.stamps[chunk].Load() != stamp && w.stamps[chunk].Swap(stamp) != stamp {
				w.marked = append(w.marked, chunk)
			}
		}
	}
	w.found.Add(found)
}
