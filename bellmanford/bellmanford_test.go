package bellmanford_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/bellmanford"
	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

var background = context.Background()

func spaceOf[C dijkstra.Cost](edges []st.Edge[C], calls map[int]int) dijkstra.Space[int, C] {
	return dijkstra.Func(func(node int, visit func(int, C)) {
		calls[node]++
		for _, e := range edges {
			if e.From == node {
				visit(e.To, e.Cost)
			}
		}
	})
}

func exact[C dijkstra.Cost](c C) *big.Rat {
	if C(1)/2 != 0 {
		return new(big.Rat).SetFloat64(float64(c))
	}
	r, _ := new(big.Rat).SetString(fmt.Sprint(c))
	return r
}

// bruteForce relaxes all edges in rounds, with exact sums. Whatever changes after n
// rounds is unbounded, and so is all that it leads to.
func bruteForce[C dijkstra.Cost](g st.Graph[C], starts []int) (dist map[int]*big.Rat, unbounded map[int]bool) {
	dist, unbounded = map[int]*big.Rat{}, map[int]bool{}
	for _, node := range starts {
		dist[node] = new(big.Rat)
	}
	for round := range 2*g.Size + 1 {
		for _, e := range g.Edges {
			if dist[e.From] == nil {
				continue
			}
			total := new(big.Rat).Add(dist[e.From], exact(e.Cost))
			isBetter := dist[e.To] == nil || total.Cmp(dist[e.To]) < 0
			if isBetter {
				dist[e.To] = total
			}
			unbounded[e.To] = unbounded[e.To] || unbounded[e.From] || isBetter && round >= g.Size
		}
	}
	return dist, unbounded
}

// walkCost returns the exact cost of the cheapest moves along some nodes, or nil.
func walkCost[C dijkstra.Cost](g st.Graph[C], nodes []int) *big.Rat {
	total := new(big.Rat)
	for i := 1; i < len(nodes); i++ {
		var steps []C
		for _, e := range g.Edges {
			if e.From == nodes[i-1] && e.To == nodes[i] {
				steps = append(steps, e.Cost)
			}
		}
		if steps == nil {
			return nil
		}
		total.Add(total, exact(slices.Min(steps)))
	}
	return total
}

// againstBruteForce lets a cost be off by a tolerance, and wants ErrOverflow outside a range.
func againstBruteForce[C dijkstra.Cost](t *testing.T, least, most C, tolerance float64, costs func(*rand.Rand) C) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range st.Rounds(100) {
		if round == st.Rounds(50) {
			st.Shrink(t)
		}
		g := st.RandomGraph(r, 12, costs)
		starts := []int{r.IntN(g.Size), r.IntN(g.Size), r.IntN(g.Size)}[:r.IntN(4)]
		check := func(what string, ok bool) {
			if !ok {
				t.Fatalf("%s is wrong on %v from %v", what, g, starts)
			}
		}
		isNear := func(a, b *big.Rat) bool {
			gap, _ := new(big.Rat).Sub(a, b).Float64()
			return math.Abs(gap) <= tolerance
		}
		calls := map[int]int{}
		tree, runErr := bellmanford.Run(background, spaceOf(g.Edges, calls), starts...)
		dist, unbounded := bruteForce(g, starts)
		var wantRunErr error
		hasCycle, bounded := false, map[int]C{}
		for node := range g.Size {
			var want error
			switch {
			case dist[node] == nil:
				want = bellmanford.ErrNoPath
			case unbounded[node]:
				want, hasCycle = bellmanford.ErrUnbounded, true
			case dist[node].Cmp(exact(least)) < 0 || dist[node].Cmp(exact(most)) > 0:
				want, wantRunErr = bellmanford.ErrOverflow, bellmanford.ErrOverflow
			}
			got, err := tree.To(node)
			path := tree.Path(node)
			check(fmt.Sprint("the error for ", node), err == want && (path == nil) == (err != nil))
			check("the number of calls", (calls[node] == 1) == (dist[node] != nil))
			if err == nil {
				bounded[node] = got
				check("To", isNear(exact(got), dist[node]))
				check("Path", slices.Contains(starts, path[0]) && path[len(path)-1] == node && isNear(walkCost(g, path), dist[node]))
			}
		}
		check("the error of Run", runErr == wantRunErr)
		check("All", maps.Equal(maps.Collect(tree.All()), bounded))
		cycle := tree.Cycle()
		check("Cycle", (cycle != nil) == hasCycle)
		check("the cycle", cycle == nil || cycle[0] == cycle[len(cycle)-1] && walkCost(g, cycle).Sign() < 0)
	}
}

