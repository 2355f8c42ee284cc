package grid

import (
	"math"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/pages"
)

// landmarks holds the distance D from every cell to each of a few cells of its region. By the triangle
// inequality, the way from x to a goal is at least |D(x) − D(goal)|. This is the ALT heuristic of
// Goldberg and Harrelson, or the differential heuristic of Sturtevant and others.
//
// That needs moves which cost the same both ways, and ours do not. So D is measured in the weights of
// symmetricWeight. For a move from a cell that costs a into one that costs b, that is at most the true
// weight less (b − a)/2. Along a path those halves cancel, all but the first and the last. So
//
//	|D(x) − D(goal)| + (cost(goal) − cost(x))/2
//
// is admissible and consistent. It stays so when a cost is raised, or a penalty added.
//
// To fit in 32 bits, the weight of each move loses its low bits, and D stops at maxDistance. Both keep
// the heuristic consistent. Rounding each distance would not.
type landmarks struct {
	m         *Map
	distances [][landmarkCount]int32 // by cell; all 0 in a region that has no landmarks
	shift     uint                   // the number of those low bits

	ranksBefore pages.Table[int32] // the rank of a cell's cost at Prepare, or 0 if it has never changed
	cheaper     int                // the cells that are cheaper now
}

const (
	distanceBits = 31
	maxShift     = 62 - distanceBits // which keeps an estimate within half of maxTotal
)

// maxDistance is the most that a table holds. Tests lower it.
var maxDistance uint64 = 1<<distanceBits - 1

// symmetricWeight returns min(a, b) times the length of a move, plus |a − b|/2.
func symmetricWeight(metric *move.Metric, a, b uint16, d move.Direction) uint64 {
	length := metric.Straight
	if d >= move.StraightDirections {
		length = metric.Diagonal
	}
	least, most := uint64(min(a, b)), uint64(max(a, b))
	return least*length + (most-least)*(metric.Straight/2)
}

// halfWeight returns half the weight of a straight move into a cell.
func (l *landmarks) halfWeight(cell int32) int64 {
	return int64(l.m.cells[cell].cost) * int64(l.m.rules.Straight/2)
}

func (l *landmarks) spanOf(ends []int32) (s span) {
	for k := range s {
		s[k].least, s[k].most = math.MaxInt64, math.MinInt64
	}
	for _, end := range ends {
		half := l.halfWeight(end) >> l.shift
		for k, distance := range &l.distances[end] {
			s[k].least = min(s[k].least, int64(distance)+half)
			s[k].most = max(s[k].most, int64(distance)-half)
		}
	}
	return s
}

func (l *landmarks) estimate(cell int32, ends *span) uint64 {
	var gap int64
	for k, distance := range &l.distances[cell] {
		gap = max(gap, ends[k].least-int64(distance), int64(distance)-ends[k].most)
	}
	return uint64(max(gap<<l.shift-l.halfWeight(cell), 0))
}

func (l *landmarks) isValid() bool { return l.cheaper == 0 }

func (l *landmarks) noteSet(cell int32, old, cost int) {
	before := l.ranksBefore.At(cell)
	if *before == 0 {
		*before = rank(old)
	}
	if rank(old) < *before {
		l.cheaper--
	}
	if rank(cost) < *before {
		l.cheaper++
	}
}

// rank numbers the costs from 1 in rising order, with Wall last.
func rank(cost int) int32 {
	if cost == Wall {
		return math.MaxInt32
	}
	return int32(cost) + 1
}
