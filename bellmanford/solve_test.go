package bellmanford

import (
	"context"
	"math"
	"math/rand/v2"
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
func steps[C dijkstra.Cost](space dijkstra.Space[int, C]) (count int) {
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

// lattice returns a square of states whose moves cost the change in height.
func lattice[C dijkstra.Cost](side int, heights []C) dijkstra.Space[int, C] {
	return dijkstra.Func(func(a int, visit func(int, C)) {
		for _, b := range []int{a + 1, a + side, a - 1, a - side} {
			if 0 <= b && b < len(heights) && (a/side == b/side || a%side == b%side) {
				visit(b, heights[b]-heights[a])
			}
		}
	})
}

func TestCyclesThatCostNothingTakeFewSteps(t *testing.T) {
	side, r := 60, rand.New(rand.NewPCG(1, 2))
	if st.IsLong() {
		side = 600
	}
	for name, heightOf := range map[string]func(i int) float64{
		"random": func(int) float64 { return math.Exp(3 * r.NormFloat64()) },
		"tenths": func(int) float64 { return float64(r.IntN(30)) / 10 },
		"hills":  func(i int) float64 { return math.Sin(float64(i%side)/9) * math.Cos(float64(i/side)/7) },
	} {
		heights := make([]float64, side*side)
		for i := range heights {
			heights[i] = heightOf(i)
		}
		space := lattice(side, heights)
		if got, withIntegers := steps(space), steps(lattice(side, make([]int64, side*side))); got > 5*withIntegers {
			t.Errorf("%s: %d steps, and %d with integers", name, got, withIntegers)
		}
		tree, _ := Run(context.Background(), space, 0)
		for _, end := range []int{1, side * side / 2, side*side - 1} {
			path, sum := tree.Path(end), 0.0
			for i := 1; i < len(path); i++ {
				sum += heights[path[i]] - heights[path[i-1]]
			}
			got, err := tree.To(end)
			st.Equal(t, name, []any{got, err, math.Abs(got-(heights[end]-heights[0])) < 1e-6}, []any{sum, nil, true})
		}
	}
}
