package grid

import (
	"context"
	"image"

	"github.com/statespace/statespace/grid/internal/boxes"
	"github.com/statespace/statespace/internal/run"
)

// closest finds the path for OrClosest. It takes over when a route to the goals has failed.
//
// It first looks for one nearest cell that can be reached, in two ways at once. A scan lists the cells
// round the goals, nearest first, and a route to each is tried. That is quick if the goals are walled
// in. A flood from the start measures every cell that it reaches. That is quick if the start is walled
// in. The flood gets as much time as the scan has wasted, so together they take about twice as long as
// the quicker one. Both arrive at the same cell.
//
// Other cells may be as near and cheaper to reach, so it then lists those, and finds a route to them.
// That list does not depend on what the regions know. So the path does not depend on earlier queries.
type closest struct {
	route *route
	stage closestStage

	scan    boxes.Scan
	nearest boxes.Area // the cell that is being tried, or has been found
	points  []image.Point
	cells   []int32

	flood  *nearestFlood
	wasted int // the time that the flood is owed, in units of one of its cells

	boundIsTied func(image.Point) bool // the method, bound once so that a warm search allocates nothing
}

// A closestStage does a slice of the work.
type closestStage func(*closest, context.Context) error

// What the parts of a scan cost, in units of one cell of the flood.
const (
	timePerArea      = 4
	timePerNode      = 4
	timePerSmallRoom = 16
)

// scanHeadStart is the time that a scan may waste before the flood begins. Tests change it.
var scanHeadStart = 1024

// useClosest is all that leads to a closest, so a bundled program without OrClosest leaves it out.
func (s *Search) useClosest(goals []image.Point) {
	if len(goals) == 0 {
		return
	}
	if s.closest == nil {
		c := &closest{route: &s.route}
		c.flood = newNearestFlood(c.route, &c.scan)
		c.boundIsTied = c.isTied
		s.closest = c
	}
	s.closest.begin(goals)
	s.solver = s.closest
}

func (c *closest) begin(goals []image.Point) {
	c.points = append(c.points[:0], goals...)
	c.scan.Goals.Build(c.points)
	c.scan.Start = c.route.start
	c.flood.reset()
	c.wasted = -scanHeadStart
	c.stage = (*closest).routeToGoals
}

func (c *closest) advance(ctx context.Context) error { return c.stage(c, ctx) }

func (c *closest) release() { c.flood.reset() }

func (c *closest) routeToGoals(ctx context.Context) error {
	if err := c.route.advance(ctx); err != ErrNoPath {
		return err
	}
	c.route.finishFlood(ctx) // or each cell inside a fence of penalties would need a route
	c.scan.Begin(boxes.Of(c.route.m.Bounds()))
	c.stage = (*closest).findCandidate
	return errUnfinished
}

// findCandidate does a slice of the flood if that is owed time, and otherwise of the scan.
func (c *closest) findCandidate(ctx context.Context) error {
	if c.wasted > 0 {
		return c.advanceFlood(ctx)
	}
	watch := run.NewWatch(ctx)
	for range sliceLength {
		if watch.HasEnded() {
			return run.Cause(ctx)
		}
		c.wasted += timePerArea
		switch area, ok := c.scan.Pop(); {
		case !ok:
			return ErrNoPath
		case !c.mayReach(area.Box):
		case !area.IsPoint():
			c.scan.Split(area)
		case c.route.accepts(area.Min):
			c.try(area)
			return errUnfinished
		}
	}
	return errUnfinished
}

// mayReach is false for a small box in which each cell is a wall, or known to be walled off. For a
// single cell it floods a little, which rules out a small room sooner than a route would.
func (c *closest) mayReach(b boxes.Box) bool {
	const smallSide, smallRoom = 8, 64
	r := c.route
	if b.Side() >= smallSide || r.start.In(b.Rectangle()) {
		return true
	}
	c.cells = r.appendOpenCells(c.cells[:0], b.Rectangle())
	c.wasted += len(c.cells)
	budget := 0
	if b.IsPoint() && len(c.cells) > 0 {
		budget = smallRoom
		c.wasted += timePerSmallRoom
	}
	apart, _ := r.connectivity.relate(c.cells, budget)
	return apart < len(c.cells)
}

// try starts a route to a cell from the scan.
func (c *closest) try(cell boxes.Area) {
	c.nearest = cell
	c.points = append(c.points[:0], cell.Min)
	c.route.aimAt(c.points)
	c.stage = (*closest).routeToScanned
}

func (c *closest) routeToScanned(ctx context.Context) error {
	switch err := c.route.advance(ctx); err {
	case nil:
		c.beginTies(c.nearest, c.route.pathCost)
	case ErrNoPath:
		c.stage = (*closest).findCandidate
	case errUnfinished:
	default:
		return err
	}
	c.wasted += timePerNode * sliceLength
	return errUnfinished
}

func (c *closest) advanceFlood(ctx context.Context) error {
	switch err := c.flood.advance(ctx); err {
	case nil:
		if c.flood.nearest.ToGoals == boxes.Farthest() {
			return ErrNoPath
		}
		c.beginTies(c.flood.nearest, c.flood.costOfNearest())
	case errUnfinished:
		c.wasted -= sliceLength
	default:
		return err
	}
	return errUnfinished
}
