package grid

import (
	"math"

	"github.com/statespace/statespace/grid/internal/boxes"
	"github.com/statespace/statespace/grid/internal/move"
)

// A heuristic gives a lower bound on the total from a cell to the nearest end. It is consistent,
// and 0 at every end.
//
// It measures to a few boxes round the ends, so an estimate takes O(1) time however many there are.
type heuristic struct {
	cover []boxes.Box
	slope slope
}

// A slope holds the prices of the moves on open ground of one cost.
type slope struct{ straight, diagonal uint64 }

// newHeuristic returns the heuristic for a map on which no cell costs less than cheapest.
func newHeuristic(e *ends, metric *move.Metric, cheapest int) heuristic {
	return heuristic{e.cover, slope{metric.Price(cheapest, move.East), metric.Price(cheapest, move.SouthEast)}}
}

func (h *heuristic) estimate(m *Map, cell int32) uint64 {
	p := m.point(cell)
	least := uint64(math.MaxUint64)
	for i := range h.cover {
		b := &h.cover[i]
		dx, dy := max(b.Min.X-p.X, p.X-b.Max.X, 0), max(b.Min.Y-p.Y, p.Y-b.Max.Y, 0)
		least = min(least, h.slope.across(dx, dy))
	}
	return least
}

func (s slope) across(dx, dy int) uint64 {
	const maxGap = 1 << 20 // which keeps an estimate within half of maxTotal
	long, short := min(max(dx, dy), maxGap), min(dx, dy)
	return s.straight*uint64(long-short) + s.diagonal*uint64(short)
}
