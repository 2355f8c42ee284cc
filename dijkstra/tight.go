package dijkstra

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/tied"
)

// A lastPass collects the tight moves of the states that cost no more than the goals.
type lastPass[S any, C Cost] struct {
	*tied.Builder[S]
	dist       C
	candidates []int32
	stoppedAt  extent
}

// An extent says how far a search has come. While it stays the same, so does the tree.
type extent struct {
	expanded int64
	settled  int32
}

func (s *Search[S, C]) extent() extent { return extent{s.run.Expanded(), s.tree.order.Len()} }

// lastPassTo returns the pass that an earlier call left unfinished, or a new one. If
// the search has gone on since, A* may have lowered costs that the old pass relied on.
func (s *Search[S, C]) lastPassTo(dist C) *lastPass[S, C] {
	if p := s.lastPass; p != nil && p.dist == dist && p.stoppedAt == s.extent() {
		return p
	}
	p := &lastPass[S, C]{Builder: tied.NewBuilder[S](), dist: dist}
	for position := int32(1); position < s.tree.order.Len(); position++ {
		id := *s.tree.order.At(position)
		if l := s.tree.label(id); l.cost <= dist {
			p.candidates = append(p.candidates, id)
			if l.parent == 0 {
				p.AddMove(id, s.tree.state(id))
			}
		}
	}
	return p
}

// tightGraph returns the graph of the paths to the goals that cost dist.
func (s *Search[S, C]) tightGraph(dist C, goal func(S) bool) (*tied.Graph[S], error) {
	pass := s.lastPassTo(dist)
	s.addTightMoves(pass)
	pass.MarkGoals(func(id int32) bool {
		return s.tree.label(id).cost == dist && !s.run.Stopped() && goal(s.tree.state(id))
	})
	if s.run.Stopped() {
		pass.stoppedAt = s.extent()
		s.lastPass = pass
		return nil, s.run.Err()
	}
	s.lastPass = nil
	graph := pass.Graph()
	if graph != nil {
		return graph, nil
	}
	if s.estimate == nil {
		panic(tied.OtherMoves)
	}
	return nil, errOverestimate
}

// addTightMoves expands the candidates that the pass has not got to, until the run stops.
func (s *Search[S, C]) addTightMoves(pass *lastPass[S, C]) {
	var spent C
	visit := func(to S, step C) {
		total, fits := cost.Add(spent, step)
		if !fits || total > pass.dist {
			return
		}
		if id := s.findSettled(to); id != 0 && s.tree.label(id).cost == total {
			pass.AddMove(id, to)
		}
	}
	for pass.Len() < len(pass.candidates) && s.run.MayGoOn() {
		id := pass.candidates[pass.Len()]
		spent = s.tree.label(id).cost
		pass.AddState(id, s.tree.state(id))
		s.run.CountExpansion()
		s.space.Next(s.tree.state(id), visit)
		if s.run.Stopped() { // so moves may be missing
			pass.DropState()
		}
	}
}
