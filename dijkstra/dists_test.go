package dijkstra_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func distsAgainstABruteForce[C int8 | int | float64](t *testing.T, costs func(*rand.Rand) C) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(250) {
		size := 1 + r.IntN(30)
		g, starts := st.RandomGraph(r, size, costs), []int{r.IntN(size), r.IntN(size)}
		want, overflows := g.Dists(map[int]C{starts[0]: 0, starts[1]: 0})
		var order []C
		dists, err := dijkstra.Dists(func(from int, visit func(int, C)) {
			order = append(order, want[from])
			g.Next(st.Ints)(st.State(from), func(to st.State, cost C) { visit(to.Node(), cost) })
		}, size, starts...)
		tree, treeErr := dijkstra.NewTree(func(from int, visit func(int, C)) {
			g.Next(st.Ints)(st.State(from), func(to st.State, cost C) { visit(to.Node(), cost) })
		}, size, starts...)
		st.Equal(t, "the error of NewTree", treeErr, err)
		if overflows {
			st.Equal(t, "overflow", []any{dists, tree, err}, []any{[]C(nil), dijkstra.Tree[C]{}, dijkstra.ErrOverflow})
			continue
		}
		st.CheckTree(t, g, starts, tree.Dists, tree.Parents, tree.Path)
		got := map[int]C{}
		for state, dist := range dists {
			if dist != -1 {
				got[state] = dist
			}
		}
		st.Equal(t, "Dists", []any{got, err, len(order), slices.IsSorted(order)}, []any{want, nil, len(want), true})
	}
}

func TestDistsAgainstABruteForce(t *testing.T) {
	distsAgainstABruteForce(t, func(r *rand.Rand) int { return r.IntN(2) << r.IntN(30) })
	distsAgainstABruteForce(t, func(r *rand.Rand) int8 { return int8(r.IntN(70)) })
	distsAgainstABruteForce(t, func(r *rand.Rand) float64 { return []float64{0, r.Float64(), 1e308, math.Inf(1)}[r.IntN(4)] })
}

func TestDistsRefusesBadMoves(t *testing.T) {
	costing := func(cost float64) func(int, func(int, float64)) {
		return func(from int, visit func(int, float64)) { visit(from+1, cost) }
	}
	for _, cost := range []float64{-1, math.NaN()} {
		st.Equal(t, "Dists", fmt.Sprint(dijkstra.Dists(costing(cost), 3, 0)), fmt.Sprint("[] statespace: invalid cost ", cost, " from 0 to 1"))
		tree, _ := dijkstra.NewTree(costing(cost), 3, 0)
		st.Equal(t, "NewTree", tree, dijkstra.Tree[float64]{})
	}
	twoBadMoves := func(_ int, visit func(int, float64)) {
		visit(1, -1)
		visit(2, -2)
	}
	st.Equal(t, "the first is named", fmt.Sprint(dijkstra.Dists(twoBadMoves, 3, 0)), "[] statespace: invalid cost -1 from 0 to 1")
	st.Panics(t, "state 3 is out of range [0, 3)", func() { dijkstra.Dists(costing(1), 3, 0) })
	st.Panics(t, "size -1 is out of range", func() { dijkstra.Dists(costing(1), -1) })
}

// Each state offers all later ones a cheaper way than the last did.
func TestMemoryFollowsTheStates(t *testing.T) {
	const n = 1500
	var most uint64
	var stats runtime.MemStats
	next := func(from int, visit func(int, int)) {
		for to := range n {
			visit(to, (to-from)*(to-from))
		}
		if from == n/2 {
			runtime.GC()
			runtime.ReadMemStats(&stats)
			most = stats.HeapAlloc
		}
	}
	search := func(estimate func(int) int) int {
		s := dijkstra.New(dijkstra.Func(next))
		s.Estimate = estimate
		s.Start(0)
		cost, _ := s.To(background, n-1)
		return cost
	}
	for name, solve := range map[string]func() int{
		"Dijkstra": func() int { return search(nil) },
		"A*":       func() int { return search(func(v int) int { return (n - 1 - v) / 2 }) },
		"Dists": func() int {
			dists, _ := dijkstra.Dists(next, n, 0)
			return dists[n-1]
		},
	} {
		runtime.GC()
		runtime.ReadMemStats(&stats)
		before := stats.HeapAlloc
		st.Equal(t, name, solve(), n-1)
		if most > before+2<<20 {
			t.Errorf("%s holds %d bytes for %d states", name, most-before, n)
		}
	}
}

// Depth-first order among the moves of no cost would first reach most cells from the right.
func TestDistsOnAnOpenGridQueuesLittle(t *testing.T) {
	const n = 500
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := dijkstra.Dists(func(cell int, visit func(int, int)) {
		for i, to := range [...]int{cell - 1, cell + 1, cell - n, cell + n} {
			if to >= 0 && to < n*n && (to/n == cell/n || to%n == cell%n) {
				visit(to, max(1-i, 0))
			}
		}
	}, n*n, 0)
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; err != nil || bytes > 10*n*n {
		t.Errorf("%d bytes, and the error is %v", bytes, err)
	}
}
