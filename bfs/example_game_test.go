package bfs_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/bfs"
)

// winners returns, by position, whether the player to move can force a win. A player with
// no move loses. A position that is missing from the result is a draw.
func winners(moves [][]int) (map[int]bool, error) {
	wins := map[int]bool{}
	undecided := make([]int, len(moves)) // by position, the moves not yet known to lose
	before := make([][]int, len(moves))
	var ends []int
	for position, list := range moves {
		undecided[position] = len(list)
		for _, to := range list {
			before[to] = append(before[to], position)
		}
		if len(list) == 0 {
			wins[position] = false
			ends = append(ends, position)
		}
	}
	search := bfs.NewInts(bfs.Func(func(position int, visit func(int)) {
		for _, earlier := range before[position] {
			undecided[earlier]--
			if _, isKnown := wins[earlier]; !isKnown && (!wins[position] || undecided[earlier] == 0) {
				wins[earlier] = !wins[position]
				visit(earlier)
			}
		}
	}), len(moves))
	search.Start(ends...)
	return wins, search.Run(context.Background())
}

// Who wins a two-player game. The search goes backward from the ends. A position is won as
// soon as one of its moves leads to a lost one, and lost once all lead to won ones.
func Example_game() {
	moves := [][]int{0: {}, 1: {0}, 2: {1}, 3: {1, 2}, 4: {3, 5}, 5: {4}}
	fmt.Println(winners(moves))
	// Output: map[0:false 1:true 2:false 3:true] <nil>
}