func TestAgainstBruteForce(t *testing.T) {
	t.Run("small", func(t *testing.T) {
		againstBruteForce(t, -1000, 1000, 0, func(r *rand.Rand) int { return r.IntN(9) - 2 })
	})
	t.Run("huge floats", func(t *testing.T) {
		const most = math.MaxFloat64
		againstBruteForce(t, -most, most, most/1e12, func(r *rand.Rand) float64 { return (1.7*r.Float64() - 0.7) * most })
	})
	t.Run("floats", func(t *testing.T) {
		againstBruteForce(t, -1e9, 1e9, 1e-9, func(r *rand.Rand) float64 { return r.Float64() - 0.25 })
	})
}

func run[C dijkstra.Cost](edges ...st.Edge[C]) (*bellmanford.Tree[int, C], error) {
	return bellmanford.Run(background, spaceOf(edges, map[int]int{}), 0)
}

func edge[C dijkstra.Cost](from, to int, cost C) st.Edge[C] {
	return st.Edge[C]{From: from, To: to, Cost: cost}
}

func TestFloats(t *testing.T) {
	for _, bad := range []float64{math.NaN(), math.Inf(-1)} {
		tree, err := run(edge(0, 1, bad))
		st.Equal(t, "invalid", []any{tree == nil, errors.Is(err, bellmanford.ErrInvalidCost)}, []any{true, true})
	}
	tree, _ := run(edge(0, 1, math.Inf(1)))
	st.Equal(t, "no move", fmt.Sprint(tree.To(1)), "0 statespace: no path")
	_, err := run(edge(0, 1, -1e308), edge(1, 2, -1e308))
	st.Equal(t, "overflow", err, bellmanford.ErrOverflow)

	tree, err = run(edge(0, 1, 1e308), edge(1, 2, 1e308), edge(2, 3, -1.5e308), edge(0, 3, 1e308))
	cost, _ := tree.To(3)
	st.Equal(t, "beyond the floats and back", fmt.Sprintf("%.9g %v %v", cost, tree.Path(3), err), "5e+307 [0 1 2 3] "+bellmanford.ErrOverflow.Error())

	// Going there and back costs nothing, but the sums round down for some starts.
	for base := 1.0; base < 3000; base *= 1.1 {
		tree, _ = run(edge(0, 1, base), edge(1, 2, 0.7*base+0.1), edge(2, 1, -(0.7*base+0.1)))
		st.Equal(t, "a cycle of no cost", tree.Cycle(), nil)
	}

	// Plain sums lose the 1 beside 1e30, and would make these cycles negative.
	tree, _ = run(edge(0, 1, 1.0), edge(1, 2, 1e30), edge(2, 3, -1e30), edge(3, 0, -1.0))
	st.Equal(t, "a small step before a large one", tree.Cycle(), nil)
	tree, _ = run(edge(0, 1, 1e30), edge(1, 2, 1.0), edge(2, 3, -1e30), edge(3, 0, -1.0))
	st.Equal(t, "a small step after a large one", tree.Cycle(), nil)
	whole, _ := run(edge(0, 1, math.MaxInt/8), edge(1, 0, -math.MaxInt/8-1))
	st.Equal(t, "integers are never rounded", whole.Cycle(), []int{0, 1, 0})

	// The better way to 1 is lost in rounding at 2, whose moves must still be relaxed.
	tree, _ = run(edge(0, 4, 0.0), edge(0, 1, 2.0), edge(4, 1, 1.0), edge(1, 2, 1e30), edge(2, 3, 0.0), edge(3, 0, 0.0))
	st.Equal(t, "absorbed", fmt.Sprint(tree.Path(3)), "[0 4 1 2 3]")
	tree, _ = run(edge(0, 1, 2.0), edge(0, 4, 0.0), edge(4, 1, 1.0), edge(1, 2, 1e30), edge(2, 3, 0.0), edge(3, 0, 0.0))
	st.Equal(t, "absorbed", fmt.Sprint(tree.Path(3)), "[0 4 1 2 3]")
}

func TestTheShareByWhichACycleIsNegative(t *testing.T) {
	for gain, isNegative := range map[float64]bool{1.9e-10: false, 2.1e-10: true} {
		tree, _ := run(edge(0, 1, 1.0), edge(1, 0, -1-gain))
		st.Equal(t, fmt.Sprint("a gain of ", gain), tree.Cycle() != nil, isNegative)
	}
}

