package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/tied"
)

// A lastPass collects the tight moves of the states that cost no more than the goals.
type lastPass[S any, C Cost] struct {
	pass      tied.Pass[S]
	rounding  tied.Rounding // with floats
	dist      C
	lastKey   uint64 // of the greatest cost that may tie with dist
	stoppedAt extent
}

// An extent says how far a search has come. While it stays the same, so does the tree.
type extent struct {
	expanded int64
	settled  int32
}

func (s *Search[S, C]) extent() extent { return extent{s.run.Expanded(), s.tree.order.Len()} }

// takes reports whether a total may be a cheapest way to a state that costs least. With floats, that
// is decided later.
func (p *lastPass[S, C]) takes(total, least C) bool { return total == least || cost.IsFloat[C]() }

func (p *lastPass[S, C]) addMove(id int32, to S, step C, isTight bool) {
	p.pass.AddMove(id, to)
	//bundle:optional
	if cost.IsFloat[C]() {
		p.rounding.AddMove(cost.SumOf(step), isTight)
	}
}

// passTo returns the pass that an earlier call left unfinished, or a new one. If
// the search has gone on since, A* may have lowered costs that the old pass relied on.
func (s *Search[S, C]) passTo(dist C, slack float64) *lastPass[S, C] {
	if p := s.lastPass; p != nil && p.dist == dist && p.stoppedAt == s.extent() {
		return p
	}
	cheapestStarts := map[int32]start[S, C]{}
	for _, start := range s.starts {
		id := s.findSettled(start.state)
		if known, ok := cheapestStarts[id]; !ok || start.cost < known.cost {
			cheapestStarts[id] = start
		}
	}
	p := &lastPass[S, C]{dist: dist, lastKey: keyWithSlack(dist, slack)}
	s.tree.eachSettled(func(id int32) {
		if least := s.tree.label(id).cost; cost.Key(least) <= p.lastKey {
			p.pass.AddCandidate(id)
			if start, ok := cheapestStarts[id]; ok && p.takes(start.cost, least) {
				p.addMove(id, start.state, start.cost, start.cost == least)
			}
		}
	})
	s.lastPass = p
	return p
}

// tiedPaths returns the paths to the goals that cost dist.
func (s *Search[S, C]) tiedPaths(dist C, slack float64, goal func(S) bool) (*tied.Paths[S], error) {
	p := s.passTo(dist, slack)
	var spent C
	visit := func(to S, step C) {
		total, fits := cost.Add(spent, step)
		if !fits || cost.Key(total) > p.lastKey {
			return
		}
		id := s.findSettled(to)
		if least := s.tree.label(id).cost; id != 0 && p.takes(total, least) && cost.Key(least) <= p.lastKey {
			p.addMove(id, to, step, total == least)
		}
	}
	search := tied.Search[S]{
		State:  s.tree.state,
		IsGoal: func(id int32) bool { return s.tree.label(id).cost >= dist && goal(s.tree.state(id)) },
		Expand: func(id int32) {
			spent = s.tree.label(id).cost
			s.run.CountExpansion()
			s.space.Next(s.tree.state(id), visit)
		},
	}
	//bundle:optional
	if cost.IsFloat[C]() {
		p.rounding.Truncate(p.pass.MoveCount())
		search.Refine = func(g *tied.Graph, ids []int32) {
			p.rounding.DropCostlier(g, ids, func(id int32) bool { return s.tree.label(id).cost == dist })
		}
	}
	paths := p.pass.Finish(&s.run, search)
	if s.run.Stopped() {
		s.lastPass.stoppedAt = s.extent()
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
