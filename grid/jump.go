package grid

import (
	"context"
	"image"

	"github.com/statespace/statespace/dijkstra"
)

// Where all cells cost the same, most shortest paths differ only in the order of their moves.
// Jump point search (Harabor and Grastien, 2011) keeps one order, and so needs few states.
//
// Call the diagonal moves early and the straight ones late. With four moves, call those
// across early, and those up or down late. Take any shortest path, and look at a late move
// that is followed by a turn. If the cell on the inside of that turn is open, the path is not
// the one we want. Either the two moves can change places at no cost, which brings an early
// move forward, or a diagonal would cut the corner, and the path was not shortest. Such swaps
// come to an end, because early moves only go forward. So some shortest path turns after a late
// move only where it has just passed the end of a wall, and only toward that side.
//
// That path is made of legs, each of which is early moves in one direction (a fan) and then
// late moves in one direction (a run). Two different early moves never follow each other on
// a shortest path. A leg ends at the goal or at an opening. So those cells are the states of
// the search, and the legs are its moves.
//
// A cell keeps only the first of its cheapest legs, and goes on as that one allows. This loses
// nothing: any move that the leg rules out leads to a cell which can be reached as cheaply
// by a path that turns sooner.

// maxFan bounds the early moves of one leg. The cell where a fan is cut off becomes a state,
// so that a fan which leads away from the goal is not followed to its end. Tests lower it.
var maxFan int32 = 32

// A corner is a cell that is a state of the search.
type corner struct{ x, y int32 }

func cornerAt(p image.Point) corner { return corner{int32(p.X), int32(p.Y)} }

func (c corner) point() image.Point { return image.Pt(int(c.x), int(c.y)) }

func (c corner) plus(n int32, d direction) corner {
	step := &steps[d%directions]
	return corner{c.x + n*int32(step.X), c.y + n*int32(step.Y)}
}

// A jumper is A* on the corners of a map.
type jumper struct {
	*Map
	metric metric
	search *dijkstra.Search[corner, uint64]
	visit  func(corner, uint64) // of the corner that is being expanded

	goal       corner
	goalPlaces [straight]uint32
	trail      []corner // the memory for a path
}

func newJumper(m *Map) *jumper {
	j := &jumper{Map: m, metric: m.moves.metric()}
	next := j.nextOfEight
	if m.moves == Four {
		next = j.nextOfFour
	}
	j.search = dijkstra.New(dijkstra.Func(next))
	j.search.Estimate = j.lengthLeft
	return j
}

func (j *jumper) lengthLeft(c corner) uint64 { return j.metric.across(j.goal.x-c.x, j.goal.y-c.y) }

// route returns the cells and the length of a shortest path.
func (j *jumper) route(ctx context.Context, from, to image.Point) ([]image.Point, float64, error) {
	j.goal = cornerAt(to)
	for d := range straight {
		j.goalPlaces[d] = uint32(j.place(to, d))
	}
	j.search.Start(cornerAt(from))
	length, err := j.search.To(ctx, j.goal)
	if err != nil {
		return nil, 0, err
	}
	j.trail = traceBack(j.search, j.goal, j.trail)
	return j.cellsAlong(j.trail), j.metric.inCells(length), nil
}

// leg returns the offset of a corner from the one before it, which is 0 for the start.
func (j *jumper) leg(c corner) (dx, dy int32) {
	if parent, ok := j.search.Parent(c); ok {
		return c.x - parent.x, c.y - parent.y
	}
	return 0, 0
}

func (j *jumper) nextOfEight(c corner, visit func(corner, uint64)) {
	j.visit = visit
	dx, dy := j.leg(c)
	across, down := heading(dx, east), heading(dy, south)
	switch {
	case dx == 0 && dy == 0:
		for d := range straight {
			j.runFrom(c, d)
			j.fanBetween(c, d, d.right())
		}
	case abs(dx) == abs(dy):
		j.fanBetween(c, across, down)
	default:
		ahead := across
		if abs(dy) > abs(dx) {
			ahead = down
		}
		j.runFrom(c, ahead)
		for sides := j.openings(j.index(c), ahead); sides != 0; sides = sides.rest() {
			j.runFrom(c, sides.first())
			j.fanBetween(c, ahead, sides.first())
		}
	}
}

func (j *jumper) nextOfFour(c corner, visit func(corner, uint64)) {
	j.visit = visit
	var sides directionSet
	switch dx, dy := j.leg(c); {
	case dy != 0:
		j.runFrom(c, heading(dy, south))
		sides = j.openings(j.index(c), heading(dy, south))
	case dx != 0:
		sides = 1 << heading(dx, east)
	default:
		j.runFrom(c, south)
		j.runFrom(c, north)
		sides = sidesOf[south]
	}
	for ; sides != 0; sides = sides.rest() {
		j.fan(c, sides.first(), j.metric.straight, south, north)
	}
}

// heading returns a direction if an offset along it is positive, and otherwise its opposite.
func heading(offset int32, d direction) direction {
	if offset > 0 {
		return d
	}
	return d.back()
}

func (j *jumper) index(c corner) int32 { return c.y*int32(j.width) + c.x }

func (j *jumper) fanBetween(c corner, a, b direction) {
	if b != a.right() {
		a, b = b, a
	}
	j.fan(c, straight+a, j.metric.diagonal, a, b)
}

// fan makes early moves of one length, and runs in directions a and b from each cell.
func (j *jumper) fan(c corner, d direction, length uint64, a, b direction) {
	index := j.index(c)
	var spent uint64
	for n := int32(1); j.exits[index].has(d); n++ {
		c = c.plus(1, d)
		index += j.offsets[d%directions]
		spent += length
		if j.exits[index].has(a) {
			j.run(c, a, spent)
		}
		if j.exits[index].has(b) {
			j.run(c, b, spent)
		}
		if c == j.goal || n == maxFan {
			j.visit(c, spent)
			return
		}
	}
}

func (j *jumper) runFrom(c corner, d direction) {
	if j.exits[j.index(c)].has(d) {
		j.run(c, d, 0)
	}
}

// run goes from a cell that has an exit in a direction to the next stop, or to the goal if that
// comes first. It ends a leg there, unless the stop is a dead end.
func (j *jumper) run(c corner, d direction, spent uint64) {
	d %= straight
	place := uint32(j.place(c.point(), d))
	n := j.stops[d].firstFrom(place+1) - place
	if toGoal := j.goalPlaces[d] - place; toGoal-1 < n {
		j.visit(j.goal, spent+uint64(toGoal)*j.metric.straight)
	} else if j.openings(j.index(c)+int32(n)*j.offsets[d], d) != 0 {
		j.visit(c.plus(int32(n), d), spent+uint64(n)*j.metric.straight)
	}
}

// cellsAlong returns every cell of the legs between some corners, which come last first.
func (j *jumper) cellsAlong(trail []corner) []image.Point {
	count := 1
	for i, c := range trail[1:] {
		dx, dy := abs(trail[i].x-c.x), abs(trail[i].y-c.y)
		count += int(max(dx, dy))
		if j.moves == Four {
			count += int(min(dx, dy))
		}
	}
	at := trail[len(trail)-1].point()
	path := append(make([]image.Point, 0, count), at)
	for i := len(trail) - 2; i >= 0; i-- {
		for end := trail[i].point(); at != end; {
			step := image.Pt(sign(end.X-at.X), sign(end.Y-at.Y))
			if j.moves == Four && step.X != 0 {
				step.Y = 0
			}
			at = at.Add(step)
			path = append(path, at)
		}
	}
	return path
}
