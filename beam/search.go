// Package beam finds a good path where the best one is out of reach.
//
// A beam search goes one depth at a time, like breadth-first search, but keeps only
// the most promising states of each depth. A wider beam finds better paths and takes
// longer. No width short of keeping everything makes the path sure to be the best.
//
// There are two queries. If all paths to a goal have the same number of moves, as in a game
// of T turns, use [Search.Find]. If they differ, or if you want the best so far when time
// runs out, use [Search.Best].
//
// Describe the moves with a [dijkstra.Space]. Costs may be negative, so to find a
// high score, give each move the negative of its score as its cost. A move that
// costs +Inf is no move, and a cost of -Inf or NaN is an error. With floats, a longer path must be
// cheaper than a shorter one by more than rounding: see [dijkstra.Cost].
//
// The documentation of [github.com/statespace/statespace] explains states, keys
// and errors.
package beam

import (
	"context"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
)

// These errors are the same values as in package dijkstra.
var (
	// ErrNoPath means that the beam died out without ever dropping a state, so
	// that no goal can be reached.
	ErrNoPath = run.ErrNoPath

	// ErrLimit means that the beam died out after it had dropped a state, or reached
	// MaxDepth. A wider or deeper one may find a goal.
	ErrLimit = run.ErrLimit

	// ErrInvalidCost means that a move costs -Inf or NaN, or that an estimate is
	// NaN. It comes wrapped in an error that names the place, so test for it with
	// [errors.Is].
	ErrInvalidCost = run.ErrInvalidCost

	// ErrOverflow means that the cost of some path that the search met is too high
	// or too low for the cost type.
	ErrOverflow = run.ErrOverflow
)

// A Search is a beam search. Make one with [New] or [NewKeyed], and set its Width.
// It is for one goroutine. Keep the pointer, because a copy panics when it is used.
type Search[S any, C dijkstra.Cost] struct {
	// Width is the number of states kept at each depth. It must be at least 1.
	Width int

	// Estimate, if not nil, is a heuristic for the cost left from a state, and may be negative.
	// The states kept are those with the lowest cost so far plus estimate, and ties go
	// the same way in every run.
	Estimate func(S) C

	// MaxDepth is the most moves in a path; 0 means no limit. Without a limit, the search still
	// ends on any finite space that has no negative cycle. Once its paths repeat a state, it skips
	// any move to a state that one of those paths has reached as cheaply.
	MaxDepth int

	// Progress, if not nil, is called after each depth from 1 on, once the states to keep
	// have been chosen. It may change Width, which then holds from the next depth.
	Progress func(Stats)

	run     run.Run
	space   spaces.Expander[S, C]
	visit   func(S, C)
	history history[S, C]
	beam    []member[C] // the states kept at the last depth
	best    member[C]   // the cheapest goal so far; its step is noStep if there is none
	ends    []*int32    // the memory for pruning the history
	from    origin[C]   // of the moves that are being taken
	layer   layer[S, C] // the states of the next depth
}

// Stats counts the work of the running query.
type Stats struct {
	Depth    int   // the moves in each path of the beam
	Expanded int64 // calls of Next
}

// A member is a state of the beam.
type member[C dijkstra.Cost] struct {
	step int32 // in the history
	cost C
}

// An origin is the member that a move comes from.
type origin[C dijkstra.Cost] struct {
	step int32
	base C // what the weights of its moves are added to
}

// New returns a search in which states of one depth are merged if they are ==. The
// cheaper way to such a state is kept, or the first if they tie.
func New[S comparable, C dijkstra.Cost](space dijkstra.Space[S, C]) *Search[S, C] {
	return newSearch(space, store.New[S, way[C]])
}

// NewKeyed is like [New], but merges the states of one depth that have equal keys.
// Each state of a path is one that Next gave for the state before it.
func NewKeyed[S any, K comparable, C dijkstra.Cost](space dijkstra.Space[S, C], key func(S) K) *Search[S, C] {
	return newSearch(space, func() store.Store[S, way[C]] { return store.NewKeyed[S, K, way[C]](key) })
}

func newSearch[S any, C dijkstra.Cost](space dijkstra.Space[S, C], newStore func() store.Store[S, way[C]]) *Search[S, C] {
	x := newStore()
	s := &Search[S, C]{layer: layer[S, C]{store: x, records: x.Records()}}
	s.history.cheapest = newStore()
	s.history.space = &s.space
	s.run.Init(func() {})
	s.visit = s.take
	s.space.Bind(space, &s.run)
	s.space.MustNotPrune("beam")
	return s
}

// Find returns a path from start to a state that satisfies goal, and its cost. It
// stops at the first depth at which it reaches a goal, and takes the cheapest there,
// although a longer path may cost less. So to search for T turns, put the turn in the
// state, and make turn T the goal.
//
// A beam that dies out gives [ErrLimit] or [ErrNoPath], and one that reaches MaxDepth gives
// ErrLimit. A call that is cut short returns no path.
//
// Each depth takes time in proportion to the moves of Width states. Memory is
// O(Width), and one S for each state on the paths to the states kept.
func (s *Search[S, C]) Find(ctx context.Context, start S, goal func(S) bool) ([]S, C, error) {
	path, total, err := s.query(ctx, start, goal, true)
	if err != nil {
		return nil, 0, err
	}
	return path, total, nil
}

// Best returns the cheapest path to a goal that it meets at any depth, whether or not the
// beam keeps that goal, and its cost. Of two that tie it takes the shorter. It goes on
// through goals, until the beam dies out or reaches MaxDepth.
//
// If the context, a TryFunc or another error stops it first, it returns the best path so
// far together with that error. If it has met no goal, the path is nil and the error is as
// for [Search.Find]. A depth takes as long as with Find.
func (s *Search[S, C]) Best(ctx context.Context, start S, goal func(S) bool) ([]S, C, error) {
	return s.query(ctx, start, goal, false)
}

func (s *Search[S, C]) query(ctx context.Context, start S, goal func(S) bool, endsAtGoal bool) ([]S, C, error) {
	if s.visit == nil {
		run.Misuse("a beam Search must come from New or NewKeyed")
	}
	s.checkOptions()
	s.run.Restart()
	defer s.letGo()
	s.history.reset()
	s.best = member[C]{}
	s.layer.open(&s.run, s.Estimate, goal, endsAtGoal)
	err := s.run.Do(ctx, 0, func() error { return s.search(start) })
	return s.history.path(s.best.step), s.best.cost, err
}

func (s *Search[S, C]) checkOptions() {
	if s.Width < 1 {
		run.Misuse("Width is %d; set it to the number of states to keep at each depth", s.Width)
	}
	if s.MaxDepth < 0 {
		run.Misuse("MaxDepth is negative")
	}
}

// letGo keeps the memory of the search, but none of its states.
func (s *Search[S, C]) letGo() {
	s.history.reset()
	s.layer.close()
}
