package bellmanford

import (
	"math"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/internal/cost"
)

// With floats, a way that goes out and comes back at no cost often seems cheaper, because
// its sums have been rounded down. The functions here keep track of that rounding.

// roundingOf returns the amount by which the float a+b is less than the exact sum.
func roundingOf[C dijkstra.Cost](a, b C) float64 {
	large, small := a, b
	if math.Abs(float64(a)) < math.Abs(float64(b)) {
		large, small = b, a
	}
	return float64(large - (large + small) + small)
}

// lostAfter returns what rounding takes from the cost of a way that goes on from a node.
func (s *solver[C]) lostAfter(from int32, step C) float64 {
	spent := s.labels[from].cost
	if !spent.Fits() || !spent.Plus(step).Fits() {
		return 0
	}
	return s.lost[from] + roundingOf(spent.Value, step)
}

// isBetterOnlyByRounding reports whether a move that seems to make a node of the forest
// cheaper does not. It takes O(1) time, unlike a look at the cycle that the move may close.
func (s *solver[C]) isBetterOnlyByRounding(from, to int32, step C) bool {
	known, total := s.labels[to].cost, s.labels[from].cost.Plus(step)
	if !s.forest.holds(to) || !known.Fits() || !total.Fits() {
		return false
	}
	gain := float64(known.Value) - float64(total.Value)
	return gain <= s.lostAfter(from, step)-s.lost[to]
}

// ownRounding returns the most by which a cost can differ from the number that was meant.
func ownRounding[C dijkstra.Cost](step C) float64 {
	return math.Abs(float64(step)) * (cost.Epsilon[C]() / 2)
}

// mayCostNothing reports whether the cheapest moves along some nodes add up to zero or more,
// given the rounding of their own costs.
func (s *solver[C]) mayCostNothing(nodes []int32) bool {
	var sum, lost float64
	for i, from := range nodes[:len(nodes)-1] {
		step := math.Inf(1)
		heads, steps := s.arcs(from)
		for k, to := range heads {
			if to == nodes[i+1] {
				step = min(step, float64(steps[k]))
			}
		}
		lost += roundingOf(sum, step) + ownRounding(C(step))
		sum += step
	}
	return sum+lost >= 0
}
