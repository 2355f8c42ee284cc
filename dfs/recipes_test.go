package dfs_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/bellmanford"
	"github.com/statespace/statespace/dfs"
	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestLayersRecipe(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(250) {
		g := st.RandomGraph(r, 8, func(*rand.Rand) int { return 1 })
		needs := map[string][]string{}
		for _, e := range g.Edges {
			if e.From < e.To || r.IntN(10) == 0 {
				needs[fmt.Sprint(e.From)] = append(needs[fmt.Sprint(e.From)], fmt.Sprint(e.To))
			}
		}
		var tasks []string
		for task := range g.Size {
			tasks = append(tasks, fmt.Sprint(task))
		}
		got, err := layers(needs, tasks...)
		var want [][]string // each round takes the tasks that need none of those left
		for range g.Size {
			isLeft := func(task string) bool { return slices.Contains(tasks, task) }
			ready := slices.DeleteFunc(slices.Clone(tasks), func(task string) bool { return slices.ContainsFunc(needs[task], isLeft) })
			if len(ready) > 0 {
				want = append(want, ready)
			}
			tasks = slices.DeleteFunc(tasks, func(task string) bool { return slices.Contains(ready, task) })
		}
		if len(tasks) > 0 {
			want = nil
		}
		for _, layer := range got {
			slices.Sort(layer)
		}
		st.Equal(t, fmt.Sprint(needs), []any{got, errors.Is(err, dfs.ErrCycle)}, []any{want, len(tasks) > 0})
	}
}

func TestLimitRecipe(t *testing.T) {
	st.Shrink(t)
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(250) {
		g := st.RandomGraph(r, 12, func(*rand.Rand) int { return 1 })
		reached, _ := g.Dists(map[int]int{0: 0})
		most := r.IntN(g.Size + 1)
		next := func(n int, visit func(int, int)) {
			g.Next(st.Hashed)(st.State(n), func(to st.State, cost int) { visit(to.Node(), cost) })
		}
		unit := func(_ context.Context, n int, visit func(int)) error {
			next(n, func(to, _ int) { visit(to) })
			return nil
		}
		_, err := dfs.Components(context.Background(), limited(unit, most), 0)
		expanded := 0
		_, weightedErr := bellmanford.Run(context.Background(), dijkstra.TryFunc(func(_ context.Context, n int, visit func(int, int)) error {
			expanded++
			if expanded > most {
				return errTooMany
			}
			next(n, visit)
			return nil
		}), 0)
		isOver := len(reached) > most
		st.Equal(t, fmt.Sprint(most, g), []bool{errors.Is(err, errTooMany), errors.Is(weightedErr, errTooMany)}, []bool{isOver, isOver})
	}
}
