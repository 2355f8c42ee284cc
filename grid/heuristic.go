package grid

import (
	"math"

	"github.com/statespace/statespace/grid/internal/move"
)

// A heuristic gives a lower bound on the total from a cell to the nearest end. It is consistent,
// and 0 at every end.
//
// It measures to a few boxes round the ends, so an estimate takes O(1) time however many there are.
// On a prepared map it also reads the landmarks.
type heuristic struct {
	ends      *ends
	slope     slope
	surcharge uint64 // for every cell that is no end

	landmarks preparation // or nil
	span      span
}

// A preparation is a *landmarks. Only Prepare names that type, so a bundled program without
// Prepare leaves it out.
type preparation interface {
	noteSet(cell int32, old, cost int)
	isValid() bool
	spanOf(ends []int32) span
	estimate(cell int32, ends *span) uint64
}

const landmarkCount = 8

// A span holds the range of the distances from some ends to each landmark.
type span [landmarkCount]struct{ least, most int64 }

// A slope holds the weights of the moves on open ground of one cost.
type slope struct{ straight, diagonal uint64 }

// newHeuristic returns the heuristic for a map on which no cell costs less than cheapest.
func newHeuristic(e *ends, metric *move.Metric, cheapest int) heuristic {
	return heuristic{ends: e, slope: slope{metric.Weight(cheapest, move.East), metric.Weight(cheapest, move.SouthEast)}}
}

// useEnds raises the heuristic by what is known of listed ends. The landmarks may be nil.
//
// Every path must enter an end. The surcharge is the least that this costs beyond the cheapest cell.
// Without it, a costly goal would make A* flood the map.
func (h *heuristic) useEnds(t *terrain, metric *move.Metric, landmarks preparation) {
	least := math.MaxInt
	for i := 0; i < len(h.ends.list) && least > 0; i++ {
		least = min(least, max(t.costAt(t.m.point(h.ends.list[i]))-t.m.tally.cheapest, 0))
	}
	h.surcharge = metric.Weight(least, move.East)
	if landmarks != nil {
		h.landmarks, h.span = landmarks, landmarks.spanOf(h.ends.list)
	}
}

func (h *heuristic) estimate(m *Map, cell int32) uint64 {
	p := m.point(cell)
	least := uint64(math.MaxUint64)
	for i := range h.ends.cover {
		b := &h.ends.cover[i]
		dx, dy := max(b.Min.X-p.X, p.X-b.Max.X, 0), max(b.Min.Y-p.Y, p.Y-b.Max.Y, 0)
		least = min(least, h.slope.across(dx, dy))
	}
	if h.surcharge != 0 && (least != 0 || !h.ends.listed.has(cell)) {
		least += h.surcharge
	}
	if h.landmarks != nil {
		return max(least, h.landmarks.estimate(cell, &h.span))
	}
	return least
}

func (s slope) across(dx, dy int) uint64 {
	const maxGap = 1 << 20 // which keeps an estimate within half of maxTotal
	long, short := min(max(dx, dy), maxGap), min(dx, dy)
	return s.straight*uint64(long-short) + s.diagonal*uint64(short)
}
