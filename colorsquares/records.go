package colorsquares

import (
	"context"
	"sync"

	"github.com/statespace/statespace/bfs"
)

// counts holds the number of cells of each colour. It is all that a total depends on.
type counts [Yellow + 1]uint8

func (b Board) counts() (n counts) {
	for i := range 9 {
		n[b.color(i)]++
	}
	return n
}

// A record is a shortest way to a board with certain counts.
type record struct {
	counts counts
	path   []Board
}

var records = sync.OnceValue(listRecords)

// listRecords returns a record for all counts that can be reached, shortest first.
//
// Turning or mirroring a board changes neither its counts nor its moves. So the least
// image is the key, and the search keeps one board in about eight.
func listRecords() (list []record) {
	search := bfs.NewKeyed(Rules{}, newSymmetries().least)
	search.Start(Board(0))
	seen := map[counts]bool{}
	// With no limit and no deadline, the loop cannot be cut short.
	search.All(context.Background())(func(b Board, _ int) bool {
		if n := b.counts(); !seen[n] {
			seen[n] = true
			list = append(list, record{n, search.Path(b)})
		}
		return true
	})
	return list
}
