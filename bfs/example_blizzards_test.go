package bfs_test

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/bfs"
)

// Blizzards blow across a valley and wrap round. Their pattern repeats, so the
// time modulo its period belongs in the state. We cross, go back, and cross again.
func Example_blizzards() {
	valley := []string{
		">..v.",
		".^.<.",
		"<.>.^",
	}
	const rows, cols, period = 3, 5, 3 * 5
	type place struct{ row, col int }
	type state struct {
		place
		phase int
	}
	entrance, exit := place{-1, 0}, place{rows, cols - 1}

	safe := func(s state) bool {
		if s.row < 0 || s.row >= rows || s.col < 0 || s.col >= cols {
			return s.place == entrance || s.place == exit
		}
		t, back := s.phase, period-s.phase
		return valley[s.row][(s.col+back)%cols] != '>' && valley[s.row][(s.col+t)%cols] != '<' &&
			valley[(s.row+back)%rows][s.col] != 'v' && valley[(s.row+t)%rows][s.col] != '^'
	}
	search := bfs.New(bfs.Func(func(s state, visit func(state)) {
		for _, d := range []place{{0, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			if to := (state{place{s.row + d.row, s.col + d.col}, (s.phase + 1) % period}); safe(to) {
				visit(to)
			}
		}
	}))

	at := state{entrance, 0}
	for _, target := range []place{exit, entrance, exit} {
		search.Start(at)
		end, minutes, err := search.Find(context.Background(), func(s state) bool { return s.place == target })
		fmt.Println(minutes, err)
		at = end
	}
	// Output:
	// 11 <nil>
	// 11 <nil>
	// 8 <nil>
}
