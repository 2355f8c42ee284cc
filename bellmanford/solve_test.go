package bellmanford

import (
	"context"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/internal/run"
	st "github.com/statespace/statespace/internal/searchtest"
	"github.com/statespace/statespace/internal/store"
)

// passes returns the number of components and passes that it takes to solve a space.
// A pass relaxes each move at most once.
func passes(space dijkstra.Space[int, int64]) (count int) {
	run.Once(context.Background(), func(r *run.Run[int]) error {
		solve(explore(r, store.NewNumbering[int](), space, []int{0}), func() bool {
			count++
			return false
		})
		return nil
	})
	return count
}

// With these costs, searches that take the newest or the cheapest node first relax
// moves an exponential number of times.
func TestPassesAreBoundedByTheStates(t *testing.T) {
	const n = 60
	space := func(isCyclic bool) dijkstra.Space[int, int64] {
		return dijkstra.Func(func(i int, visit func(int, int64)) {
			for j := n - 1; j > i; j-- {
				visit(j, -1<<(n-j)+int64(j-i-1)<<(n-j))
			}
			if isCyclic && i == n-1 {
				visit(0, 1<<62)
			}
		})
	}
	st.Equal(t, "steps without cycles", passes(space(false)), n)
	if got := passes(space(true)); got > n+1 {
		t.Errorf("%d passes for %d states", got, n)
	}
}
