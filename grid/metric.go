package grid

import "math"

// The lengths of moves as integers.
const (
	straightUnits = 1 << 23
	diagonalUnits = 11863283
	kingUnits     = maxCells // more than the tolls of any path
)

// A search stops at maxTotal, and an estimate counts no more than maxGap cells each way. So
// their sum fits in 64 bits.
const (
	maxTotal = 1 << 63
	maxGap   = 1 << 20
)

// A metric gives the costs of moves as integers, so that sums are exact.
type metric struct {
	straight, diagonal uint64 // for each unit of a cell's cost
	toll               uint64 // for a diagonal move, only to break ties
}

var metrics = [...]metric{
	Four:         {1, 2, 0}, // a diagonal is two moves
	Eight:        {straightUnits, diagonalUnits, 0},
	EightCutting: {straightUnits, diagonalUnits, 0},
	King:         {kingUnits, kingUnits, 1},
}

// price returns what a move into a cell adds to a total.
func (c *metric) price(cost int, d direction) uint64 {
	if d < straight {
		return uint64(cost) * c.straight
	}
	return uint64(cost)*c.diagonal + c.toll
}

// cost returns a total as users know it.
func (c *metric) cost(total uint64) float64 {
	if c.toll != 0 {
		return float64(total / c.straight)
	}
	return float64(total) / float64(c.straight)
}

// limit returns the greatest total whose cost is at most the given one.
func (c *metric) limit(cost float64) uint64 {
	if cost*float64(c.straight) >= maxTotal {
		return math.MaxUint64
	}
	if c.toll != 0 {
		return (uint64(cost)+1)*c.straight - 1
	}
	return uint64(cost * float64(c.straight))
}

// A slope gives the least totals on open ground of one cost.
type slope struct{ straight, diagonal uint64 }

func (c *metric) slope(cost int) slope { return slope{c.price(cost, east), c.price(cost, straight)} }

func (s slope) across(dx, dy uint64) uint64 {
	long, short := min(max(dx, dy), maxGap), min(dx, dy, maxGap)
	return s.straight*(long-short) + s.diagonal*short
}
