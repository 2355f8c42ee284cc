package colorsquares

import (
	"context"
	"errors"
	"math/bits"
	"sync"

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
// The first call of Dist or [Solve] searches all boards, which takes some
// milliseconds. Later calls scan a list of a few hundred entries.
func Dist(q Query) (int, error) {
	path, err := bestPath(q)
	return max(len(path)-1, 0), err
}

// Solve is like [Dist], but returns the moves, in order from the empty board.
func Solve(q Query) ([]Move, error) {
	path, err := bestPath(q)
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

func bestPath(q Query) ([]Board, error) {
	if min(q.Blue, q.Red, q.Green, q.Yellow) < 0 {
		return nil, errors.New("colorsquares: a score is negative")
	}
	for _, r := range records() {
		if q.metBy(r.counts) {
			return r.path, nil
		}
	}
	return nil, ErrNoPath
}

// metBy reports whether cells of each colour in these numbers reach the target.
// It counts down from the target, so no total can overflow.
func (q Query) metBy(counts [4]uint8) bool {
	left := uint(max(q.Target, 0))
	for c, score := range [4]int{q.Blue, q.Red, q.Green, q.Yellow} {
		high, low := bits.Mul(uint(counts[c]), uint(score))
		if high != 0 || low >= left {
			return true
		}
		left -= low
	}
	return false
}

// A record is a shortest way to a board with so many cells of each colour.
type record struct {
	counts [4]uint8
	path   []Board
}

// records returns a record for each count that can be reached, shortest first.
// Counts are all that a total depends on, and symmetries do not change them.
var records = sync.OnceValue(func() (list []record) {
	search := bfs.NewKeyed(Rules{}, newSymmetries().least)
	search.Start(0)
	var seen [10][10][10][10]bool
	// With no limit and no deadline, the loop cannot be cut short.
	search.All(context.Background())(func(b Board, _ int) bool {
		var n [Yellow + 1]uint8
		for i := range 9 {
			n[b.color(i)]++
		}
		if known := &seen[n[Blue]][n[Red]][n[Green]][n[Yellow]]; !*known {
			*known = true
			list = append(list, record{[4]uint8(n[Blue:]), search.Path(b)})
		}
		return true
	})
	return list
})
