package dijkstra_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func searchOn[C dijkstra.Cost](g st.Graph[C]) *dijkstra.Search[st.State, C] {
	return dijkstra.New(dijkstra.Func(g.Next(st.Hashed)))
}

// countTies returns the number of the cheapest of some routes, each of which is the costs of its moves.
func countTies[C dijkstra.Cost](routes ...[]C) int {
	const start, goal = 0, 1
	g := st.Graph[C]{Size: 2}
	for _, costs := range routes {
		from := start
		for _, cost := range costs[:len(costs)-1] {
			g.Edges = append(g.Edges, st.Edge[C]{From: from, To: g.Size, Cost: cost})
			from = g.Size
			g.Size++
		}
		g.Edges = append(g.Edges, st.Edge[C]{From: from, To: goal, Cost: costs[len(costs)-1]})
	}
	edgesFrom := make([][]st.Edge[C], g.Size)
	for _, e := range g.Edges {
		edgesFrom[e.From] = append(edgesFrom[e.From], e)
	}
	s := dijkstra.New(dijkstra.Func(func(from st.State, visit func(st.State, C)) {
		st.Graph[C]{Edges: edgesFrom[from]}.Next(st.Hashed)(from, visit)
	}))
	s.Start(start)
	paths, _ := s.AllShortest(background, st.Is(goal))
	count, _ := paths.CountMod(1000)
	return count
}

func TestWhichFloatsTie(t *testing.T) {
	for _, c := range []struct {
		a, b []float64
		want int
	}{
		{[]float64{0.1, 0.2}, []float64{0.3}, 2},
		{[]float64{0.1, 0.2, 0.7}, []float64{0.3, 0.7}, 2},
		{slices.Repeat([]float64{0.001}, 1000), []float64{1}, 2},
		{slices.Repeat([]float64{0.001}, 1000), []float64{1 + 1e-12}, 1},
		{[]float64{1e15, 1}, []float64{1e15}, 1},
		{[]float64{1, 1e-9}, []float64{1}, 1},
		{[]float64{1 + 1e-9}, []float64{1}, 1},
		{[]float64{1, 0x1p-52}, []float64{1}, 1},
		{[]float64{1.1}, []float64{1.1 + 8*0x1p-52}, 2}, // each is off by eight roundings, of half an epsilon each
		{[]float64{1.1}, []float64{1.1 + 10*0x1p-52}, 1},
	} {
		st.Equal(t, fmt.Sprint(c.a[:min(3, len(c.a))], c.b), []int{countTies(c.a, c.b), countTies(c.b, c.a)}, []int{c.want, c.want})
	}
}

// plane has eight moves from each cell of a square.
func plane[C dijkstra.Cost](side int, straight, diagonal C) dijkstra.Space[st.State, C] {
	return dijkstra.Func(func(from st.State, visit func(st.State, C)) {
		for k := range 9 {
			dx, dy := k%3-1, k/3-1
			if x, y := from.Node()%side+dx, from.Node()/side+dy; k != 4 && 0 <= min(x, y) && max(x, y) < side {
				visit(st.State(y*side+x), []C{straight, diagonal}[dx*dx*dy*dy])
			}
		}
	})
}

func allOctilePaths[C float32 | float64](t *testing.T) {
	for _, goal := range [][2]int{{9, 4}, {30, 17}, {59, 20}} {
		s := dijkstra.New(plane[C](60, 1, math.Sqrt2))
		s.Start(0)
		paths, _ := s.AllShortest(background, st.Is(goal[1]*60+goal[0]))
		st.Equal(t, fmt.Sprint(goal), fmt.Sprint(paths.Count()), fmt.Sprint(new(big.Int).Binomial(int64(goal[0]), int64(goal[1])), nil))
	}
}

func TestAllOctilePaths(t *testing.T) { allOctilePaths[float64](t) }

