package grid

import (
	"image"
	"math"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/nodes"
	"github.com/statespace/statespace/grid/internal/prune"
)

// Under the rule of package prune, most cells have one way on. A jump passes such cells without
// queueing them, and ends at a jump point. It is early moves in one direction, and then late moves
// in one direction. Either part may be empty.

// maxEarlyJump bounds the early moves of a jump, so that one which leads away from the goal is not
// followed to its end. Tests lower it.
var maxEarlyJump = 8

// lateTurns holds the two late directions that may follow each early one on open ground.
var lateTurns = [move.Directions][2]move.Direction{
	move.East:      {move.South, move.North},
	move.West:      {move.South, move.North},
	move.SouthEast: {move.East, move.South},
	move.SouthWest: {move.South, move.West},
	move.NorthWest: {move.West, move.North},
	move.NorthEast: {move.North, move.East},
}

// jump is the expansion policy of jump point search. It is for a map with no free cells,
// and a cell that is next to no penalty.
func (a *astar) jump(from int32, n nodes.Node) {
	if n.Entry() == nodes.Start { // it may be a wall, of which the pruning rule knows nothing
		a.step(from, n)
		return
	}
	p := a.m.point(from)
	exits := a.m.successorsOf(from).After[n.Entry()%move.Directions]
	early := prune.Early(a.m.rules)
	for late := exits &^ early; late != 0; late = late.Rest() {
		a.jumpLate(late.First(), p, from, n.Total)
	}
	for early &= exits; early != 0; early = early.Rest() {
		a.jumpEarly(early.First(), p, from, n.Total)
	}
}

// jumpEarly makes early moves, and late jumps to both sides from each cell. A cell that has any
// other way on is a jump point. It gives up at a cell that has been reached as cheaply.
func (a *astar) jumpEarly(d move.Direction, p image.Point, cell int32, total uint64) {
	m := a.m
	left, right := lateTurns[d%move.Directions][0], lateTurns[d%move.Directions][1]
	usual := move.Set(1<<d | 1<<left | 1<<right)
	firstCost := m.cells[cell+m.offsets.Of(d)].cost
	for movesLeft := maxEarlyJump; ; movesLeft-- {
		p = p.Add(d.Step())
		cell += m.offsets.Of(d)
		cost := m.cells[cell].cost
		total += a.metric.Weight(int(cost), d)
		if total >= a.nodes.Total(cell) {
			return
		}
		exits := m.successorsOf(cell).After[d%move.Directions]
		// Where the cost changes, rival jumps meet, and only the cheapest should go on.
		if exits&^usual != 0 || cost != firstCost || movesLeft == 1 || a.ends.listed.has(cell) || a.stops != nil && a.stops.has(cell) {
			a.reach(cell, total, d)
			return
		}
		a.nodes.Put(cell, total, a.current, nodes.Closed)
		if exits.Has(left) {
			a.jumpLate(left, p, cell, total)
		}
		if exits.Has(right) {
			a.jumpLate(right, p, cell, total)
		}
		if !exits.Has(d) {
			return
		}
	}
}

// jumpLate makes late moves, over cells of one cost, to the next stop or end. That is a jump point,
// unless no move leads on from it.
func (a *astar) jumpLate(d move.Direction, p image.Point, cell int32, total uint64) {
	stops := &a.m.stops[d%move.StraightDirections]
	place := stops.place(p)
	stop, leadsOn := stops.firstFrom(place + 1)
	end := uint32(math.MaxUint32)
	if ends := &a.ends.listed[d%move.StraightDirections]; ends.mayHave(place+1, stop) {
		end = ends.first(place+1, stop)
	}
	if a.stops != nil && a.stops[d%move.StraightDirections].mayHave(place+1, stop) {
		end = min(end, a.stops[d%move.StraightDirections].first(place+1, stop))
	}
	if !leadsOn && stop < end {
		return
	}
	moves := min(stop, end) - place
	cell += int32(moves) * a.m.offsets.Of(d)
	total += uint64(moves) * uint64(a.m.cells[cell].cost) * a.metric.Straight
	if total < a.nodes.Total(cell) {
		a.reach(cell, total, d)
	}
}

// appendJumpBackward extends a path backward over a jump, from its last cell to where the jump began.
// A single move is a jump too.
func appendJumpBackward(path []image.Point, origin image.Point, rules *move.Rules) []image.Point {
	p := path[len(path)-1]
	gap := origin.Sub(p)
	earlyStep, earlyMoves := image.Pt(sign(gap.X), 0), abs(gap.X)
	if rules.HasDiagonals {
		earlyStep, earlyMoves = image.Pt(sign(gap.X), sign(gap.Y)), min(abs(gap.X), abs(gap.Y))
	}
	turn := origin.Sub(earlyStep.Mul(earlyMoves))
	for lateStep := image.Pt(sign(turn.X-p.X), sign(turn.Y-p.Y)); p != turn; {
		p = p.Add(lateStep)
		path = append(path, p)
	}
	for p != origin {
		p = p.Add(earlyStep)
		path = append(path, p)
	}
	return path
}
