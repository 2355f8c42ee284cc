package colorsquares

import (
	"context"
	"sync"

	"github.com/statespace/statespace/bfs"
)

// A record is a shortest way to a board with so many cells of each colour. Counts are
// all that a total depends on, and symmetries do not change them.
type record struct {
	counts [4]uint8
	moves  int
	path   []Board // only in pathRecords
}

// distRecords searches the numbers of boards up to symmetry. That is the faster way,
// but it gives no paths that a player could follow.
var distRecords = sync.OnceValue(func() []record {
	return listRecords(bfs.NewInts(newSymmetries(), numbers), number.coloring, func(number) []Board { return nil })
})

// pathRecords searches the boards themselves, with the least image as the key.
var pathRecords = sync.OnceValue(func() []record {
	search := bfs.NewKeyed(Rules{}, newSymmetries().least)
	return listRecords(search, Board.coloring, search.Path)
})

// listRecords returns a record for each count that can be reached, shortest first.
func listRecords[S any](search *bfs.Search[S], coloringOf func(S) coloring, pathTo func(S) []Board) (list []record) {
	var empty S
	search.Start(empty)
	var seen [10_000]bool // by the counts, as four decimal digits
	placeOf := [...]int{Blue: 1000, Red: 100, Green: 10, Yellow: 1}
	// With no limit and no deadline, the loop cannot be cut short.
	search.All(context.Background())(func(board S, moves int) bool {
		digits := 0
		for _, c := range coloringOf(board) {
			digits += placeOf[c]
		}
		if !seen[digits] {
			seen[digits] = true
			counts := [4]uint8{uint8(digits / 1000), uint8(digits / 100 % 10), uint8(digits / 10 % 10), uint8(digits % 10)}
			list = append(list, record{counts, moves, pathTo(board)})
		}
		return true
	})
	return list
}
