package bfs_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

func TestGameRecipe(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(250) {
		g := st.RandomGraph(r, 12, unit)
		moves := make([][]int, g.Size)
		for _, e := range g.Edges {
			moves[e.From] = append(moves[e.From], e.To)
		}
		want := map[int]bool{}
		isLost := func(position int) bool {
			wins, isKnown := want[position]
			return isKnown && !wins
		}
		for range g.Size {
			for position, list := range moves {
				if slices.ContainsFunc(list, isLost) {
					want[position] = true
				} else if !slices.ContainsFunc(list, func(to int) bool { return !want[to] }) {
					want[position] = false
				}
			}
		}
		got, err := winners(moves)
		st.Equal(t, fmt.Sprint(moves), []any{got, err}, []any{want, nil})
	}
}
