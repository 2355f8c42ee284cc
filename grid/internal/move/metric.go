package move

import "math"

// A Metric gives the weights of moves as integers, so that their sums are exact. Such a sum is
// called a total.
type Metric struct {
	Straight, Diagonal uint64 // the weight for each unit of a cell's cost
	Toll               uint64 // added for a diagonal move, only to break ties
}

// Weight returns what a move into a cell adds to a total.
func (m *Metric) Weight(cost int, d Direction) uint64 {
	if d < StraightDirections {
		return uint64(cost) * m.Straight
	}
	return uint64(cost)*m.Diagonal + m.Toll
}

// Cost converts a total to the cost that users see.
func (m *Metric) Cost(total uint64) float64 {
	if m.Toll != 0 {
		return float64(total / m.Straight)
	}
	return float64(total) / float64(m.Straight)
}

// NoLimit is the limit for a cost that no total can reach.
const NoLimit = math.MaxUint64

// Limit returns the greatest total whose cost is at most the given one, which must not be negative.
func (m *Metric) Limit(cost float64) uint64 {
	if cost*float64(m.Straight) >= 1<<63 {
		return NoLimit
	}
	if m.Toll != 0 {
		return (uint64(cost)+1)*m.Straight - 1
	}
	return uint64(cost * float64(m.Straight))
}
