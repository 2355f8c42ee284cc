package bfs_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestDistsAgainstABruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(250) {
		size := 1 + r.IntN(30)
		g, starts := st.RandomGraph(r, size, func(*rand.Rand) int { return 1 }), []int{r.IntN(size), r.IntN(size)}
		want, _ := g.Dists(map[int]int{starts[0]: 0, starts[1]: 0})
		var order []int
		got := map[int]int{}
		for state, dist := range bfs.Dists(func(from int, visit func(int)) {
			order = append(order, want[from])
			g.Next(st.Ints)(st.State(from), func(to st.State, _ int) { visit(to.Node()) })
		}, size, starts...) {
			if dist != -1 {
				got[state] = dist
			}
		}
		st.Equal(t, "Dists", []any{got, len(order), slices.IsSorted(order)}, []any{want, len(want), true})

		next := func(from int, visit func(int)) {
			g.Next(st.Ints)(st.State(from), func(to st.State, _ int) { visit(to.Node()) })
		}
		tree := bfs.NewTree(next, size, starts...)
		st.CheckTree(t, g, starts, tree.Dists, tree.Parents, tree.Path)
	}
}

func TestDistsOutOfRange(t *testing.T) {
	next := func(from int, visit func(int)) { visit(from + 1) }
	st.Equal(t, "no starts", bfs.Dists(next, 2), []int{-1, -1})
	st.Panics(t, "state 3 is out of range [0, 3)", func() { bfs.Dists(next, 3, 0) })
	st.Panics(t, "state -1 is out of range", func() { bfs.Dists(next, 3, -1) })
	st.Panics(t, "size -1 is out of range", func() { bfs.Dists(next, -1) })
}
