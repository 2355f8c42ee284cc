package grid

import (
	"context"
	"math/bits"
	"slices"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/internal/run"
)

// Prepare makes later calls of [Map.Path] and [Search.Path] faster, by giving them a better heuristic.
// It changes no cost and no error, but they may choose another of several tied paths.
//
// It takes about 15 times as long as a [Field] of the whole map. It keeps 32 bytes for each cell, and needs
// 10 more while it runs. Like [Map.Set], it needs the map to itself. If ctx cuts it short, it returns
// the cause, and the map is as it was.
//
// The map stays prepared after a Set that raises a cost or builds a wall. While any cell is cheaper than it was at Prepare,
// or any wall of that time is open, searches run as if it were not. So prepare a map with its doors open.
func (m *Map) Prepare(ctx context.Context) error {
	m.mustBeOriginal()
	if watch := run.NewWatch(ctx); watch.HasEnded() {
		return run.Cause(ctx)
	}
	b := &landmarkBuilder{m: m}
	regions, err := b.findRegions(ctx)
	if err != nil {
		return err
	}
	l := &landmarks{m: m, distances: make([][landmarkCount]int32, m.Len()), shift: b.shiftFor(regions)}
	for _, r := range regions {
		if err := b.placeLandmarks(ctx, l, r.farthest); err != nil {
			return err
		}
	}
	m.preparation = l
	return nil
}

// A landmarkBuilder floods a map in the symmetric metric of the landmarks.
type landmarkBuilder struct {
	m     *Map
	flood flood
	shift uint // the low bits that are dropped from each weight

	expanded int   // cells, in all floods together
	last     int32 // the last of those
}

// A region is a set of connected cells.
type region struct {
	farthest int32  // a cell that is about as far as any from the first in reading order
	radius   uint64 // how far that is
}

func (b *landmarkBuilder) beginFlood(shift uint) {
	b.shift = shift
	b.flood.terrain = terrain{m: b.m}
	b.flood.metric = b.m.rules.Metric
	b.flood.limit = move.NoLimit
	b.flood.expand = b.step
	b.flood.begin(b.m.rules.Weight(b.m.tally.cheapest, move.East) >> shift)
}

func (b *landmarkBuilder) step(f *flood, from int32, l label) {
	m, cost := b.m, b.m.cells[from].cost
	b.expanded++
	b.last = from
	for exits := f.exits(from, l); exits != 0; exits = exits.Rest() {
		d := exits.First()
		to := from + m.offsets.Of(d)
		weight := symmetricWeight(&f.metric, cost, m.cells[to].cost, d)
		if total := l.total() + weight>>b.shift; total < f.total(to) {
			f.reach(to, total, d)
		}
	}
}

// findRegions returns the regions that are large enough to get landmarks. One flood fills all of them
// in turn, each from the total at which the last ended.
func (b *landmarkBuilder) findRegions(ctx context.Context) (large []region, err error) {
	const (
		mostRegions = 256
		weightBits  = 10 // for a move that costs 1, which keeps the totals from overflowing
	)
	b.beginFlood(uint(max(bits.Len64(b.m.rules.Straight)-weightBits, 0)))
	var total uint64
	for cell := range int32(b.m.Len()) {
		if b.m.cells[cell].isWall() || b.flood.total(cell) != unreached {
			continue
		}
		expandedBefore, totalBefore := b.expanded, total
		b.flood.seed(cell, total)
		if err := finish(ctx, &b.flood); err != nil {
			return nil, err
		}
		total = b.flood.buckets.LeastKey(b.flood.buckets.Floor() + 1) // above all totals so far
		if size := b.expanded - expandedBefore; size > b.m.tally.open/mostRegions {
			large = append(large, region{b.last, total - totalBefore})
		}
	}
	return large, nil
}

// shiftFor returns the least shift at which the distances within some regions fit in the tables.
func (b *landmarkBuilder) shiftFor(regions []region) uint {
	var diameter uint64
	for _, r := range regions {
		diameter = max(diameter, 2*r.radius)
	}
	spare := bits.Len64(diameter) + int(b.shift) - distanceBits
	return uint(min(max(spare, 0), maxShift))
}

// placeLandmarks fills the tables for one region. Each landmark after the first is the cell that is
// farthest from those before it.
func (b *landmarkBuilder) placeLandmarks(ctx context.Context, l *landmarks, landmark int32) error {
	watch := run.NewWatch(ctx)
	for k := range landmarkCount {
		b.beginFlood(l.shift)
		b.flood.seed(landmark, 0)
		if err := finish(ctx, &b.flood); err != nil {
			return err
		}
		var farthest int32
		b.flood.each(func(cell int32, total uint64) bool {
			row := &l.distances[cell]
			row[k] = int32(min(total, maxDistance))
			if nearest := slices.Min(row[:k+1]); nearest > farthest {
				landmark, farthest = cell, nearest
			}
			return !watch.HasEnded()
		})
		if watch.HasEnded() {
			return run.Cause(ctx)
		}
	}
	return nil
}
