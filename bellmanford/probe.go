package bellmanford

import (
	"math"

	"github.com/statespace/statespace/internal/cost"
)

// With floats, a small negative cycle can vanish in the rounding of large totals: in a float32,
// 2e8+1-2 is 2e8. So a component that seems bounded is solved once more, on reduced costs as in
// Johnson's algorithm. The reduced cost of a move is its own, plus the total at its tail, less that
// at its head. Every cycle keeps its sum, and the totals are gone.

// hidesNegativeCycle reports whether a component that has been solved has a negative cycle after all.
func (s *solver[C]) hidesNegativeCycle(members []int32) bool {
	if !s.hasNegativeMove(members) {
		return false
	}
	if s.probe == nil {
		s.probe = newSolver(&graph[float64]{s.Walk, make([]float64, len(s.steps))}, s.stopped)
	}
	hasTotals := true
	for _, v := range members {
		hasTotals = hasTotals && s.labels[v].cost.Fits()
	}
	for _, from := range members {
		s.probe.labels[from] = label[float64]{status: reached}
		heads, steps := s.arcs(from)
		_, reduced := s.probe.arcs(from)
		for i, to := range heads {
			var tail, head float64
			if hasTotals {
				tail, head = float64(s.labels[from].cost.Value), float64(s.labels[to].cost.Value)
			}
			reduced[i] = reduce(float64(steps[i]), tail, head, ownRounding(steps[i]))
		}
	}
	isBounded := s.probe.solveComponent(members)
	s.probe.forest.empty()
	if s.cycle == nil {
		s.cycle = s.probe.cycle
	}
	return !isBounded
}

func (s *solver[C]) hasNegativeMove(members []int32) bool {
	for _, from := range members {
		heads, steps := s.arcs(from)
		for i, to := range heads {
			if steps[i] < 0 && s.forest.hasJoined(to) {
				return true
			}
		}
	}
	return false
}

// reduce returns step+tail-head+fee, with little rounding even if tail and head are large.
func reduce(step, tail, head, fee float64) float64 {
	reduced := (tail + step - head) + roundingOf(tail, step) + fee
	if !cost.IsFinite(reduced) {
		return math.MaxFloat64
	}
	return reduced
}
