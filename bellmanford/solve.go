package bellmanford

import (
	"slices"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/internal/cost"
)

// A solver works out the labels of a graph, one strongly connected component at a
// time and each after all that lead to it. So only moves on cycles are ever relaxed
// twice, and a negative cycle makes its whole component unbounded.
type solver[C dijkstra.Cost] struct {
	*graph[C]
	labels  []label[C]
	forest  forest
	lost    []float64 // with floats, by node: what rounding has taken from its cost inside its component
	queued  []bool
	pass    []int32          // the nodes whose moves are being relaxed,
	later   []int32          // and those for the next pass
	cycle   []int32          // the first negative one
	probe   *solver[float64] // with floats, for hidesNegativeCycle
	stopped func() bool
}

// solve returns the labels by node, and a negative cycle if there is one.
func solve[C dijkstra.Cost](g *graph[C], stopped func() bool) ([]label[C], []int32) {
	s := newSolver(g, stopped)
	s.solveAll()
	return s.labels, s.cycle
}

func newSolver[C dijkstra.Cost](g *graph[C], stopped func() bool) *solver[C] {
	s := &solver[C]{
		graph:   g,
		labels:  make([]label[C], g.Size()),
		forest:  make(forest, g.Size()),
		queued:  make([]bool, g.Size()),
		stopped: stopped,
	}
	if cost.IsFloat[C]() {
		s.lost = make([]float64, g.Size())
	}
	return s
}

func (s *solver[C]) solveAll() {
	s.relaxAll(0)
	for i := len(s.Ends) - 1; i >= 0; i-- {
		members := s.Order[:s.Ends[i]]
		if i > 0 {
			members = members[s.Ends[i-1]:]
		}
		isBounded := s.solveComponent(members) && !(cost.IsFloat[C]() && s.hidesNegativeCycle(members))
		s.forest.empty()
		for _, v := range members {
			switch {
			case s.stopped():
				return
			case isBounded:
				s.relaxAll(v)
			default:
				s.spoil(v)
			}
		}
	}
}

// relaxAll relaxes the moves that leave the component of a node whose cost is final.
func (s *solver[C]) relaxAll(from int32) {
	spent := s.labels[from].cost
	heads, steps := s.arcs(from)
	for i, to := range heads {
		l, total := &s.labels[to], spent.Plus(steps[i])
		isBetter := l.status == unreached || l.status == reached && total.Less(l.cost)
		if isBetter && !s.forest.hasJoined(to) {
			*l = label[C]{total, from, reached}
		}
	}
}

// spoil makes a node unbounded, and those that it has moves to.
func (s *solver[C]) spoil(v int32) {
	s.labels[v].status = unbounded
	heads, _ := s.arcs(v)
	for _, to := range heads {
		s.labels[to].status = unbounded
	}
}

// solveComponent is the textbook loop: pass after pass, relax the moves of the nodes
// that have changed. It returns false if the component is unbounded, or the run stops.
//
// When a node gets cheaper, its descendants are cut off the forest of cheapest paths
// until they too have got cheaper, as Tarjan proposed. That saves passing on costs that
// are known to be too high. It also shows a negative cycle as soon as it forms, for
// the node that offers the cheaper move is then one of those descendants.
func (s *solver[C]) solveComponent(members []int32) (isBounded bool) {
	if v := members[0]; len(members) == 1 && !s.hasLoop(v) { // as in a space with no cycles
		return s.labels[v].status != unbounded
	}
	s.later = s.later[:0]
	for _, v := range members {
		if s.stopped() {
			return false
		}
		s.forest.join(v)
		switch s.labels[v].status {
		case unbounded:
			return false
		case reached:
			s.forest.plant(v)
			s.queued[v] = true
			s.later = append(s.later, v)
		}
	}
	for len(s.later) > 0 {
		s.pass, s.later = s.later, s.pass
		s.later = s.later[:0]
		for _, from := range s.pass {
			s.queued[from] = false
			if s.stopped() || s.forest.holds(from) && !s.relaxInside(from) {
				return false
			}
		}
	}
	return true
}

func (s *solver[C]) hasLoop(v int32) bool {
	heads, _ := s.arcs(v)
	return slices.Contains(heads, v)
}

// relaxInside relaxes the moves of a node that stay in its component. It returns
// false if one closes a negative cycle.
func (s *solver[C]) relaxInside(from int32) bool {
	spent := s.labels[from].cost
	heads, steps := s.arcs(from)
	for i, to := range heads {
		l, total := &s.labels[to], spent.Plus(steps[i])
		// After rounding, a node that has been cut off may cost the same as before. It
		// must still come back, so for that one a move that is no costlier will do.
		isBetter := l.status == unreached || total.Less(l.cost) || s.forest.isCutOff(to) && !l.cost.Less(total)
		if !isBetter || !s.forest.hasJoined(to) {
			continue
		}
		if cost.IsFloat[C]() && s.isBetterOnlyByRounding(from, to, steps[i]) {
			continue
		}
		if s.forest.isAbove(to, from) {
			if s.closeCycle(from, to) {
				return false
			}
			continue
		}
		s.forest.graft(to, from)
		*l = label[C]{total, from, reached}
		if cost.IsFloat[C]() {
			s.lost[to] = s.lostAfter(from, steps[i])
		}
		if !s.queued[to] {
			s.queued[to] = true
			s.later = append(s.later, to)
		}
	}
	return true
}

// closeCycle looks at the cycle that a move from a node up to its ancestor closes,
// and reports whether it is negative. With floats, rounding in the costs of the
// paths can make it only seem so.
func (s *solver[C]) closeCycle(from, ancestor int32) bool {
	cycle := []int32{ancestor}
	for v := from; v != ancestor; v = s.labels[v].parent {
		cycle = append(cycle, v)
	}
	cycle = append(cycle, ancestor)
	slices.Reverse(cycle)
	if cost.IsFloat[C]() && s.mayCostNothing(cycle) {
		return false
	}
	if s.cycle == nil {
		s.cycle = cycle
	}
	return true
}
