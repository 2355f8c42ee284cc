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
)

// Diagonal is √2, rounded to a multiple of 2⁻²³. So sums of costs are exact as long as they
// are under a billion, and routes of equal length tie.
const Diagonal = 1.0 * diagonalUnits / straightUnits

// The lengths of moves as integers.
const (
	straightUnits = 1 << 23
	diagonalUnits = 11863283
)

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

// right and back turn a straight direction.
func (d direction) right() direction { return (d + 1) % straight }
func (d direction) back() direction  { return (d + 2) % straight }

func (d direction) length() float64 {
	if d < straight {
		return 1
	}
	return Diagonal
}

// A directionSet has bit d for direction d.
type directionSet uint8

func (set directionSet) has(d direction) bool { return set>>(d%directions)&1 != 0 }

func (set directionSet) first() direction {
	return direction(bits.TrailingZeros8(uint8(set))) % directions
}

// rest returns the set without its first direction.
func (set directionSet) rest() directionSet { return set & (set - 1) }

// findExits applies the rules: it returns the directions in which a move leads from p.
// Every move can be undone.
func (m *Map) findExits(p image.Point) (exits directionSet) {
	if !m.open(p) {
		return 0
	}
	for d := range straight {
		if m.open(p.Add(steps[d])) {
			exits |= 1 << d
		}
	}
	for d := range straight {
		hasRoom := m.moves == EightCutting || m.moves == Eight && exits.has(d) && exits.has(d.right())
		if hasRoom && m.open(p.Add(steps[straight+d])) {
			exits |= 1 << (straight + d)
		}
	}
	return exits
}

func (m *Map) exitsOf(p image.Point) directionSet {
	if i := m.Index(p); i >= 0 {
		return m.exits[i]
	}
	return 0
}

// Next visits the moves from p, with their costs. It makes a Map a space for package dijkstra.
func (m *Map) Next(p image.Point, visit func(to image.Point, cost float64)) {
	for exits := m.exitsOf(p); exits != 0; exits = exits.rest() {
		to := p.Add(steps[exits.first()])
		visit(to, float64(m.costs[m.Index(to)])*exits.first().length())
	}
}

// Prev visits the moves into p, with their costs. A search on Prev from a goal finds the
// cost from every cell to that goal, and it is the backward space for Bidirectional.
func (m *Map) Prev(p image.Point, visit func(from image.Point, cost float64)) {
	for exits := m.exitsOf(p); exits != 0; exits = exits.rest() {
		visit(p.Add(steps[exits.first()]), float64(m.costs[m.Index(p)])*exits.first().length())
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
// cheap as the cheapest. It is a consistent estimate for A*, on Next and on Prev.
func (m *Map) Estimate(from, to image.Point) float64 {
	dx := math.Abs(float64(to.X) - float64(from.X))
	dy := math.Abs(float64(to.Y) - float64(from.Y))
	if m.moves == Four {
		return float64(m.leastCost()) * (dx + dy)
	}
	return float64(m.leastCost()) * (max(dx, dy) + (Diagonal-1)*min(dx, dy))
}

func abs[N int | int32](n N) N { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
