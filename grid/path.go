package grid

import (
	"context"
	"image"

	"github.com/statespace/statespace/dijkstra"
)

// ErrNoPath means that there is no path between two cells.
// It is the same value as [dijkstra.ErrNoPath].
var ErrNoPath = dijkstra.ErrNoPath

// A goal that is at most nearGoal cells away is first sought by plain A* with so many states,
// because jumps look far afield however near it is. Tests lower nearGoal.
var nearGoal = 16

const nearStates = 600

// Path returns every cell of a cheapest path, both ends included, and its cost. The error is
// [ErrNoPath], also if an end is a wall or off the map, or the cause of ctx. The choice among
// tied paths depends only on the cells.
//
// If all open cells cost the same and the moves are Four or Eight, it jumps over open ground,
// and needs memory only for the corners that it meets. Otherwise it is A*, with 20 bytes for
// each cell of the map. Later calls use the same memory.
//
// A call that finds no path goes on to work out which cells can reach each other. From then
// until a wall changes, all such calls take O(1) time.
func (m *Map) Path(ctx context.Context, from, to image.Point) ([]image.Point, float64, error) {
	if !m.open(from) || !m.open(to) || m.regions.areApart(m.Index(from), m.Index(to)) {
		return nil, 0, ErrNoPath
	}
	r, ok := m.routers.Get().(*router)
	if !ok {
		r = &router{Map: m, stepper: newStepper(m)}
	}
	path, cost, err := r.route(ctx, from, to)
	m.routers.Put(r)
	if err == ErrNoPath && m.regions.finding.TryLock() {
		defer m.regions.finding.Unlock()
		m.findRegions(ctx)
	}
	return path, cost, err
}

// A router holds the searches of one call of Path. It makes each when it first needs it.
type router struct {
	*Map
	stepper *stepper
	near    *dijkstra.Search[int32, uint64]
	far     *dijkstra.Search[int32, uint64]
	jumper  *jumper
}

func (r *router) route(ctx context.Context, from, to image.Point) ([]image.Point, float64, error) {
	if max(abs(to.X-from.X), abs(to.Y-from.Y)) <= nearGoal {
		if r.near == nil {
			r.near = dijkstra.New(dijkstra.Func(r.stepper.next))
			r.near.MaxStates = nearStates
		}
		if path, cost, err := r.stepper.route(ctx, r.near, from, to); err != dijkstra.ErrLimit {
			return path, cost, err
		}
	}
	if len(r.levels) == 1 && r.moves != EightCutting {
		if r.jumper == nil {
			r.jumper = newJumper(r.Map)
		}
		path, length, err := r.jumper.route(ctx, from, to)
		return path, length * float64(r.leastCost()), err
	}
	if r.far == nil {
		r.far = dijkstra.NewInts(dijkstra.Func(r.stepper.next), r.Len())
	}
	return r.stepper.route(ctx, r.far, from, to)
}

// A metric gives the lengths of moves as integers.
type metric struct{ straight, diagonal uint64 }

func (moves Moves) metric() metric {
	if moves == Four {
		return metric{1, 2} // a diagonal is two moves
	}
	return metric{straightUnits, diagonalUnits}
}

// across returns the length of a shortest path on open ground.
func (c metric) across(dx, dy int32) uint64 {
	x, y := uint64(abs(dx)), uint64(abs(dy))
	return c.straight*max(x, y) + (c.diagonal-c.straight)*min(x, y)
}

func (c metric) inCells(length uint64) float64 { return float64(length) / float64(c.straight) }
