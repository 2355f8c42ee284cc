package grid

import (
	"context"

	"github.com/statespace/statespace/grid/internal/boxes"
	"github.com/statespace/statespace/grid/internal/move"
)

// A nearestFlood floods all that a route can reach, and notes the cell that a scan would list first.
type nearestFlood struct {
	route *route
	scan  *boxes.Scan

	flood   flood
	isBegun bool
	nearest boxes.Area // as far as can be, until the flood has found a cell that a path may end at
}

func newNearestFlood(r *route, scan *boxes.Scan) *nearestFlood {
	n := &nearestFlood{route: r, scan: scan}
	n.flood.expand = n.measureAndStep
	return n
}

// reset makes the next slice begin anew.
func (n *nearestFlood) reset() {
	n.flood.terrain = terrain{}
	n.isBegun = false
}

func (n *nearestFlood) advance(ctx context.Context) error {
	if !n.isBegun {
		n.begin()
	}
	return n.flood.advance(ctx)
}

func (n *nearestFlood) begin() {
	r, f := n.route, &n.flood
	f.terrain = r.terrain
	f.metric = r.m.fineMetric()
	f.limit = f.metric.Limit(r.maxCost)
	f.begin(f.metric.Weight(r.m.tally.cheapest, move.East))
	f.seed(r.m.cellAt(r.start), 0)
	n.nearest = boxes.Area{ToGoals: boxes.Farthest()}
	n.isBegun = true
}

func (n *nearestFlood) measureAndStep(f *flood, cell int32, l label) {
	if area := n.scan.Measure(boxes.At(f.m.point(cell)), n.nearest.ToGoals); area.IsBefore(&n.nearest) && n.route.accepts(area.Min) {
		n.nearest = area
	}
	f.stepOut(cell, l)
}

func (n *nearestFlood) costOfNearest() float64 {
	f := &n.flood
	return f.metric.Cost(f.total(f.m.cellAt(n.nearest.Min)))
}
