package bfs

import (
	"context"

	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
	"github.com/statespace/statespace/internal/workers"
)

// A Search is a tree of shortest paths that grows on demand. Make one with
// [New], [NewKeyed], [NewDense] or [NewInts], call [Search.Start], and then ask any
// number of queries. All but SimplePaths grow the tree as far as they need to and keep
// the work, so building the tree expands each state once. That takes O(n + m) time and
// O(n) memory for the n states and m moves reached.
//
// A query that is cut short returns [ErrLimit], the cause of its context or the error of a [TryFunc]. The
// tree keeps all that it has found: see "Resuming" in [github.com/statespace/statespace].
//
// A Search is for one goroutine. Keep the pointer, because a copy panics when it is used.
// From inside its own callbacks and loops, only Dist, Path, Parent, Settled and Stats
// may be called.
type Search[S any] struct {
	// MaxStates is the most states that the search may store, whether or not it has expanded
	// them. A query that needs more returns [ErrLimit]. The default, 0, means 2147483646. It
	// may be changed between queries, and Start leaves it as it is.
	//
	// It limits memory, not time: one query may have to grow a large hash table. To limit
	// time, give the query a context with a deadline.
	MaxStates int

	// Progress, if not nil, is called after every few thousand expansions,
	// on the goroutine of the query.
	Progress func(Stats)

	// Workers is the number of goroutines that call Next and the key or index
	// function, which must then be safe for concurrent use. With 0 or 1, only the
	// goroutine of the query does. It may be changed between queries.
	//
	// Answers, order, ties and errors are the same for any number. Goals, loops and
	// Progress stay on the goroutine of the query. No goroutine outlives a query.
	//
	// If Next panics on a worker, the query panics with the same value when it comes to
	// that state; set Workers to 0 to see the stack. If Next calls [runtime.Goexit], as
	// t.Fatal does, the goroutine of the query ends. Next is not called a second time.
	//
	// Workers help most when Next is slow. They may call it thousands of states ahead
	// of need, so a search on a [TryFunc] ignores this field. So do SimplePaths and the
	// last pass of AllShortest. A depth with fewer than 32 states is also left to one goroutine.
	Workers int

	run     run.Run
	store   store.Store[S, link]
	records *paged.List[store.Record[S, link]] // those of store
	backlog store.Backlog[S, link]

	space      Space[S]
	isKeyed    bool // values that differ may be one state
	next       func(S, func(S))
	visitNow   func(S)          // takes a move
	visitLater func(S)          // does so in a batch, if the store gains from that
	pool       *workers.Pool[S] // nil unless Workers has been above 1

	head     int32 // the next state to expand
	levelEnd int32 // the first state that is a level deeper than those being expanded
	untested int32 // the state with which FindNext goes on
	via      link  // for the children of the state being expanded

	meeting  *meeting[S]  // the work of a Bidirectional that was cut short
	lastPass *lastPass[S] // and that of an AllShortest
}

// Start begins a new search from the given states, each settled at distance 0. If the
// moves of the space change, call Start again before the next query.
//
// It forgets the old tree, in time proportional to that tree's size. It keeps the
// memory, so another search of the same size allocates nothing. The exception is states
// or keys that hold floats or interfaces: those are in a Go map, which may allocate again.
func (s *Search[S]) Start(starts ...S) {
	s.run.Restart()
	s.store.Reset()
	s.backlog.Reset()
	//bundle:optional
	if s.pool != nil {
		s.pool.Reset()
	}
	s.meeting = nil
	s.lastPass = nil
	s.untested = 1
	s.head = 1
	s.levelEnd = 1
	s.via = link{}
	// Starts that do not fit stay in the backlog, and the first query reports that.
	_ = s.query(context.Background(), func() error {
		for _, start := range starts {
			visit := s.visitor()
			visit(start)
		}
		for s.backlog.Waiting > 0 && !s.run.HasError() {
			s.storeBatch()
		}
		return nil
	})
}

// Stats counts the work of a search since it was started.
type Stats struct {
	Expanded int64 // calls of Next
	Stored   int   // distinct states in the tree, or found by a Census
}

// Stats returns the counts so far, in O(1) time.
func (s *Search[S]) Stats() Stats {
	if s.store == nil {
		return Stats{}
	}
	return Stats{Expanded: s.run.Expanded(), Stored: s.store.Len()}
}

func (s *Search[S]) report() {
	//bundle:optional
	if s.Progress != nil {
		s.Progress(s.Stats())
	}
}