func TestCostsThatCancelBearNoFee(t *testing.T) {
	ways := []st.Edge[float64]{edge(0, 2, 1.0), edge(0, 1, 1e12), edge(1, 2, -1e12)}
	for name, more := range map[string][]st.Edge[float64]{
		"no cycle":           nil,
		"a cycle":            {edge(2, 0, 0.0)},
		"a rounded cycle":    {edge(2, 0, 0.0), edge(2, 3, 0.3), edge(3, 4, -0.1), edge(4, 2, -0.2)},
		"a negative one too": {edge(2, 0, 0.0), edge(2, 3, 0.0), edge(3, 3, -1.0)},
	} {
		tree, _ := run(append(more, ways...)...)
		st.Equal(t, name, fmt.Sprint(tree.To(2)), "0 <nil>")
	}
}

// againstDecimals compares with exact sums of the hundredths that were meant. Most cycles cost nothing.
func againstDecimals[C float32 | float64](t *testing.T, tolerance float64) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(150) {
		meant := st.RandomGraph(r, 10, func(r *rand.Rand) int { return []int{0, 0, 0, 0, 0, 1, 30, -1}[r.IntN(8)] })
		heights := r.Perm(500)
		var edges []st.Edge[C]
		for i, e := range meant.Edges {
			meant.Edges[i].Cost += heights[e.To] - heights[e.From]
			edges = append(edges, edge(e.From, e.To, C(meant.Edges[i].Cost)/100))
		}
		tree, _ := run(edges...)
		dist, unbounded := bruteForce(meant, []int{0})
		for node, hundredths := range dist {
			want, _ := hundredths.Float64()
			got, err := tree.To(node)
			if unbounded[node] != (err == bellmanford.ErrUnbounded) || err == nil && (math.Abs(float64(got)-want/100) > tolerance || walkCost(meant, tree.Path(node)).Cmp(hundredths) != 0) {
				t.Fatalf("to %d: %v, %v on %v", node, got, err, edges)
			}
		}
	}
}

func TestAgainstDecimals(t *testing.T) { againstDecimals[float64](t, 1e-13) }

func TestStops(t *testing.T) {
	errDown := errors.New("down")
	for stopAt := range 5 {
		ctx, cancel := context.WithCancelCause(background)
		tree, err := bellmanford.Run(ctx, dijkstra.Func(func(n int, visit func(int, int)) {
			if n == stopAt {
				cancel(bellmanford.ErrUnbounded) // another search's
			} else {
				visit((n+1)%5, -1)
			}
		}), 0)
		st.Equal(t, "cancelled", []any{tree == nil, err}, []any{true, context.Canceled})
		_, err = bellmanford.Run(background, dijkstra.TryFunc(func(_ context.Context, n int, visit func(int, int)) error {
			visit(n+1, -1)
			return map[int]error{stopAt: errDown}[n]
		}), 0)
		st.Equal(t, "failed", errors.Is(err, errDown), true)
	}
	st.Panics(t, "cannot search a FuncAt", func() {
		bellmanford.Run(background, dijkstra.FuncAt(func(int, int, func(int, int)) {}), 0)
	})
}

func TestRatesFarFromOneNeedNoFee(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(300) {
		prices := []float64{9, 10}
		for range r.IntN(8) {
			prices = append(prices, math.Exp(r.NormFloat64()*5))
		}
		bargain := [2]int{r.IntN(len(prices) - 1), len(prices) - 1}
		cycleWith := func(bonus float64) []int {
			tree, err := bellmanford.Run(background, dijkstra.Func(func(from int, visit func(int, float64)) {
				for to := range prices {
					rate := prices[from] / prices[to]
					if bargain == [2]int{from, to} {
						rate *= bonus
					}
					visit(to, -math.Log(rate))
				}
			}), 0)
			st.Equal(t, "Run", err, nil)
			return tree.Cycle()
		}
		st.Equal(t, fmt.Sprint("a cycle among the fair prices ", prices), cycleWith(1), nil)
		cycle := cycleWith(1.000001)
		i := slices.Index(cycle, bargain[0])
		st.Equal(t, fmt.Sprint(cycle, " takes the bargain ", bargain), i >= 0 && cycle[i+1] == bargain[1], true)
	}
}
