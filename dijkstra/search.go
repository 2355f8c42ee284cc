package dijkstra

import (
	"context"
	"fmt"
	"math"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
)

// A Search is a tree of cheapest paths that grows on demand. Make one with
// [New], [NewKeyed], [NewDense] or [NewInts], call [Search.Start], and then ask any
// number of queries. All but SimplePaths and IDAStar grow the tree as far as they need to
// and keep the work, so building the tree expands each state once. The queue is a radix
// heap, so that takes O(n + m) time for the n states and m moves reached. Memory is O(n),
// however many moves there are.
//
// A query that is cut short returns [ErrLimit], the cause of its context or the error of a [TryFunc]. The
// tree keeps all that it has found: see "Resuming" in [github.com/statespace/statespace].
//
// A Search is for one goroutine. Keep the pointer, because a copy panics when it is used.
// From inside its own callbacks and loops, only Dist, Path, Parent, Settled and Stats
// may be called.
type Search[S any, C Cost] struct {
	// MaxStates is the most states that the search may store, whether or not it has expanded
	// them. A query that needs more returns [ErrLimit]. The default, 0, means 2147483646. It
	// may be changed between queries, and Start leaves it as it is.
	//
	// It limits memory, not time: one query may have to grow a large hash table. To limit
	// time, give the query a context with a deadline.
	MaxStates int

	// Estimate, if not nil, is the heuristic that makes the search A*. It guesses the cost
	// left from a state to the goal. Start reads it, so set it first, and call Start again
	// when the goal changes. The first query panics if it was set after Start. A negative
	// estimate counts as 0.
	//
	// If it is admissible, which means that it never overestimates, the path to the goal is a cheapest one.
	// It is consistent if no move lowers it by more than the move costs, as with the distance in a straight
	// line. The paths to all settled states are then cheapest, and each state is expanded once.
	//
	// If it is not consistent, the paths to states other than the goal are only the best found so far. A state
	// is then reopened, or expanded again, whenever a cheaper route to it turns up. Rounding of floats can cause that too.
	//
	// Keep sums exact, so that equal routes tie. On an empty map, costs of 1 and math.Sqrt2
	// can make A* expand hundreds of times as many states as it needs to. Use integers such
	// as 1000 and 1414, or package [github.com/statespace/statespace/grid].
	Estimate func(S) C

	// NoReopen makes A* expand each state once, and ignore any cheaper route to it
	// that turns up later. Start reads it.
	//
	// Set it for weighted A*, whose Estimate is w times a consistent one. The path
	// then costs at most w times the best, and is usually found far sooner.
	NoReopen bool

	// Progress, if not nil, is called after every few thousand expansions,
	// on the goroutine of the query.
	Progress func(Stats)

	run        run.Run
	space      spaces.Expander[S, C]
	keyedSpace Space[S, C] // nil if a key stands for one state
	tree       tree[S, C]
	frontier   frontier[S, C]
	backlog    backlog[S, C]

	mayReopen     bool
	hasIgnoredWay bool // a cheaper one to a settled state

	due        []dueState[C] // the states that were settled last
	expanded   int           // how many of those have been expanded
	from       origin[C]     // of the move that is being taken
	visitNow   func(S, C)    // takes a move
	visitLater func(S, C)    // adds it to the backlog

	meeting  *meeting[S, C]  // the work of a Bidirectional that was cut short
	lastPass *lastPass[S, C] // and that of an AllShortest

	starts          []start[S, C]
	untested        int32 // the position in the order at which FindNext goes on
	queried         bool  // so AddStart may no longer be called
	mustClearStates bool  // the array would keep old states from the garbage collector
}

type start[S any, C Cost] struct {
	state S
	cost  C
}

// Start begins a new search from the given states, each at cost 0. They are not
// settled until the first query. If the moves of the space change, call Start again
// before the next query.
//
// It forgets the old tree, in time proportional to that tree's size. It keeps the
// memory, so another search of the same size allocates nothing. The exception is states
// or keys that hold floats or interfaces: those are in a Go map, which may allocate again.
func (s *Search[S, C]) Start(starts ...S) {
	s.run.Restart()
	if s.mustClearStates {
		s.clearStates()
	}
	s.space.Restart()
	s.tree.reset()
	s.frontier.reset()
	s.backlog.Reset()
	s.backlog.least = math.MaxUint64
	s.due, s.expanded = s.due[:0], 0
	s.hasIgnoredWay = false
	//bundle:optional
	if s.Estimate != nil {
		s.frontier.estimate = s.Estimate
		s.mayReopen = !s.NoReopen
	}
	s.meeting = nil
	s.lastPass = nil
	s.untested = 1
	clear(s.starts)
	s.starts = s.starts[:0]
	s.queried = false
	for _, start := range starts {
		s.AddStart(start, 0)
	}
}

// AddStart adds a start that costs c to begin from, in O(1) time. As with a
// move, the cost must not be negative or NaN, and +Inf adds nothing. Call it after
// [Search.Start], which may be given no states, and before the first query.
func (s *Search[S, C]) AddStart(state S, c C) {
	// A start that is invalid or does not fit is reported by the first query.
	_ = s.run.Do(context.Background(), s.MaxStates, func() error {
		if s.queried {
			panic("statespace: AddStart after a query; call Start first")
		}
		if !(c >= 0) {
			s.run.Fail(fmt.Errorf("%w %v for start %v", ErrInvalidCost, c, state))
			return nil
		}
		if cost.IsInf(c) {
			return nil
		}
		s.starts = append(s.starts, start[S, C]{state, c})
		s.from = origin[C]{} // a start is a move from nowhere
		if s.backlog.Waiting == 0 && !s.isBatching() {
			s.visitNow(state, c)
		} else {
			s.visitLater(state, c)
		}
		s.relaxBacklog()
		return nil
	})
}

func (s *Search[S, C]) clearStates() {
	var zero S
	clearState := func(id int32) { s.tree.setState(id, zero) }
	s.tree.eachSettled(clearState)
	s.frontier.queue.Each(clearState)
}

// mustHaveFixedMoves panics if the space is from FuncAt or Prune, on which a query cannot be right.
func (s *Search[S, C]) mustHaveFixedMoves(query, reason string) {
	s.space.MustNotPrune(query)
	if s.space.GivesTotals() {
		run.Misuse("%s cannot search a FuncAt: %s", query, reason)
	}
}

// Stats counts the work of a search since it was started.
type Stats struct {
	Expanded int64 // calls of Next
	Stored   int   // distinct states in the tree, settled or waiting
}

// Stats returns the counts so far, in O(1) time.
func (s *Search[S, C]) Stats() Stats {
	if s.tree.index == nil {
		return Stats{}
	}
	return Stats{Expanded: s.run.Expanded(), Stored: s.tree.index.Len()}
}

func (s *Search[S, C]) report() {
	//bundle:optional
	if s.Progress != nil {
		s.Progress(s.Stats())
	}
}
