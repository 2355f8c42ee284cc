package searchtest

import (
	"fmt"
	"testing"

	"github.com/statespace/statespace/internal/cost"
)

// CheckTree checks what a NewTree has given for a graph in which no least cost overflows.
func CheckTree[C cost.Number](t *testing.T, g Graph[C], starts []int, dists []C, parents []int, pathTo func(int) []int) {
	t.Helper()
	startCosts := map[int]C{}
	for _, start := range starts {
		startCosts[start] = 0
	}
	want, _ := g.Dists(startCosts)
	Equal(t, "paths out of range", [][]int{pathTo(-1), pathTo(len(dists))}, [][]int{nil, nil})
	for node := range dists {
		what, path := fmt.Sprint("the way to ", node, " on ", g), pathTo(node)
		if _, isReached := want[node]; !isReached {
			Equal(t, what, []any{dists[node] + 1, parents[node], path}, []any{C(0), -1, []int(nil)})
			continue
		}
		var states []State
		for _, n := range path {
			states = append(states, State(n))
		}
		total, isLegal := g.PathCost(Ints, startCosts, states)
		_, isStart := startCosts[node]
		before := append([]int{-1}, path...)[len(path)-1]
		Equal(t, what, []any{dists[node], total, isLegal, path[len(path)-1], parents[node], isStart}, []any{want[node], want[node], true, node, before, before == -1})
	}
}
