package bfs_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/bfs"
)

// Among the shortest ways through a maze, the one whose letters come first in a
// dictionary. The search keeps the first way that it finds to each state, so it is
// enough to visit the moves in alphabetical order.
func Example_lexicographicPath() {
	maze := []string{
		"#####",
		"#...#",
		"#...#",
		"##..#",
		"#####",
	}
	type cell struct{ x, y int }
	type state struct {
		cell
		letter string // of the move that led here
	}
	space := bfs.Func(func(s state, visit func(state)) {
		for _, to := range []state{
			{cell{s.x, s.y + 1}, "D"},
			{cell{s.x - 1, s.y}, "L"},
			{cell{s.x + 1, s.y}, "R"},
			{cell{s.x, s.y - 1}, "U"},
		} {
			if maze[to.y][to.x] != '#' {
				visit(to)
			}
		}
	})
	search := bfs.NewKeyed(space, func(s state) cell { return s.cell })
	search.Start(state{cell: cell{1, 1}})
	goal := state{cell: cell{3, 3}}
	if _, err := search.To(context.Background(), goal); err != nil {
		fmt.Println(err)
	}
	for _, s := range search.Path(goal) {
		fmt.Print(s.letter)
	}
	// Output: DRDR
}
