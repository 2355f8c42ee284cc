// Package move says which moves lead from a square cell, and what they cost.
package move

import (
	"image"
	"math/bits"
)

// A Direction is one of the eight ways out of a cell.
type Direction uint8

// The straight directions come first, and each group of four goes clockwise.
const (
	East Direction = iota
	South
	West
	North
	SouthEast
	SouthWest
	NorthWest
	NorthEast
)

// The numbers of directions. An array that has an element for each is indexed by d%Directions or
// d%StraightDirections. That changes no direction, but it spares the check of the bounds.
const (
	StraightDirections Direction = 4
	Directions         Direction = 8
)

var steps = [Directions]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// Step returns what a move adds to the position of a cell.
func (d Direction) Step() image.Point { return steps[d%Directions] }

// directionsByStep is indexed by X+1 and then by Y+1.
var directionsByStep = [3][3]Direction{{NorthWest, West, SouthWest}, {North, 0, South}, {NorthEast, East, SouthEast}}

// Between returns the direction from a cell to one of its neighbours.
func Between(from, to image.Point) Direction { return directionsByStep[to.X-from.X+1][to.Y-from.Y+1] }

// Offsets holds what each move adds to the index of a cell, where cells are numbered row by row.
type Offsets [Directions]int32

// OffsetsFor returns the offsets for rows of a width.
func OffsetsFor(width int) (offsets Offsets) {
	for d, step := range steps {
		offsets[d] = int32(step.Y*width + step.X)
	}
	return offsets
}

// Of returns the offset for a direction.
func (o *Offsets) Of(d Direction) int32 { return o[d%Directions] }

// A Set has bit d for the direction d.
type Set uint8

// Straight is the set of the straight directions.
const Straight Set = 1<<StraightDirections - 1

// Has reports whether d is in the set.
func (s Set) Has(d Direction) bool { return s>>(d%Directions)&1 != 0 }

// First returns the lowest direction of a set that is not empty.
func (s Set) First() Direction { return Direction(bits.TrailingZeros8(uint8(s))) % Directions }

// Rest returns the set without its first direction.
func (s Set) Rest() Set { return s & (s - 1) }

var behind = [Directions]Set{
	East:      1<<SouthWest | 1<<West | 1<<NorthWest,
	South:     1<<NorthWest | 1<<North | 1<<NorthEast,
	West:      1<<NorthEast | 1<<East | 1<<SouthEast,
	North:     1<<SouthEast | 1<<South | 1<<SouthWest,
	SouthEast: 1<<West | 1<<NorthWest | 1<<North,
	SouthWest: 1<<North | 1<<NorthEast | 1<<East,
	NorthWest: 1<<East | 1<<SouthEast | 1<<South,
	NorthEast: 1<<South | 1<<SouthWest | 1<<West,
}

// Behind returns the moves that are of no use after a move, whatever the cells cost. They lead to
// the cell before, or to a cell that is one straight move from that. For a value that is no
// direction, it is empty.
func Behind(d Direction) Set {
	if d >= Directions {
		return 0
	}
	return behind[d]
}

// Around returns the directions in which the neighbour of p satisfies ok.
func Around(p image.Point, ok func(image.Point) bool) (s Set) {
	for d := range Directions {
		if ok(p.Add(d.Step())) {
			s |= 1 << d
		}
	}
	return s
}

// Rules are one kind of moves. Under all rules, every move between open cells can be undone.
type Rules struct {
	Metric
	HasDiagonals bool
	OpenSides    int // how many of the two cells beside a diagonal move must be open
}

// Exits returns the moves out of a cell, given the directions in which its neighbours are open.
func (r *Rules) Exits(open Set) Set {
	exits := open
	for side := range StraightDirections {
		nextSide := (side + 1) % StraightDirections
		openSides := bits.OnesCount8(uint8(open & (1<<side | 1<<nextSide)))
		if !r.HasDiagonals || openSides < r.OpenSides {
			exits &^= 1 << (SouthEast + side)
		}
	}
	return exits
}
