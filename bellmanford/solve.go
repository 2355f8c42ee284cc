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
	queued  []bool
	pass    []int32 // the nodes whose moves are being relaxed,
	later   []int32 // and those for the next pass
	cycle   []int32 // the first negative one
	stopped func() bool

	// With floats, ways are compared by their exact totals. The labels hold the rounded ones.
	exact *cost.Exact
	saved []label[C]
}

// solve returns the labels by node, and a negative cycle if there is one.
func solve[C dijkstra.Cost](g *graph[C], stopped func() bool) ([]label[C], []int32) {
	s := &solver[C]{
		graph:   g,
		labels:  make([]label[C], g.Size()),
		forest:  make(forest, g.Size()),
		queued:  make([]bool, g.Size()),
		stopped: stopped,
	}
	if cost.IsFloat[C]() {
		s.exact = cost.NewExact(int(g.Size()), g.weights)
	}
	s.solveAll()
	return s.labels, s.cycle
}

func (s *solver[C]) solveAll() {
	s.relaxAll(0)
	for i := len(s.Ends) - 1; i >= 0; i-- {
		members := s.Order[:s.Ends[i]]
		if i > 0 {
			members = members[s.Ends[i-1]:]
		}
		isBounded := s.labels[members[0]].status != unbounded
		if len(members) > 1 || s.hasLoop(members[0]) {
			isBounded = s.solveCycles(members)
		}
		for _, v := range members {
			switch {
			case s.stopped():
				return
			case isBounded:
				s.relaxAll(v)
			default:
				s.markUnbounded(v)
			}
		}
	}
}

// solveCycles solves a component that has a cycle, and reports whether it is bounded.
//
// With floats, a cycle that is meant to cost nothing may be slightly negative. Raising each cost by a
// tolerance makes it positive, but also makes a way whose costs cancel seem too costly. So it takes the
// least tolerance that leaves no negative cycle.
func (s *solver[C]) solveCycles(members []int32) (isBounded bool) {
	if !cost.IsFloat[C]() {
		return s.solveComponent(members, 0)
	}
	s.exact.Save(members)
	s.saved = s.saved[:0]
	for _, v := range members {
		s.saved = append(s.saved, s.labels[v])
	}
	earlierCycle := s.cycle
	for _, tolerance := range cost.CycleTolerances[C]() {
		s.cycle = earlierCycle
		if s.solveComponent(members, tolerance) {
			return true
		}
		s.exact.Restore(members)
		for i, v := range members {
			s.labels[v], s.queued[v] = s.saved[i], false
		}
	}
	return false
}

// relaxAll relaxes the moves that leave the component of a node whose cost is final.
func (s *solver[C]) relaxAll(from int32) {
	heads, weights := s.arcs(from)
	for i, to := range heads {
		if !s.forest.hasJoined(to) && s.labels[to].status != unbounded && s.improves(from, weights[i], 0, to) {
			s.link(from, weights[i], to)
		}
	}
}

// improves reports whether a move is a cheaper way to a node, if its cost is raised by a relative tolerance.
func (s *solver[C]) improves(from int32, weight C, tolerance float64, to int32) bool {
	if cost.IsFloat[C]() {
		return s.exact.Try(from, float64(weight), tolerance, to) || s.labels[to].status == unreached
	}
	return s.labels[from].cost.Plus(weight).Less(s.labels[to].cost) || s.labels[to].status == unreached
}

// link records the move that improves was last asked about.
func (s *solver[C]) link(from int32, weight C, to int32) {
	s.labels[to] = label[C]{s.labels[from].cost.Plus(weight), from, reached}
	if cost.IsFloat[C]() {
		s.exact.Keep(to)
	}
}

// markUnbounded makes a node unbounded, and those that it has moves to.
func (s *solver[C]) markUnbounded(v int32) {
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
func (s *solver[C]) solveComponent(members []int32, tolerance float64) (isBounded bool) {
	s.forest.empty()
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
			if s.stopped() || s.forest.holds(from) && !s.relaxInside(from, tolerance) {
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
func (s *solver[C]) relaxInside(from int32, tolerance float64) bool {
	heads, weights := s.arcs(from)
	for i, to := range heads {
		if !s.forest.hasJoined(to) || !s.improves(from, weights[i], tolerance, to) {
			continue
		}
		if s.forest.isAbove(to, from) {
			s.noteCycle(from, to)
			return false
		}
		s.forest.graft(to, from)
		s.link(from, weights[i], to)
		if !s.queued[to] {
			s.queued[to] = true
			s.later = append(s.later, to)
		}
	}
	return true
}

// noteCycle keeps the cycle that a move from a node up to its ancestor closes, if it is the first.
func (s *solver[C]) noteCycle(from, ancestor int32) {
	if s.cycle != nil {
		return
	}
	s.cycle = []int32{ancestor}
	for v := from; v != ancestor; v = s.labels[v].parent {
		s.cycle = append(s.cycle, v)
	}
	s.cycle = append(s.cycle, ancestor)
	slices.Reverse(s.cycle)
}
