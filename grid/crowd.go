package grid

import (
	"context"
	"image"
	"math"

	"github.com/statespace/statespace/grid/internal/nodes"
	"github.com/statespace/statespace/internal/run"
)

// A crowd is the penalties that a route has learnt. It lets the route jump wherever there are none.
//
// Penalties only add. So a path that is cheapest under the known ones, and meets no other, is cheapest under
// all. The route therefore searches in rounds. After each it learns the penalties on its path, and those that
// touch them. The pruning rule reads only a cell and its neighbours, so it holds except next to a known
// penalty. There jumps stop, and the search makes single moves.
//
// Units may move between frames. So a stop that was clear stays clear, because its neighbours may rely on that.
type crowd struct {
	actual terrain // with every penalty
	known  terrain
	expand expansion // the method jumpOrStep, bound once so that a warm search allocates nothing

	stops    cellSet  // the cells whose penalties are known
	occupied placeSet // those that had one, by index; all their neighbours are stops

	path      []image.Point // of the last round
	checked   int           // how many of its cells have been looked at
	fresh     []image.Point // cells with a penalty, whose neighbours are not yet stops
	met       int           // the new penalties on that path
	isBlocked bool          // that path enters a cell whose penalty is Wall

	work, budget int  // of all rounds together
	isRetried    bool // plain A* has been tried in vain
}

// workPerJumpPoint is the time that an expansion takes, in units of a look at one cell.
const workPerJumpPoint = 16

// budgetPerCellJumped is the work that the rounds may do for each cell that the first has jumped over.
// Plain A* would expand each of those, and more beside them. Tests change it.
var budgetPerCellJumped = 12

// begin forgets all penalties.
func (c *crowd) begin(t terrain) {
	if c.expand == nil {
		c.expand, c.known.penalty = c.jumpOrStep, c.knownPenalty
	}
	c.actual, c.known.m = t, t.m
	c.stops.clear()
	c.occupied.clear()
	c.fresh = c.fresh[:0]
	c.work, c.budget, c.isRetried = 0, 0, false
}

func (c *crowd) knownPenalty(p image.Point) int {
	if c.occupied.has(uint32(c.actual.m.cellAt(p))) {
		return c.actual.penalty(p)
	}
	return 0
}

func (c *crowd) jumpOrStep(a *astar, from int32, n nodes.Node) {
	c.work += workPerJumpPoint
	if isFirstRound := a.stops == nil; isFirstRound {
		jump := a.m.point(from).Sub(a.m.point(n.Parent))
		c.budget += budgetPerCellJumped * (abs(jump.X) + abs(jump.Y))
	}
	if c.stops.has(from) {
		a.step(from, n)
	} else {
		a.jump(from, n)
	}
}

// check begins to learn from the path of a round.
func (c *crowd) check(path []image.Point) {
	c.path, c.checked = path, 1
	c.met, c.isBlocked = 0, false
}

// isTooDense reports whether plain A* is likely to be quicker than going on.
func (c *crowd) isTooDense() bool { return c.work > c.budget || 2*c.met > len(c.path) && !c.isRetried }

// leastPatience is the patience for a very short path. Tests lower it.
var leastPatience = 1024

// patience returns how many cells plain A* may expand before the crowd learns more. It is more than lie as near as
// the end of the last path. Past that, A* is flooding the map, as it does round a goal in a costly zone.
func (c *crowd) patience() int {
	if c.isRetried || len(c.path) > 1<<13 { // the square of which is as large as a map
		return math.MaxInt
	}
	return max(leastPatience+4*len(c.path)*len(c.path), 1)
}

// allow lets the crowd do so much more work for each cell that plain A* has just expanded.
func (c *crowd) allow(workPerCell int) {
	c.budget = c.work + workPerCell*min(c.patience(), c.actual.m.Len())
	c.met = 0
}

// learn asks about the rest of the path, and about the neighbours of each penalty that it finds.
func (c *crowd) learn(ctx context.Context) error {
	watch := run.NewWatch(ctx)
	for ; c.checked < len(c.path); c.checked++ {
		if watch.HasEnded() {
			return run.Cause(ctx)
		}
		if cell := c.actual.m.cellAt(c.path[c.checked]); !c.stops.has(cell) && c.hasPenalty(cell) {
			c.addStop(c.path[c.checked])
			c.met++
			c.isBlocked = c.isBlocked || !c.actual.Admits(cell)
		}
	}
	for len(c.fresh) > 0 && !c.isTooDense() {
		if watch.HasEnded() {
			return run.Cause(ctx)
		}
		p := c.fresh[len(c.fresh)-1]
		c.fresh = c.fresh[:len(c.fresh)-1]
		eachCell(image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2), c.addStop)
	}
	return nil
}

// addStop makes jumps end at a cell, and learns its penalty.
func (c *crowd) addStop(p image.Point) {
	c.work++
	if m := c.actual.m; m.isOpen(p) && !c.stops.has(m.cellAt(p)) {
		c.stops.add(m, p)
		if c.hasPenalty(m.cellAt(p)) {
			c.occupied.add(uint32(m.cellAt(p)))
			c.fresh = append(c.fresh, p)
		}
	}
}

func (c *crowd) hasPenalty(cell int32) bool {
	return c.actual.cost(cell) != int(c.actual.m.cells[cell].cost)
}
