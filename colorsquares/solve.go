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
	r, err := firstToMeet(q, distRecords)
	return r.moves, err
}

// Solve is like [Dist], but returns the moves, in order from the empty board.
func Solve(q Query) ([]Move, error) {
	r, err := firstToMeet(q, pathRecords)
	var moves []Move
	for step := 1; step < len(r.path); step++ {
		for i := range 9 {
			if c := r.path[step].color(i); c != r.path[step-1].color(i) {
				moves = append(moves, Move{Cell{i / 3, i % 3}, c})
			}
		}
	}
	return moves, err
}

func firstToMeet(q Query, records func() []record) (record, error) {
	if min(q.Blue, q.Red, q.Green, q.Yellow) < 0 {
		return record{}, errors.New("colorsquares: a score is negative")
	}
	list := records()
	for i := range list {
		if q.metBy(&list[i].counts) {
			return list[i], nil
		}
	}
	return record{}, ErrNoPath
}

// metBy reports whether cells of each colour in these numbers reach the target.
func (q *Query) metBy(counts *[4]uint8) bool {
	const maxSafeScore = math.MaxInt / 9
	if q.Blue|q.Red|q.Green|q.Yellow <= maxSafeScore {
		return q.Blue*int(counts[0])+q.Red*int(counts[1])+q.Green*int(counts[2])+q.Yellow*int(counts[3]) >= q.Target
	}
	left := uint(max(q.Target, 0)) // counting down, so that no total can overflow
	for c, score := range [4]int{q.Blue, q.Red, q.Green, q.Yellow} {
		high, low := bits.Mul(uint(counts[c]), uint(score))
		if high != 0 || low >= left {
			return true
		}
		left -= low
	}
	return false
}
