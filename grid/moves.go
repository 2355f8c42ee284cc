package grid

import (
	"fmt"
	"image"
	"math"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/prune"
)

// Moves says which neighbours of a cell are one move away.
type Moves uint8

// The kinds of moves.
const (
	Four             Moves = iota // up, down, left and right
	Eight                         // also diagonally, if both cells beside the move are open
	EightCutting                  // also diagonally, even between two walls
	King                          // like EightCutting, but a diagonal move costs no more than a straight one
	EightNoSqueezing              // like EightCutting, but not between two walls
	KingNoCutting                 // like King, but only if both cells beside the move are open
)

// String returns the name of the constant, such as "Eight".
func (k Moves) String() string {
	names := [...]string{"Four", "Eight", "EightCutting", "King", "EightNoSqueezing", "KingNoCutting"}
	if int(k) < len(names) {
		return names[k]
	}
	return fmt.Sprintf("Moves(%d)", k)
}

// Diagonal is √2, rounded to a multiple of 2⁻²³. So sums of costs are exact as long as they
// are under a billion, and routes of equal length tie.
const Diagonal = 1.0 * diagonalUnits / straightUnits

const straightUnits, diagonalUnits = 1 << 23, 11863283

var (
	manhattan = move.Metric{Straight: 4, Diagonal: 8} // the landmarks need fractions of a move
	octile    = move.Metric{Straight: straightUnits, Diagonal: diagonalUnits}
	chebyshev = move.Metric{Straight: maxCells, Diagonal: maxCells, Toll: 1} // one move outweighs all tolls
)

var rulesFor = [...]move.Rules{
	Four:             {Metric: manhattan},
	Eight:            {Metric: octile, HasDiagonals: true, OpenSides: 2},
	EightCutting:     {Metric: octile, HasDiagonals: true},
	King:             {Metric: chebyshev, HasDiagonals: true},
	EightNoSqueezing: {Metric: octile, HasDiagonals: true, OpenSides: 1},
	KingNoCutting:    {Metric: chebyshev, HasDiagonals: true, OpenSides: 2},
}

func (m *Map) successorsOf(cell int32) *prune.Successors {
	return m.successors.At(m.cells[cell].successors)
}

// exitsAt returns the moves out of a cell. A wall or a point off the map has none.
func (m *Map) exitsAt(p image.Point) move.Set {
	m.mustBeOriginal()
	if cell := m.cellAt(p); cell >= 0 {
		return m.successorsOf(cell).Exits
	}
	return 0
}

// exitsIfOpen returns the moves that would lead out of a cell if it were open.
func (m *Map) exitsIfOpen(p image.Point) move.Set { return m.rules.Exits(move.Around(p, m.isOpen)) }

// exitsOf returns the moves that a search makes from a cell. A start may be a wall, and is left as
// if it were open.
func (m *Map) exitsOf(cell int32) move.Set {
	if m.cells[cell].isWall() {
		return m.exitsIfOpen(m.point(cell))
	}
	return m.successorsOf(cell).Exits
}

// Next visits the moves from p, with their costs. It makes a Map a space for package dijkstra.
func (m *Map) Next(p image.Point, visit func(to image.Point, cost float64)) {
	for exits := m.exitsAt(p); exits != 0; exits = exits.Rest() {
		d := exits.First()
		to := p.Add(d.Step())
		visit(to, float64(m.cells[m.Index(to)].cost)*m.length(d))
	}
}

// Prev visits the moves into p, with their costs. It is the backward space for Bidirectional.
// A search on Prev from a goal finds the cost from every cell to that goal, but a [Field] is faster.
func (m *Map) Prev(p image.Point, visit func(from image.Point, cost float64)) {
	for exits := m.exitsAt(p); exits != 0; exits = exits.Rest() {
		d := exits.First()
		visit(p.Add(d.Step()), float64(m.cells[m.Index(p)].cost)*m.length(d))
	}
}

// Neighbors visits the cells that are one move from p, whatever they cost. Give it to the
// Func of package bfs.
func (m *Map) Neighbors(p image.Point, visit func(to image.Point)) {
	for exits := m.exitsAt(p); exits != 0; exits = exits.Rest() {
		visit(p.Add(exits.First().Step()))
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
	return float64(m.tally.cheapest) * m.distance(from, to)
}

// length returns the factor for the cost of a move.
func (m *Map) length(d move.Direction) float64 {
	if d < move.StraightDirections {
		return 1
	}
	return m.diagonal
}

// distance returns the length of a shortest path on open ground.
func (m *Map) distance(from, to image.Point) float64 {
	dx := math.Abs(float64(to.X) - float64(from.X))
	dy := math.Abs(float64(to.Y) - float64(from.Y))
	return max(dx, dy) + (m.diagonal-1)*min(dx, dy)
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
