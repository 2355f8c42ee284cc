package bfs

import (
	"context"
	"iter"
	"math/big"

	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
	"github.com/statespace/statespace/internal/tied"
)

// Paths is all the shortest paths from the starts to the nearest goals. Each
// call of visit is a move of its own, so two moves between the same states make
// two paths.
//
// It does not depend on the search that made it, and is safe for concurrent use. Nor does it
// depend on the space, except as [Paths.All] says. In the running times of its methods, n and m
// count the states and moves that lie on a path.
type Paths[S any] struct {
	dist  int
	paths *tied.Paths[S]
}

// AllShortest returns every shortest path to the nearest states that satisfy
// goal, or an error as for [Search.Find]. A query that is cut short returns no paths
// at all. Repeat it, and it goes on with the next state to expand.
//
// It settles all states as near as the goal, and then expands the nearer states once more:
// O(n + m) time and memory for the n states and m moves reached.
func (s *Search[S]) AllShortest(ctx context.Context, goal func(S) bool) (*Paths[S], error) {
	_, dist, err := s.findFrom(ctx, 1, goal, new(int32))
	if err != nil {
		return nil, err
	}
	var paths *tied.Paths[S]
	err = s.query(ctx, func() error {
		if !s.growUntil(func() bool { return s.radius() >= dist }) {
			return s.whyNoGoal()
		}
		paths = s.tiedPaths(dist, goal)
		return s.run.Err()
	})
	if err != nil {
		return nil, err
	}
	//bundle:optional
	if s.isKeyed {
		bind := func(r *run.Run) func(S, func(S, int)) { return spaces.WithUnitCosts(spaces.BindUnit(s.space, r)) }
		paths.Aliases = tied.NewAliases(ctx, store.Like[S, link](s.store), bind)
	}
	return &Paths[S]{dist, paths}, nil
}

// A lastPass collects the tight moves of the states down to the depth of the goals.
type lastPass[S any] struct {
	pass      tied.Pass[S]
	goalDepth int
}

// tiedPaths returns the paths to the goals at a depth whose states are all stored, or nil if the
// run stops. It goes on with any pass to that depth that an earlier call left unfinished.
func (s *Search[S]) tiedPaths(goalDepth int, goal func(S) bool) *tied.Paths[S] {
	if s.lastPass == nil || s.lastPass.goalDepth != goalDepth {
		s.lastPass = &lastPass[S]{goalDepth: goalDepth}
		for id := int32(1); id < s.records.Len() && s.depth(id) <= goalDepth; id++ {
			s.lastPass.pass.AddCandidate(id)
			if s.depth(id) == 0 {
				s.lastPass.pass.AddMove(id, s.state(id))
			}
		}
	}
	pass := &s.lastPass.pass
	var depth int
	visit := func(to S) {
		if id := s.find(to); s.depth(id) == depth+1 {
			pass.AddMove(id, to)
		}
	}
	search := tied.Search[S]{
		State:  s.state,
		IsGoal: func(id int32) bool { return s.depth(id) == goalDepth && goal(s.state(id)) },
		Expand: func(id int32) {
			if depth = s.depth(id); depth < goalDepth {
				s.run.CountExpansion()
				s.next(s.state(id), visit)
			}
		},
	}
	paths := pass.Finish(&s.run, search)
	if s.run.Stopped() {
		return nil
	}
	s.lastPass = nil
	if paths == nil {
		panic(tied.OtherMoves)
	}
	return paths
}

// Dist returns the number of moves in each path, in O(1) time.
func (p *Paths[S]) Dist() int { return p.dist }

// Count returns the number of paths, in O(n + m) additions. The error is always
// nil; it is there to match package dijkstra, where a cycle can cost nothing.
func (p *Paths[S]) Count() (*big.Int, error) { return p.paths.Graph.Count() }

// CountMod is like [Paths.Count], but returns the number modulo mod, which must
// be positive, in O(n + m) time.
func (p *Paths[S]) CountMod(mod int) (int, error) { return p.paths.Graph.CountMod(mod) }

// States returns a new slice of the states that lie on any of the paths, each
// once and nearest first, in O(n) time.
func (p *Paths[S]) States() []S { return p.paths.States() }

// All returns an iterator over the paths. Each is a new slice that holds both
// ends, and takes time proportional to its length.
//
// With keys, each state is one that Next gave for the state before it, so it carries the payload of its
// own move. Where a path reaches another value than the search kept for that key, All calls Next and the key
// function, as another search on the space would. It panics if a [TryFunc] fails then. It leaves out a path whose
// next move does not exist from that value, and panics after 262,144 of those in a row.
func (p *Paths[S]) All() iter.Seq[[]S] { return p.paths.List }

// Moves returns an iterator over the moves that lie on any of the paths, as the
// states before and after, in O(n + m) time. All the moves into a state come before
// any move out of it. So one loop can work out any quantity over all the paths, such
// as the greatest score on the way.
//
// With keys, the second state carries the payload of its own move.
func (p *Paths[S]) Moves() iter.Seq2[S, S] { return p.paths.Moves }
