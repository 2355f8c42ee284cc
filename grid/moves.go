package grid

import (
	"image"
	"math"
	"math/bits"
)

// Moves says which neighbours of a cell are one move away.
type Moves uint8

// The kinds of moves.
const (
	Four         Moves = iota // up, down, left and right
	Eight                     // also diagonally, if both cells beside the move are open
	EightCutting              // also diagonally, even between two walls
	King                      // like EightCutting, but a diagonal move costs no more than a straight one
)

// Diagonal is √2, rounded to a multiple of 2⁻²³. So sums of costs are exact as long as they
// are under a billion, and routes of equal length tie.
const Diagonal = 1.0 * diagonalUnits / straightUnits

// A direction is a position in steps. The straight ones come first, clockwise. The diagonal
// between d and the next of those is straight+d.
type direction uint8

const (
	east direction = iota
	south
	west
	north
	straight   // the number of straight directions
	directions = 2 * straight
)

var steps = [directions]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// right turns a straight direction.
func (d direction) right() direction { return (d + 1) % straight }

// A directionSet has bit d for direction d.
type directionSet uint8

const straightMoves directionSet = 1<<straight - 1

func (set directionSet) has(d direction) bool { return set>>(d%directions)&1 != 0 }

func (set directionSet) first() direction {
	return direction(bits.TrailingZeros8(uint8(set))) % directions
}

// rest returns the set without its first direction.
func (set directionSet) rest() directionSet { return set & (set - 1) }

// exits applies the rules: it returns the directions in which a move would lead from a cell
// if that were open, given those in which its neighbours are. Every move can be undone.
func (moves Moves) exits(open directionSet) directionSet {
	exits := open
	for d := range straight {
		isTight := !open.has(d) || !open.has(d.right())
		if moves == Four || moves == Eight && isTight {
			exits &^= 1 << (straight + d)
		}
	}
	return exits
}

// length returns the factor for the cost of a move.
func (moves Moves) length(d direction) float64 {
	if d < straight || moves == King {
		return 1
	}
	return Diagonal
}

// distance returns the length of a shortest path on open ground.
func (moves Moves) distance(from, to image.Point) float64 {
	dx := math.Abs(float64(to.X) - float64(from.X))
	dy := math.Abs(float64(to.Y) - float64(from.Y))
	if moves == Four {
		return dx + dy
	}
	return max(dx, dy) + (moves.length(straight)-1)*min(dx, dy)
}

// exitsIfOpen returns the exits that a cell would have if it were open.
func (m *Map) exitsIfOpen(p image.Point) directionSet { return m.moves.exits(openAround(p, m.cost)) }

// openAround returns the directions in which the neighbours of a cell are open.
func openAround(p image.Point, cost func(image.Point) int) (open directionSet) {
	for d, step := range &steps {
		if cost(p.Add(step)) != Wall {
			open |= 1 << d
		}
	}
	return open
}

func (m *Map) exitsOf(p image.Point) directionSet {
	m.mustBeOriginal()
	if i := m.Index(p); i >= 0 {
		return m.rulingAt(int32(i)).exits
	}
	return 0
}

// Next visits the moves from p, with their costs. It makes a Map a space for package dijkstra.
func (m *Map) Next(p image.Point, visit func(to image.Point, cost float64)) {
	for exits := m.exitsOf(p); exits != 0; exits = exits.rest() {
		to := p.Add(steps[exits.first()])
		visit(to, float64(m.cells[m.Index(to)].cost)*m.moves.length(exits.first()))
	}
}

// Prev visits the moves into p, with their costs. A search on Prev from a goal finds the
// cost from every cell to that goal, and it is the backward space for Bidirectional.
func (m *Map) Prev(p image.Point, visit func(from image.Point, cost float64)) {
	for exits := m.exitsOf(p); exits != 0; exits = exits.rest() {
		visit(p.Add(steps[exits.first()]), float64(m.cells[m.Index(p)].cost)*m.moves.length(exits.first()))
	}
}

// Neighbors visits the cells that are one move from p, whatever they cost. Give it to the
// Func of package bfs.
func (m *Map) Neighbors(p image.Point, visit func(to image.Point)) {
	for exits := m.exitsOf(p); exits != 0; exits = exits.rest() {
		visit(p.Add(steps[exits.first()]))
	}
}

// Estimate returns the cost between two cells if there were no walls, and all cells were as
// cheap as the cheapest. It is a consistent heuristic for A* on Next and on Prev, while costs
// and estimates add up to under a billion. Above that they are rounded.
//
// It is wrong for moves that you add, such as teleports or edges that wrap round. It knows
// nothing of them, so A* could miss the cheapest path.
func (m *Map) Estimate(from, to image.Point) float64 {
	m.mustBeOriginal()
	return float64(m.tally.cheapest) * m.moves.distance(from, to)
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
