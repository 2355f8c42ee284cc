package bellmanford_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/statespace/statespace/bellmanford"
	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestOtherTypesAgainstBruteForce(t *testing.T) {
	t.Run("narrow", func(t *testing.T) {
		againstBruteForce(t, math.MinInt8, math.MaxInt8, 0, func(r *rand.Rand) int8 { return int8(r.IntN(256) - r.IntN(2)*r.IntN(128)) })
	})
	t.Run("huge", func(t *testing.T) {
		againstBruteForce(t, math.MinInt64, math.MaxInt64, 0, func(r *rand.Rand) int64 { return r.Int64() - r.Int64N(1<<62) })
	})
	t.Run("unsigned", func(t *testing.T) {
		againstBruteForce(t, 0, math.MaxUint8, 0, func(r *rand.Rand) uint8 { return uint8(r.IntN(256)) })
	})
	t.Run("decimals in float32", func(t *testing.T) { againstDecimals[float32](t, 1e-4) })
	t.Run("huge float32", func(t *testing.T) {
		const most = math.MaxFloat32
		againstBruteForce(t, -most, most, most/1e5, func(r *rand.Rand) float32 { return (1.7*r.Float32() - 0.7) * most })
	})
}

// hasCycle reports whether a cycle of some costs is negative, behind a move and with one back.
func hasCycle[C float32 | float64](entry, back C, costs ...C) bool {
	edges := []st.Edge[C]{edge(0, 1, entry), edge(1, 0, back)}
	for i, cost := range costs {
		edges = append(edges, edge(1+i, 1+(i+1)%len(costs), cost))
	}
	tree, _ := run(edges...)
	_, err := tree.To(1)
	return err == bellmanford.ErrUnbounded && len(tree.Cycle()) == len(costs)+1
}

func TestACycleIsJudgedByItsOwnCosts(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, entry := range []float64{0, 1, -1, 2e8, -2e8, 1e17, -1e17, 1e37} {
		for _, back := range []float64{math.Inf(1), 2 * math.Abs(entry), -entry} {
			got := []bool{
				hasCycle(entry, back, 0.3, -0.1, -0.2), hasCycle(entry, back, 3.3, -1.1, -2.2), hasCycle(entry, back, 0.3, -0.300000001),
				hasCycle(float32(entry), float32(back), 0.3, -0.1, -0.2), hasCycle(float32(entry), float32(back), 1, -2), hasCycle(entry, back, -1e-30),
			}
			st.Equal(t, fmt.Sprint("behind ", entry, " and back by ", back), got, []bool{false, false, true, false, true, true})
			for range st.Rounds(10) {
				tenths, sum := []float64{}, r.IntN(3)-1
				left := sum
				for range 1 + r.IntN(6) {
					n := r.IntN(200) - 100
					tenths, left = append(tenths, float64(n)/10), left-n
				}
				tenths = append(tenths, float64(left)/10)
				st.Equal(t, fmt.Sprint(tenths, " behind ", entry, " and back by ", back), hasCycle(entry, back, tenths...), sum < 0)
			}
		}
	}
}

// This is the method of ExampleTree_Cycle.
func arbitrageOnRatesNearOne[C float32 | float64](t *testing.T) {
	for i := range 100 {
		rate := 1 + C(i+1)/10_000
		cycleWith := func(bonus C) []st.State {
			g := st.Graph[C]{Size: 2, Edges: []st.Edge[C]{
				{From: 0, To: 1, Cost: C(exchangeCost(float64(rate)))},
				{From: 1, To: 0, Cost: C(exchangeCost(float64(bonus / rate)))},
			}}
			tree, _ := bellmanford.Run(background, dijkstra.Func(g.Next(st.Hashed)), 0)
			return tree.Cycle()
		}
		st.Equal(t, fmt.Sprint("cycles at ", rate), []int{len(cycleWith(1)), len(cycleWith(1.00001))}, []int{0, 3})
	}
}

func TestArbitrageOnRatesNearOne(t *testing.T) {
	arbitrageOnRatesNearOne[float32](t)
	arbitrageOnRatesNearOne[float64](t)
}

func TestActions(t *testing.T) {
	st.Actions(t, func(g st.Graph[float64], goal int) map[string][]int {
		space := dijkstra.ActionFunc(st.Numbered[int](g))
		tree, _ := bellmanford.Run(context.Background(), space, 0)
		return map[string][]int{"Run": space.Actions(tree.Path(goal))}
	})

	const n = 2000
	line := dijkstra.ActionFunc(func(from int, visit func(int, float64, int)) { visit(min(from+1, n), 1, 0) })
	if allocs := testing.AllocsPerRun(1, func() { bellmanford.Run(context.Background(), line, 0) }); allocs > n/10 {
		t.Errorf("%v allocations for %d states", allocs, n)
	}
}
