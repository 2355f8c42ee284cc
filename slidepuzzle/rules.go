package slidepuzzle

import (
	"errors"
	"fmt"
)

// A Query is a position and a goal. The blank and the piece must be on
// different movable cells, and the target anywhere on the board.
type Query struct{ Blank, Piece, Target Cell }

// A Move slides the piece at From into the blank at To, which leaves the blank
// at From.
type Move struct{ From, To Cell }

// Apply returns the position after a move, or an error if the rules forbid it.
func (b *Board) Apply(q Query, m Move) (Query, error) {
	if err := b.check(q); err != nil {
		return q, err
	}
	if m.To != q.Blank || !b.Movable(m.From) || m.From.stepsTo(m.To) != 1 {
		return q, fmt.Errorf("slidepuzzle: move %v does not slide a neighbour into the blank at %v", m, q.Blank)
	}
	q.Blank = m.From
	if q.Piece == m.From {
		q.Piece = m.To
	}
	return q, nil
}

// check returns an error that names q and its fault, if it has one.
func (b *Board) check(q Query) error {
	var fault string
	switch {
	case !b.contains(q.Blank):
		fault = "the blank is off the board"
	case !b.contains(q.Piece):
		fault = "the piece is off the board"
	case !b.contains(q.Target):
		fault = "the target is off the board"
	case !b.Movable(q.Blank):
		fault = "the blank is on a fixed cell"
	case !b.Movable(q.Piece):
		fault = "the piece is on a fixed cell"
	case q.Blank == q.Piece:
		fault = "the blank is on the piece"
	default:
		return nil
	}
	return fmt.Errorf("slidepuzzle: query %+v: %w", q, errors.New(fault))
}

func abs(x int) int { return max(x, -x) }
