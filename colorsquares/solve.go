package colorsquares

import (
	"errors"
	"math"
	"math/bits"

	"github.com/statespace/statespace/bfs"
)

// ErrNoPath means that no board reaches the target.
// It is the same value as [bfs.ErrNoPath].
var ErrNoPath = bfs.ErrNoPath

// A Query gives the score of a cell of each colour, and the total to reach.
// Scores may come in any order and be of any size, but must not be negative.
type Query struct {
	Blue, Red, Green, Yellow int
	Target                   int
}

// Dist returns the fewest moves that take the empty board to a total of at
// least q.Target, or [ErrNoPath].
//
// The first call searches all boards, which takes some milliseconds. Later calls
// scan a list of a few hundred entries.
func Dist(q Query) (int, error) {
	path, err := q.path()
	if err != nil {
		return 0, err
	}
	return len(path) - 1, nil
}

// Solve is like [Dist], but returns the moves, in order from the empty board.
func Solve(q Query) ([]Move, error) {
	path, err := q.path()
	var moves []Move
	for step := 1; step < len(path); step++ {
		for i := range 9 {
			if c := path[step].color(i); c != path[step-1].color(i) {
				moves = append(moves, Move{Cell{i / 3, i % 3}, c})
			}
		}
	}
	return moves, err
}

// path returns the boards of a shortest way to the target. The caller must not change them.
func (q Query) path() ([]Board, error) {
	if min(q.Blue, q.Red, q.Green, q.Yellow) < 0 {
		return nil, errors.New("colorsquares: a score is negative")
	}
	list := records()
	for i := range list {
		if q.isMetBy(&list[i].counts) {
			return list[i].path, nil
		}
	}
	return nil, ErrNoPath
}

// isMetBy reports whether so many cells of each colour reach the target.
func (q *Query) isMetBy(n *counts) bool {
	const maxSafeScore = math.MaxInt / 9
	if q.Blue|q.Red|q.Green|q.Yellow <= maxSafeScore {
		return q.Blue*int(n[Blue])+q.Red*int(n[Red])+q.Green*int(n[Green])+q.Yellow*int(n[Yellow]) >= q.Target
	}
	left := uint(max(q.Target, 0)) // counting down, so that no total can overflow
	for c, score := range [...]int{Blue: q.Blue, Red: q.Red, Green: q.Green, Yellow: q.Yellow} {
		high, low := bits.Mul(uint(n[c]), uint(score))
		if high != 0 || low >= left {
			return true
		}
		left -= low
	}
	return false
}