// againstDecimals lists all paths with exact sums of the decimals that were meant.
func againstDecimals[C float32 | float64](t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(400) {
		scale := []int64{10, 100, 3, 7000}[r.IntN(4)]
		meant := st.RandomGraph(r, 8, func(r *rand.Rand) int64 { return 1 + r.Int64N(6) })
		meant.Edges = append(meant.Edges, meant.Reverse().Edges[:len(meant.Edges)/2]...)
		g := st.Graph[C]{Size: meant.Size}
		for _, e := range meant.Edges {
			g.Edges = append(g.Edges, st.Edge[C]{From: e.From, To: e.To, Cost: C(e.Cost) / C(scale)})
		}
		goals := []int{r.IntN(g.Size), r.IntN(g.Size)}
		isGoal := func(s st.State) bool { return slices.Contains(goals, s.Node()) }

		totals := map[string][]*big.Rat{} // by path, for each choice among parallel moves
		var extend func(path []st.State, total *big.Rat)
		extend = func(path []st.State, total *big.Rat) {
			if isGoal(path[len(path)-1]) {
				totals[fmt.Sprint(path)] = append(totals[fmt.Sprint(path)], total)
				return
			}
			meant.Next(st.Hashed)(path[len(path)-1], func(to st.State, cost int64) {
				if !slices.Contains(path, to) {
					extend(append(path, to), new(big.Rat).Add(total, big.NewRat(cost, scale)))
				}
			})
		}
		s := searchOn(g)
		if r.IntN(2) == 0 { // it reopens states, whose descendants keep their ways
			s.Estimate = st.RandomEstimate(r, g, goals, false)
		}
		s.Start()
		for start := range min(2, g.Size) {
			cost := r.Int64N(9)
			s.AddStart(st.State(start), C(cost)/C(scale))
			extend([]st.State{st.State(start)}, big.NewRat(cost, scale))
		}
		var sorted []*big.Rat
		for _, some := range totals {
			sorted = append(sorted, some...)
		}
		slices.SortFunc(sorted, (*big.Rat).Cmp)

		listed := 0
		for path, cost := range s.SimplePaths(background, isGoal) {
			want, _ := sorted[listed].Float64()
			isInPlace := slices.ContainsFunc(totals[fmt.Sprint(path)], func(total *big.Rat) bool { return total.Cmp(sorted[listed]) == 0 })
			st.Equal(t, fmt.Sprint(path, cost, " on ", g), isInPlace && math.Abs(float64(cost)-want) <= 1e-6*want, true)
			listed++
		}
		st.Equal(t, "the number of simple paths", listed, len(sorted))
		if listed == 0 {
			continue
		}
		var got, want []string
		for path, some := range totals {
			for _, total := range some {
				if total.Cmp(sorted[0]) == 0 {
					want = append(want, path)
				}
			}
		}
		paths, _ := s.AllShortest(background, isGoal)
		for path := range paths.All() {
			got = append(got, fmt.Sprint(path))
		}
		st.Equal(t, fmt.Sprint("all shortest on ", g), slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	}
}

func TestAgainstDecimals(t *testing.T) { againstDecimals[float64](t) }

func TestComputedCostsTie(t *testing.T) {
	tenths := func(n int) float64 { return float64(n) * 0.1 }
	minutes := func(km int) float64 { return float64(km) / 10 / 7 * 60 }
	for _, cost := range []func(int) float64{tenths, minutes} {
		for a := 1; a < 60; a++ {
			for b := a; b < 60; b++ {
				st.Equal(t, fmt.Sprint(a, "+", b), countTies([]float64{cost(a), cost(b)}, []float64{cost(a + b)}), 2)
			}
		}
	}
}

// The plain sum of these tenths is over 1000 by 700 epsilons, which only their number explains.
func TestRoundingGrowsWithThePath(t *testing.T) {
	st.Equal(t, "ties", countTies(slices.Repeat([]float64{0.1}, 10_000), []float64{1000}), 2)
	st.Equal(t, "moves within the limit", movesWithin(line(0.1), 1000), 10_000)
}

func line[C dijkstra.Cost](step C) dijkstra.Space[st.State, C] {
	return dijkstra.Func(func(from st.State, visit func(st.State, C)) { visit(from+1, step) })
}

func movesWithin[C dijkstra.Cost](space dijkstra.Space[st.State, C], limit C) (moves int) {
	s := dijkstra.New(space)
	s.Start(0)
	for state := range s.Within(background, limit) {
		moves = int(state)
	}
	return moves
}

func TestWithinAllowsForRoundingAlone(t *testing.T) {
	timetable := dijkstra.FuncAt(func(from st.State, at float64, visit func(st.State, float64)) { visit(from+1, at+0.1) })
	for tenths := range 300 {
		limit := float64(tenths) / 10
		got := []int{movesWithin(line(0.1), limit), movesWithin(timetable, limit), movesWithin(line(0.1), limit+0.1-1e-11)}
		st.Equal(t, fmt.Sprint("within ", limit), got, []int{tenths, tenths, tenths})
	}
	wholeNumbers := dijkstra.Func(func(from st.State, visit func(st.State, float64)) { visit(from+1, []float64{1e15, 1}[min(from, 1)]) })
	st.Equal(t, "exact sums", movesWithin(wholeNumbers, 1e15), 1)
}

func withinAgainstDecimals[C float32 | float64](t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(400) {
		meant := st.RandomGraph(r, 30, func(r *rand.Rand) int { return r.IntN(8) })
		g := st.Graph[C]{Size: meant.Size}
		for _, e := range meant.Edges {
			g.Edges = append(g.Edges, st.Edge[C]{From: e.From, To: e.To, Cost: C(e.Cost) * 0.1})
		}
		limit := r.IntN(20)
		dists, _ := meant.Dists(map[int]int{0: 0})
		got, want := map[int]bool{}, map[int]bool{}
		for node, dist := range dists {
			if dist <= limit {
				want[node] = true
			}
		}
		s := searchOn(g)
		s.Start(0)
		for state := range s.Within(background, C(limit)/10) {
			got[state.Node()] = true
		}
		st.Equal(t, fmt.Sprint(limit, " tenths on ", g), got, want)
	}
}

func TestWithinAgainstDecimals(t *testing.T) { withinAgainstDecimals[float64](t) }

func bytesForAllShortest[C dijkstra.Cost](t *testing.T, unit C) uint64 {
	const size = 1500
	s := dijkstra.New(dijkstra.Func(func(from st.State, visit func(st.State, C)) {
		for to := range st.State(size) {
			visit(to, C(max((to-from)*(to-from), 1))*unit)
		}
	}))
	s.Start(0)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	paths, _ := s.AllShortest(background, st.Is(size-1))
	runtime.ReadMemStats(&after)
	st.Equal(t, "paths", fmt.Sprint(paths.Count()), "1 <nil>")
	return after.TotalAlloc - before.TotalAlloc
}

func TestAllShortestKeepsOnlyTightMovesOfFloats(t *testing.T) {
	if floats, ints := bytesForAllShortest(t, 0.1), bytesForAllShortest(t, 1); floats > 4*ints {
		t.Errorf("floats take %d bytes, and integers %d", floats, ints)
	}
}
