package dijkstra

import (
	"context"
	"errors"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/tied"
)

var (
	errIgnoredRoute = errors.New("statespace: AllShortest needs the cheaper routes that NoReopen has ignored")
	errOverestimate = errors.New("statespace: AllShortest has lost its goal: Estimate overestimates, or Next gave other moves when it was called again")
)

// AllShortest returns every cheapest path to the nearest states that satisfy
// goal, or an error as for [Search.Find]. A query that is cut short returns no paths
// at all. Repeat it, and it goes on with the next state to expand.
//
// With floats, paths also tie if their costs differ only by rounding: see [Cost].
//
// An Estimate must be admissible, apart from rounding, or paths may be missed.
// AllShortest returns an error if it notices that, or if NoReopen has made the search ignore
// a cheaper route.
//
// It settles all states that cost no more than the goal, and then expands them
// once more: O(n + m) time and memory for the n states and m moves reached.
func (s *Search[S, C]) AllShortest(ctx context.Context, goal func(S) bool) (*Paths[S, C], error) {
	s.mustHaveFixedMoves("AllShortest", "a cheapest path may reach a state on its way later than it could")
	end, dist, err := s.findFrom(ctx, 1, goal, new(int32))
	if err != nil {
		return nil, err
	}
	var paths *tied.Paths[S]
	err = s.query(ctx, func() error {
		s.settleTies(end, dist)
		if s.hasIgnoredWay {
			return errIgnoredRoute
		}
		nearest := s.findSettled(end)
		if s.frontier.estimate != nil && cost.IsFloat[C]() {
			nearest = s.cheapestGoal(nearest, goal)
			dist = s.tree.label(nearest).cost
		}
		if s.run.Stopped() {
			return s.run.Err()
		}
		paths, err = s.tiedPaths(nearest, dist, goal)
		return err
	})
	if err != nil {
		return nil, err
	}
	//bundle:optional
	if s.keyedSpace != nil {
		paths.Aliases = tied.NewAliases(ctx, s.tree.newTable(), s.bindAgain)
	}
	return &Paths[S, C]{dist, paths}, nil
}

// ceiling returns the greatest cost that may tie with c. No path has more moves than there are settled states.
func (s *Search[S, C]) ceiling(c C) C { return cost.Ceiling(c, int(s.tree.order.Len())) }

// settleTies settles every state that may be on a path as cheap as the one to end.
func (s *Search[S, C]) settleTies(end S, dist C) {
	bound, fits := dist, true
	if s.frontier.estimate != nil {
		// The estimate at end is 0, unless it was made for another goal.
		bound, fits = cost.Add(dist, s.costLeft(end))
	}
	for !fits || !s.frontier.queue.IsPast(cost.Key(s.ceiling(bound))) {
		if !s.settleMore(s.tree.order.Len()) {
			return
		}
	}
}

// cheapestGoal returns the cheapest settled goal, given one. Rounding in an estimate can make A* find
// one first that is slightly costlier.
func (s *Search[S, C]) cheapestGoal(found int32, goal func(S) bool) int32 {
	for position := int32(1); position < s.tree.order.Len() && s.run.MayGoOn(); position++ {
		if id := *s.tree.order.At(position); s.tree.label(id).cost < s.tree.label(found).cost && goal(s.tree.state(id)) {
			found = id
		}
	}
	return found
}

// A lastPass collects the tight moves of the states that cost no more than the goals. It is good while
// the search has not gone on, for A* may lower the costs that it relies on.
type lastPass[S any, C Cost] struct {
	pass     tied.Pass[S]
	sums     *cost.Sums
	dist     C
	expanded int64 // when it was cut short
	settled  int32
}

// passTo returns the pass that an earlier call left unfinished, or a new one.
func (s *Search[S, C]) passTo(dist C) *lastPass[S, C] {
	if p := s.lastPass; p != nil && p.dist == dist && p.expanded == s.run.Expanded() && p.settled == s.tree.order.Len() {
		return p
	}
	cheapestStarts := map[int32]start[S, C]{}
	for _, start := range s.starts {
		id := s.findSettled(start.state)
		if known, ok := cheapestStarts[id]; !ok || start.cost < known.cost {
			cheapestStarts[id] = start
		}
	}
	p := &lastPass[S, C]{sums: s.newSums(), dist: dist, settled: s.tree.order.Len()}
	s.lastPass = p
	s.tree.eachSettled(func(id int32) {
		if s.tree.label(id).cost <= s.ceiling(dist) {
			p.pass.AddCandidate(id)
			if start, ok := cheapestStarts[id]; ok && s.isTight(0, start.cost, id) {
				p.pass.AddMove(id, start.state)
			}
		}
	})
	return p
}

// isTight reports whether a move is a cheapest way to a settled state.
func (s *Search[S, C]) isTight(from int32, weight C, to int32) bool {
	total, least := s.tree.label(from).cost+weight, s.tree.label(to).cost
	if total <= least || total > s.ceiling(least) {
		return total == least
	}
	sum := s.lastPass.sums.Of(from).Plus(cost.TermOf(weight))
	return !sum.Exceeds(s.lastPass.sums.Of(to))
}

// tiedPaths returns the paths to the goals that tie with the nearest, which costs dist.
func (s *Search[S, C]) tiedPaths(nearest int32, dist C, goal func(S) bool) (*tied.Paths[S], error) {
	p, ceiling := s.passTo(dist), s.ceiling(dist)
	var from int32
	visit := func(to S, weight C) {
		if total, fits := cost.Add(s.tree.label(from).cost, weight); !fits || total > ceiling {
			return
		}
		if id := s.findSettled(to); id != 0 && s.isTight(from, weight, id) {
			p.pass.AddMove(id, to)
		}
	}
	search := tied.Search[S]{
		State: s.tree.state,
		IsGoal: func(id int32) bool {
			spent := s.tree.label(id).cost
			return spent >= dist && goal(s.tree.state(id)) && (spent == dist || !p.sums.Of(id).Exceeds(p.sums.Of(nearest)))
		},
		Expand: func(id int32) {
			from = id
			s.run.CountExpansion()
			s.space.Next(s.tree.state(id), visit)
		},
	}
	paths := p.pass.Finish(&s.run, search)
	if s.run.Stopped() {
		p.expanded = s.run.Expanded()
		return nil, s.run.Err()
	}
	s.lastPass = nil
	if paths != nil {
		return paths, nil
	}
	if s.frontier.estimate == nil {
		panic(tied.OtherMoves)
	}
	return nil, errOverestimate
}

// bindAgain connects the space to another run.
func (s *Search[S, C]) bindAgain(r *run.Run) func(S, func(S, C)) {
	var x spaces.Expander[S, C]
	x.Bind(s.keyedSpace, r)
	return x.Next
}
