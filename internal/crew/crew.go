// Package crew expands the states of a breadth-first search on several goroutines.
//
// The work comes in rounds. While the workers expand the states of a round and drop
// the moves that lead to known states, nothing changes the search. Then they stop,
// and the search takes the other moves in their order.
package crew

import (
	"time"

	"github.com/statespace/statespace/internal/store"
)

// Thresholds, which tests lower so that tiny inputs take every path.
var (
	MinRound     = 40 * time.Microsecond // less work does not pay for handing it out
	MinStateTime = 400 * time.Nanosecond // quicker states pay only in the largest rounds
	MaxMoves     = 1 << 18               // workers pause once they hold so many moves
)

const (
	roundTime       = 3 * time.Millisecond // the work for each worker that a round aims at
	maxRoundStates  = 1 << 14
	chunksPerWorker = 32
)

// A Crew is the workers of one search. It knows states by their ids.
type Crew[S any] struct {
	next     func(S, func(S))
	state    func(id int32) S
	newSieve func() store.Sieve[S]
	workers  []*worker[S]
	helpers  helpers

	chunks []*chunk[S] // the memory for rounds
	round  []*chunk[S] // those whose moves have not all been delivered

	stateTime time.Duration // what one expansion has taken of late
}

// A chunk is the states that one worker takes at a time, and their moves.
type chunk[S any] struct {
	next, end int32 // the states still to expand
	fresh     bool  // some have been expanded since the last delivery
	moves     []S
	parents   []int32

	panicked   bool // the state next did
	panicValue any

	_ [64]byte // keeps workers off each other's cache lines
}

// New returns a Crew for a search with the given moves and states.
func New[S any](next func(S, func(S)), state func(id int32) S, newSieve func() store.Sieve[S]) *Crew[S] {
	return &Crew[S]{next: next, state: state, newSieve: newSieve}
}

// Dismiss ends the goroutines of the crew. Work starts new ones when it needs them.
func (c *Crew[S]) Dismiss() { c.helpers.dismiss() }

// Reset drops the round.
func (c *Crew[S]) Reset() {
	for _, k := range c.round {
		k.dropMoves()
		k.panicValue = nil
	}
	c.round = nil
}

func (k *chunk[S]) dropMoves() {
	clear(k.moves)
	k.moves = k.moves[:0]
	k.parents = k.parents[:0]
	k.fresh = false
}

// RecordTiming tells the crew how long one goroutine took for some states. It
// returns the fewest states that are then worth sharing.
func (c *Crew[S]) RecordTiming(states int, elapsed time.Duration) int32 {
	c.stateTime = elapsed / time.Duration(max(states, 1))
	return c.fewestToShare()
}

func (c *Crew[S]) fewestToShare() int32 {
	stateTime := max(c.stateTime, 1)
	if stateTime < MinStateTime {
		return maxRoundStates
	}
	return int32(max(MinRound/stateTime, 2))
}

// IsIdle reports whether there is no round.
func (c *Crew[S]) IsIdle() bool { return len(c.round) == 0 }

// Begin begins a round with some of the states from first up to end. It returns
// false if they are too little work to share.
func (c *Crew[S]) Begin(first, end int32, workers int) bool {
	n := int(end - first)
	if workers < 2 || n < int(c.fewestToShare()) {
		return false
	}
	workers = min(workers, n, maxRoundStates)
	eachWorker := max(min(roundTime/max(c.stateTime, 1), maxRoundStates), 4)
	n = min(n, workers*int(eachWorker), maxRoundStates)
	size := int32((n-1)/(workers*chunksPerWorker) + 1)
	end = first + int32(n)
	count := 0
	for ; first < end; first += min(size, end-first) {
		if count == len(c.chunks) {
			c.chunks = append(c.chunks, new(chunk[S]))
		}
		k := c.chunks[count]
		k.next = first
		k.end = first + min(size, end-first)
		k.panicked = false
		count++
	}
	c.round = c.chunks[:count]
	return true
}

// HasResults reports whether Deliver has something to deliver.
func (c *Crew[S]) HasResults() bool { return c.round[0].fresh }

// Panic reports whether the next state in order made a worker panic, and with what.
func (c *Crew[S]) Panic() (value any, panicked bool) {
	return c.round[0].panicValue, c.round[0].panicked
}

// Deliver passes on the next few moves in order. It returns the id of the first
// state whose moves are still to come.
func (c *Crew[S]) Deliver(visit func(parent int32, to S)) int32 {
	k := c.round[0]
	for i, to := range k.moves {
		visit(k.parents[i], to)
	}
	k.dropMoves()
	if k.next == k.end {
		c.round = c.round[1:]
	}
	return k.next
}
