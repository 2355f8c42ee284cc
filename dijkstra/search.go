package dijkstra

import (
	"context"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/index"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/tree"
)

// A Search is a tree of cheapest paths that grows on demand. Make one with
// [New], [NewKeyed] or [NewDense], call [Search.Start], and then ask any number
// of queries. Each grows the tree as far as it needs to and keeps the work, so
// all of them together expand each state once: O(n + m) time for the n states
// and m moves reached, as the queue is a radix heap. Memory is O(n), and 16
// bytes for each move that improves on a state while that state waits.
//
// A query that is cut short returns [ErrLimit] or the cause of its context.
// Ask again with a higher limit or a live context, and it goes on from there.
//
// A Search is for one goroutine, and must not be copied. From inside its own
// callbacks and loops, only Dist, Path and Stats may be called.
type Search[S any, C Cost] struct {
	// MaxStates is the most states to store, settled or waiting; 0 means the
	// greatest possible number, 2147483646. It may be changed between queries.
	// Start leaves it as it is.
	MaxStates int

	// Estimate, if not nil, guesses the cost left from a state to the goal,
	// and makes the search A*. Start reads it, so set it first, and call Start
	// again when the goal changes. A negative estimate counts as 0.
	//
	// If it never overestimates, then the paths to that goal are optimal. If it
	// is also consistent (no move lowers it by more than the move costs), then
	// so are those to all other settled states, and each is expanded once.
	// Otherwise they are the best known, and a state is expanded again whenever
	// a cheaper route to it turns up, as it can by rounding with float costs.
	Estimate func(S) C

	// Progress, if not nil, is called after every few thousand expansions,
	// on the goroutine of the query.
	Progress func(Stats)

	next     func(S, func(S, C))
	visit    func(S, C) // takes a move by way of from
	estimate func(S) C  // Estimate, as Start read it
	starts   []start[S, C]
	queried  bool
	invalid  error // the ErrInvalidCost that has stopped the search
	err      error // for Err

	tree   tree.Tree[S, C]
	status []status          // by id
	order  paged.List[int32] // the settled states, in order, from position 1
	queue  queue.Radix
	ties   []int32 // the states last settled, of which ties[head:] are still to expand
	head   int
	from   tree.Link[C] // the state being expanded, as Parent, and its cost
	astar  astar[C]
}

type start[S any, C Cost] struct {
	state S
	cost  C
}

// New returns a search that tells states apart with ==.
func New[S comparable, C Cost](space Space[S, C]) *Search[S, C] {
	return newSearch(space, index.New[S](), tree.Cached)
}

// NewKeyed returns a search in which states with equal keys are one state. Use
// it for states that hold slices, that carry a payload such as the name of the
// last move, or that are alike by symmetry.
//
// States with one key must be interchangeable for moves, goals and estimates.
// The search keeps the one that came by the cheapest move, so each state of a
// [Search.Path] is one that Next gave for the state before it. The last has the
// key of the state asked for, but need not equal it.
func NewKeyed[S any, K comparable, C Cost](space Space[S, C], key func(S) K) *Search[S, C] {
	return newSearch(space, index.NewKeyed(key), tree.Cached)
}

// NewDense is like [NewKeyed] for keys from 0 to size-1, which it looks up in
// an array. It is the fastest kind of search. States that differ must have
// different indexes, unless they are meant to be one. An index out of range
// panics, in Dist and Path too.
//
// It allocates O(size) memory at once: up to 25 bytes and one S for each index.
func NewDense[S any, C Cost](space Space[S, C], size int, index func(S) int) *Search[S, C] {
	return newDense(space, size, index)
}

// Start begins a new search from the given states, each at cost 0; the first
// query settles them. The space may change between two calls of Start, and at no
// other time.
//
// It forgets the old tree in time proportional to that tree's size, and keeps
// its memory: another search of the same size allocates nothing.
func (s *Search[S, C]) Start(starts ...S) {
	s.tree.Reset()
	s.estimate = s.Estimate
	s.starts, s.queried, s.invalid, s.err = s.starts[:0], false, nil, nil
	s.status, s.ties, s.head, s.from = append(s.status[:0], unreached), s.ties[:0], 0, tree.Link[C]{}
	s.order.Reset()
	s.queue.Reset()
	s.astar.reset()
	for _, start := range starts {
		s.AddStart(start, 0)
	}
}

// AddStart adds a start that costs something to begin from, in O(1) time. The
// rules for the cost of a move apply. It must come after [Search.Start], which
// may be given no states, and before the first query.
func (s *Search[S, C]) AddStart(start S, cost C) {
	s.addStart(start, cost)
}

func (s *Search[S, C]) addStart(state S, c C) {
	// A start that is invalid or does not fit is reported by the first query.
	_ = s.tree.Do(context.Background(), s.MaxStates, func() error {
		if s.queried {
			panic("statespace: AddStart after a query; call Start first")
		}
		if !(c >= 0) {
			s.fail(" %v for start %v", c, state)
		}
		if s.invalid != nil || cost.IsInf(c) {
			return nil
		}
		s.starts = append(s.starts, start[S, C]{state, c})
		if s.visit(state, c); s.tree.Pending() > 0 {
			return s.relaxPending()
		}
		return nil
	})
}
