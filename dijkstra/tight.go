package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/tied"
)

// A lastPass collects the tight moves of the states that cost no more than the goals.
type lastPass[S any, C Cost] struct {
	pass      tied.Pass[S]
	dist      C
	stoppedAt extent
}

// An extent says how far a search has come. While it stays the same, so does the tree.
type extent struct {
	expanded int64
	settled  int32
}

func (s *Search[S, C]) extent() extent { return extent{s.run.Expanded(), s.tree.order.Len()} }

// passTo returns the pass that an earlier call left unfinished, or a new one. If
// the search has gone on since, A* may have lowered costs that the old pass relied on.
func (s *Search[S, C]) passTo(dist C) *tied.Pass[S] {
	if p := s.lastPass; p == nil || p.dist != dist || p.stoppedAt != s.extent() {
		s.lastPass = &lastPass[S, C]{dist: dist}
		s.tree.eachSettled(func(id int32) {
			if l := s.tree.label(id); l.cost <= dist {
				s.lastPass.pass.AddCandidate(id, s.tree.state(id), l.parent == 0)
			}
		})
	}
	return &s.lastPass.pass
}

// tiedPaths returns the paths to the goals that cost dist.
func (s *Search[S, C]) tiedPaths(dist C, goal func(S) bool) (*tied.Paths[S], error) {
	pass := s.passTo(dist)
	var spent C
	visit := func(to S, step C) {
		total, fits := cost.Add(spent, step)
		if !fits || total > dist {
			return
		}
		if id := s.findSettled(to); id != 0 && s.tree.label(id).cost == total {
			pass.AddMove(id, to)
		}
	}
	paths := pass.Finish(&s.run, tied.Search[S]{
		State:  s.tree.state,
		IsGoal: func(id int32) bool { return s.tree.label(id).cost == dist && goal(s.tree.state(id)) },
		Expand: func(id int32) {
			spent = s.tree.label(id).cost
			s.run.CountExpansion()
			s.space.Next(s.tree.state(id), visit)
		},
	})
	if s.run.Stopped() {
		s.lastPass.stoppedAt = s.extent()
		return nil, s.run.Err()
	}
	s.lastPass = nil
	if paths != nil {
		return paths, nil
	}
	if s.estimate == nil {
		panic(tied.OtherMoves)
	}
	return nil, errOverestimate
}
