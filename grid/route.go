package grid

import (
	"context"
	"image"
	"slices"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/internal/run"
)

// A route finds a cheapest path from one cell to some ends. It goes through these stages, and skips
// those that it does not need:
//
//  1. Jump point search, with the penalties that are known. At first there are none.
//  2. Learning the penalties along that path. If any is new, it goes back to 1.
//  3. Plain A*, if there can be no jumps or there are too many penalties. While it floods the map, 2 goes on.
//     If that comes to the end of the penalties, 1 gets one more try.
//  4. If the map has free cells, a search for the fewest moves.
//
// While it searches, it also floods the regions, which shows early if there is no path.
type route struct {
	terrain
	start     image.Point
	maxCost   float64
	canEnd    func(image.Point) bool // or nil
	landmarks preparation            // or nil
	ends      ends

	// stage does a slice of the work, and returns errUnfinished if there is more.
	stage func(*route, context.Context) error
	astar astar
	moves *fewestMoves // nil until a map has free cells

	connectivity connectivity
	inDoubt      []int32 // the ends that are not known to be apart from the start
	isConnected  bool    // one of those is known not to be

	crowd       crowd
	beginRounds func(*route) // nil until a search has a penalty, so that a bundled program without one leaves out the crowd

	path     []image.Point
	pathCost float64
	outcome  error
}

// begin fixes all but the ends. The start must be on the map.
func (r *route) begin(t terrain, start image.Point, maxCost float64) {
	r.terrain = t
	r.start = start
	r.maxCost = maxCost
	r.canEnd = nil
	r.landmarks = nil
	if p := t.m.preparation; p != nil && p.isValid() {
		r.landmarks = p
	}
	r.connectivity.begin(&r.terrain, t.m.cellAt(start))
}

// accepts reports whether a path that has come to a cell may end there.
func (r *route) accepts(p image.Point) bool { return r.canEnd == nil || r.canEnd(p) }

// couldEndAt reports whether a path could enter a point, and end there.
func (r *route) couldEndAt(p image.Point) bool {
	return (p == r.start || r.costAt(p) != Wall) && r.accepts(p)
}

// aimAt starts a search for some cells that a path could end at, and reorders them.
func (r *route) aimAt(cells []image.Point) {
	r.ends.setList(r.m, cells, r.start)
	r.outcome = errUnfinished
	r.inDoubt = r.ends.list
	r.isConnected = slices.Contains(cells, r.start)
	switch {
	case r.isHopeless(0):
		r.outcome = ErrNoPath
	case !r.m.tally.suitsJumps():
		r.search(r.terrain, (*astar).step)
	case r.penalty == nil:
		r.search(r.terrain, (*astar).jump)
	default:
		r.beginRounds(r)
	}
}

// aimAtAny starts a search for the cells that a function accepts.
func (r *route) aimAtAny(accepts func(image.Point) bool) {
	r.ends.setFunc(r.m, accepts)
	r.outcome = errUnfinished
	r.isConnected = true // the regions can show nothing
	r.search(r.terrain, (*astar).step)
}

func (r *route) search(t terrain, expand expansion) {
	metric := r.m.rules.Metric
	if r.m.tally.hasFreeCells() {
		metric.Toll = 0 // the number of moves comes before that of diagonal ones
	}
	h := newHeuristic(&r.ends, &metric, r.m.tally.cheapest)
	if len(r.ends.list) > 0 {
		h.useEnds(&t, &metric, r.landmarks)
	}
	r.astar.begin(problem{
		terrain:   t,
		start:     r.m.cellAt(r.start),
		ends:      &r.ends,
		metric:    metric,
		limit:     metric.Limit(r.maxCost),
		heuristic: h,
		expand:    expand,
	})
	r.stage = (*route).searchAndFlood
}

// advance does a slice of the work. It returns nil once the route has its path and cost.
func (r *route) advance(ctx context.Context) error {
	if r.outcome != errUnfinished {
		return r.outcome
	}
	err := r.stage(r, ctx)
	if err == nil || err == ErrNoPath || err == ErrOverflow {
		r.outcome = err
	}
	return err
}

// floodShare returns the cells that the regions may flood for each slice of the search. A round gets more, because
// it may be jumping all over the map round a fence of penalties.
func (r *route) floodShare() int {
	if r.astar.stops != nil {
		return 2 * sliceLength
	}
	return max(sliceLength/2, 1)
}

func (r *route) searchAndFlood(ctx context.Context) error {
	err := r.astar.advance(ctx)
	switch {
	case err == nil:
		return r.takePath()
	case err == errUnfinished && r.isHopeless(r.floodShare()):
		return ErrNoPath
	case err == ErrNoPath && r.astar.penalty == nil: // so that the next unit need not search
		r.finishFlood(ctx)
	}
	return err
}

// isHopeless floods about so many cells, and reports whether the regions rule out every end.
func (r *route) isHopeless(budget int) bool {
	if r.isConnected {
		return false
	}
	const mostAtOnce = 4096 // which bounds the time between two looks at the context
	var apart int
	apart, r.isConnected = r.connectivity.relate(r.inDoubt[:min(len(r.inDoubt), mostAtOnce)], budget)
	r.inDoubt = r.inDoubt[apart:]
	return len(r.inDoubt) == 0
}

// finishFlood makes the regions learn that there is no path, unless that may be for MaxCost.
func (r *route) finishFlood(ctx context.Context) {
	watch := run.NewWatch(ctx)
	for r.astar.limit == move.NoLimit && !r.isConnected && !watch.HasEnded() && !r.isHopeless(sliceLength) {
	}
}

// takePath takes the path that A* has found, and picks the next stage if there is one.
func (r *route) takePath() error {
	r.path = r.astar.path(r.path)
	r.pathCost = r.astar.metric.Cost(r.astar.total())
	if !r.m.tally.hasFreeCells() {
		return nil
	}
	if r.moves == nil {
		r.moves = newFewestMoves(&r.astar)
	}
	r.moves.begin()
	r.stage = (*route).minimizeMoves
	return errUnfinished
}

func (r *route) minimizeMoves(ctx context.Context) error {
	err := r.moves.astar.advance(ctx)
	if err == nil {
		r.path = r.moves.astar.path(r.path)
	}
	if err == ErrNoPath { // the penalty has changed meanwhile, and the first path will have to do
		return nil
	}
	return err
}

// release lets go of the map.
func (r *route) release() {
	r.terrain = terrain{}
	r.landmarks = nil
	r.astar.problem = problem{}
	if r.moves != nil {
		r.moves.astar.problem = problem{}
	}
}
