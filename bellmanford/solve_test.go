package bellmanford

import (
	"context"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/internal/run"
	st "github.com/statespace/statespace/internal/searchtest"
	"github.com/statespace/statespace/internal/store"
)

func graphOf[C dijkstra.Cost](space dijkstra.Space[int, C]) (g *graph[C]) {
	run.Once(context.Background(), func(r *run.Run) error {
		g = explore(r, store.New[int, struct{}](), space, []int{0})
		return nil
	})
	return g
}

// steps returns how often the solver looks at the context, which it does once before it
// works on a node.
func steps(space dijkstra.Space[int, int64]) (count int) {
	solve(graphOf(space), func() bool {
		count++
		return false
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
	st.Equal(t, "steps without cycles", steps(space(false)), n)
	if got := steps(space(true)); got < 3*n || got > n*(n+2) {
		t.Errorf("%d steps for %d states", got, n)
	}
}

func TestALongPassCanBeStopped(t *testing.T) {
	const n = 1000
	star := dijkstra.Func(func(i int, visit func(int, int64)) {
		for spoke := 1; i == 0 && spoke < n; spoke++ {
			visit(spoke, 1)
		}
		visit(0, 1)
	})
	st.Equal(t, "steps to join, relax and leave the component", steps(star), 3*n)
}

// A look at a cycle takes O(n) time here, so none may seem negative by rounding.
func TestRoundingSendsNoOneRoundACycle(t *testing.T) {
	const spokes = 1000
	g := graphOf(dijkstra.Func(func(i int, visit func(int, float64)) {
		switch i {
		case 0:
			visit(1, 0.1)
		case 1:
			for spoke := 2; spoke < spokes; spoke++ {
				visit(spoke, float64(spoke)/10)
			}
		default:
			visit(1, -float64(i)/10)
		}
	}))
	s := newSolver(g, func() bool { return false })
	s.solveAll()
	const hub = 2
	seemBetter := 0
	for spoke := int32(hub + 1); spoke < g.Size(); spoke++ {
		_, back := g.arcs(spoke)
		if s.labels[spoke].cost.Value+back[0] < s.labels[hub].cost.Value {
			seemBetter++
			st.Equal(t, "known for rounding", s.isBetterOnlyByRounding(spoke, hub, back[0]), true)
		}
	}
	st.Equal(t, "the test has a point", seemBetter > spokes/10, true)
}
