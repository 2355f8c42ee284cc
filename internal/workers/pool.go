// Package workers expands the states of a breadth-first search on several goroutines.
//
// The work comes in rounds. While the workers expand the states of a round and drop
// the moves that lead to known states, nothing changes the search. Then they stop,
// and the search takes the other moves in their order.
package workers

import "github.com/statespace/statespace/internal/store"

// Thresholds, which tests lower so that tiny inputs take every path.
var (
	MinRound int32 = 32      // fewer states do not pay for starting a goroutine
	MaxMoves       = 1 << 18 // workers pause once they hold so many moves
)

const (
	maxRound        = 1 << 14
	chunksPerWorker = 32
)

// A Pool is the workers of one search. It knows states by their ids.
type Pool[S any] struct {
	newNext   func() func(S, func(S))
	state     func(id int32) S
	newFilter func() store.Filter[S]
	workers   []*worker[S]

	chunks []*chunk[S] // the memory for rounds
	round  []*chunk[S] // those whose moves have not all been delivered
}

// A chunk is the states that one worker takes at a time, and their moves.
type chunk[S any] struct {
	next, end int32 // the states still to expand
	fresh     bool  // some have been expanded since the last delivery
	moves     []S
	parents   []int32

	panicked   bool // Next has panicked on the state whose id is in next
	panicValue any

	_ [64]byte // keeps workers off each other's cache lines
}

// NewPool returns a Pool for a search with the given moves and states.
func NewPool[S any](newNext func() func(S, func(S)), state func(id int32) S, newFilter func() store.Filter[S]) *Pool[S] {
	return &Pool[S]{newNext: newNext, state: state, newFilter: newFilter}
}

// Reset drops the round.
func (p *Pool[S]) Reset() {
	for _, c := range p.round {
		c.dropMoves()
		c.panicValue = nil
	}
	p.round = nil
}

func (c *chunk[S]) dropMoves() {
	clear(c.moves)
	c.moves = c.moves[:0]
	c.parents = c.parents[:0]
	c.fresh = false
}

// IsIdle reports whether there is no round.
func (p *Pool[S]) IsIdle() bool { return len(p.round) == 0 }

// Begin begins a round with some of the states from first up to end. It returns
// false if they are too few to share.
//
// A round has no more states than came before it. So a query that finds its goal early
// in a round has done at most twice the work that it needed.
func (p *Pool[S]) Begin(first, end int32, workers int) bool {
	if workers < 2 || end-first < MinRound {
		return false
	}
	n := min(end-first, max(first, MinRound), maxRound)
	size := int32(int(n-1)/workers/chunksPerWorker + 1)
	end = first + n
	count := 0
	for ; first < end; first += min(size, end-first) {
		if count == len(p.chunks) {
			p.chunks = append(p.chunks, new(chunk[S]))
		}
		c := p.chunks[count]
		c.next = first
		c.end = first + min(size, end-first)
		c.panicked = false
		count++
	}
	p.round = p.chunks[:count]
	return true
}

// HasResults reports whether Deliver has something to deliver.
func (p *Pool[S]) HasResults() bool { return p.round[0].fresh }

// Deliver passes on the next few moves in order. It returns the id of the first
// state whose moves are still to come.
func (p *Pool[S]) Deliver(visit func(parent int32, to S)) int32 {
	c := p.round[0]
	for i, to := range c.moves {
		visit(c.parents[i], to)
	}
	c.dropMoves()
	if c.next == c.end {
		p.round = p.round[1:]
	}
	return c.next
}
