package grid

import "image"

// Under the rule in patch.go, most cells have one way on. A jump passes such cells without making
// them states. It is early moves in one direction (a fan), and then late moves in one direction
// (a run). Either part may be empty.

// maxFan bounds the moves of one fan. The cell where it is cut off becomes a state, so that a fan
// which leads away from the goal is not followed to its end. Tests lower it.
var maxFan = 12

// sidesOf holds the two late directions that go with each early one.
var sidesOf = [directions][2]direction{
	east: {south, north}, west: {south, north},
	straight: {east, south}, {south, west}, {west, north}, {north, east},
}

// jump makes the jumps from a state. The start makes single moves, because it may be a wall.
func (w *walker) jump(slot int32) {
	from := &w.marks.slots[slot]
	w.base = from.total
	if slot == w.first {
		for exits := w.firstExits; exits != 0; exits = exits.rest() {
			to := from.index + w.m.offsets[exits.first()]
			w.arrive(to, exits.first(), w.metric.price(int(w.m.cells[to].cost), exits.first()))
		}
	} else if from.entry() != passed {
		w.jumpOnward(from)
	}
}

// arrive makes a state of a cell, unless it has been reached as cheaply.
func (w *walker) arrive(index int32, entry direction, total uint64) {
	if slot, isCheaper := w.marks.improve(index, entry, total); isCheaper {
		w.visit(slot, total-w.base)
	}
}

func (w *walker) jumpOnward(from *mark) {
	p, total := w.m.point(from.index), from.total
	exits := w.m.rulingAt(from.index).onward[from.entry()%directions]
	early := w.m.moves.earlyMoves()
	for runs := exits &^ early; runs != 0; runs = runs.rest() {
		w.run(runs.first(), w.m.stops[runs.first()%straight].place(p), from.index, total)
	}
	for fans := exits & early; fans != 0; fans = fans.rest() {
		w.fan(fans.first(), p, from.index, total)
	}
}

// fan makes early moves, and runs to both sides from each cell. It makes a state of a cell that
// has any other way on, and gives up at one that has been reached as cheaply.
func (w *walker) fan(d direction, p image.Point, index int32, total uint64) {
	d %= directions
	m, left, right := w.m, sidesOf[d][0]%straight, sidesOf[d][1]%straight
	usual := directionSet(1<<d | 1<<left | 1<<right)
	cost := m.cells[index+m.offsets[d]].cost
	price := w.metric.price(int(cost), d)
	for movesLeft := maxFan; ; movesLeft-- {
		p = p.Add(steps[d])
		index += m.offsets[d]
		if m.cells[index].cost != cost { // rival fans meet where the cost changes
			w.arrive(index, d, total+w.metric.price(int(m.cells[index].cost), d))
			return
		}
		total += price
		exits := m.rulingAt(index).onward[d]
		if exits&^usual != 0 || movesLeft == 1 || w.ends.has(index) {
			w.arrive(index, d, total)
			return
		}
		if _, isCheaper := w.marks.improve(index, passed, total); !isCheaper {
			return
		}
		if exits.has(left) {
			w.run(left, m.stops[left].place(p), index, total)
		}
		if exits.has(right) {
			w.run(right, m.stops[right].place(p), index, total)
		}
		if !exits.has(d) {
			return
		}
	}
}

// run makes late moves, over cells of one cost, to the next stop or end. It makes a state of
// that cell, unless no move leads on from it.
func (w *walker) run(d direction, place uint32, index int32, total uint64) {
	d %= straight
	stop, leadsOn := w.m.stops[d].firstFrom(place + 1)
	end := w.ends.places[d].firstFrom(place + 1)
	if leadsOn || end <= stop {
		moves := min(stop, end) - place
		index += int32(moves) * w.m.offsets[d]
		w.arrive(index, d, total+uint64(moves)*w.metric.price(int(w.m.cells[index].cost), east))
	}
}

// cellsAlong returns every cell of the jumps between some states, which come last first.
func (moves Moves) cellsAlong(trail []image.Point) []image.Point {
	count := 1
	for i, p := range trail[1:] {
		dx, dy := abs(trail[i].X-p.X), abs(trail[i].Y-p.Y)
		count += max(dx, dy)
		if moves == Four {
			count += min(dx, dy)
		}
	}
	at := trail[len(trail)-1]
	path := append(make([]image.Point, 0, count), at)
	for i := len(trail) - 2; i >= 0; i-- {
		for end := trail[i]; at != end; {
			step := image.Pt(sign(end.X-at.X), sign(end.Y-at.Y))
			if moves == Four && step.X != 0 {
				step.Y = 0
			}
			at = at.Add(step)
			path = append(path, at)
		}
	}
	return path
}
