package grid

import (
	"context"
	"image"

	"github.com/statespace/statespace/grid/internal/boxes"
	"github.com/statespace/statespace/internal/run"
)

// These are the last stages of closest. They find the cheapest of the cells that are equally near.

// maxTies is the most cells to list, because a route takes them in without a pause. Tests lower it.
var maxTies = 1024

// beginTies takes one of the nearest cells and its cost, and starts a scan of the cells that could be as cheap.
func (c *closest) beginTies(nearest boxes.Area, cost float64) {
	r := c.route
	c.nearest = nearest
	within := r.m.Bounds()
	if !r.m.tally.hasFreeCells() {
		moves := int(min(cost/float64(r.m.tally.cheapest), maxCells))
		within = within.Intersect(boxes.At(r.start).Rectangle().Inset(-moves))
	}
	c.scan.Begin(boxes.Of(within))
	c.points = c.points[:0]
	c.stage = (*closest).listTies
}

func (c *closest) listTies(ctx context.Context) error {
	watch := run.NewWatch(ctx)
	for range sliceLength {
		if watch.HasEnded() {
			return run.Cause(ctx)
		}
		switch area, ok := c.scan.Pop(); {
		case !ok || c.nearest.ToGoals.IsLess(area.ToGoals) || len(c.points) > maxTies:
			c.aimAtTies()
			return errUnfinished
		case c.scan.Goals.IsWithin(area.Box, c.nearest.ToGoals):
		case !area.IsPoint():
			c.scan.Split(area)
		case c.route.couldEndAt(area.Min):
			c.points = append(c.points, area.Min)
		}
	}
	return errUnfinished
}

func (c *closest) aimAtTies() {
	hasPathToOnlyTie := len(c.points) == 1 && c.route.outcome == nil
	if len(c.points) > maxTies {
		c.route.aimAtAny(c.boundIsTied)
	} else if !hasPathToOnlyTie {
		c.route.aimAt(c.points)
		c.route.isConnected = true // so the regions need not be flooded
	}
	c.stage = (*closest).routeToTies
}

func (c *closest) isTied(p image.Point) bool {
	distance := c.nearest.ToGoals
	return c.scan.Goals.Nearest(boxes.At(p), distance) == distance && c.route.accepts(p)
}

func (c *closest) routeToTies(ctx context.Context) error {
	if err := c.route.advance(ctx); err != ErrNoPath {
		return err
	}
	c.stay()
	return errUnfinished
}

// stay makes the start the answer, if a path may end there. It is for a cell that could be reached
// until the penalty changed.
func (c *closest) stay() {
	c.points = c.points[:0]
	if c.route.accepts(c.route.start) {
		c.points = append(c.points, c.route.start)
	}
	c.route.aimAt(c.points)
	c.stage = func(c *closest, ctx context.Context) error { return c.route.advance(ctx) }
}
