package yen

import (
	"context"
	"math"
	"testing"

	"github.com/statespace/statespace/internal/run"
	st "github.com/statespace/statespace/internal/searchtest"
)

// sumsForTwoPaths counts the additions that it takes to list two paths across an open square.
func sumsForTwoPaths(t *testing.T, side int, step float64) (sums int) {
	cells, nodes := []int{-1, 0}, map[int]int32{0: 1}
	s := space{
		isGoal: func(v int32) bool { return cells[v] == side*side-1 },
		add: func(a, b uint64) (uint64, bool) {
			sums++
			return math.Float64bits(math.Float64frombits(a) + math.Float64frombits(b)), true
		},
		expand: func(v int32, visit func(int32, uint64)) {
			if v == root {
				visit(1, 0)
				return
			}
			a := cells[v]
			for _, b := range []int{a + 1, a + side, a - 1, a - side} {
				if b < 0 || b >= side*side || a/side != b/side && a%side != b%side {
					continue
				}
				if nodes[b] == 0 {
					nodes[b], cells = int32(len(cells)), append(cells, b)
				}
				visit(nodes[b], math.Float64bits(step))
			}
		},
	}
	var moves []int
	run.Once(context.Background(), func(r *run.Run) error {
		s.run = r
		return list(s, func(path []int32, _ *graph) (bool, error) {
			moves = append(moves, len(path)-2)
			return len(moves) < 2, nil
		})
	})
	st.Equal(t, "moves", moves, []int{2*side - 2, 2*side - 2})
	return sums
}

func TestTiedFloatsAreNotAllTried(t *testing.T) {
	for _, side := range []int{40, 130} {
		for _, step := range []float64{1, 0.1, math.Pi} {
			if sums := sumsForTwoPaths(t, side, step); sums > 20*side*side {
				t.Errorf("%d sums for %d cells, with moves that cost %v", sums, side*side, step)
			}
		}
	}
}
