package dijkstra_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func magnitude(n int) int { return max(n, -n) }

func TestReopenedMirrorImage(t *testing.T) {
	type move struct{ to, cost int }
	moves := map[int][]move{0: {{2, 3}, {-1, 1}}, 1: {{2, 1}, {5, 0}}, 2: {{3, 1}}, 3: {{4, 10}}}
	s := dijkstra.NewKeyed(dijkstra.Func(func(n int, visit func(int, int)) {
		for _, m := range moves[magnitude(n)] {
			if n < 0 {
				m.to = -m.to
			}
			visit(m.to, m.cost)
		}
	}), magnitude)
	s.Estimate = func(n int) int { return map[int]int{1: 5}[magnitude(n)] }
	s.Start(0)
	s.To(background, 5)
	dist, _ := s.Dist(3)
	st.Equal(t, "path and cost", fmt.Sprint(s.Path(3), dist), "[0 2 3] 4")
	s.Run(background)
	dist, _ = s.Dist(3)
	st.Equal(t, "once the cheaper way has come there", fmt.Sprint(s.Path(3), dist), "[0 -1 -2 -3] 3")
}

func TestRoundedKeyLeavesPathsAsTheyWereMade(t *testing.T) {
	moves := map[int][][2]int{0: {{10, 5}, {20, 1}}, 20: {{11, 1}}, 10: {{30, 10}}}
	s := dijkstra.NewKeyed(dijkstra.Func(func(n int, visit func(int, int)) {
		for _, m := range moves[n] {
			visit(m[0], m[1])
		}
	}), func(n int) int { return n / 10 })
	s.Estimate = func(n int) int { return map[int]int{20: 6, 11: 5}[n] }
	s.Start(0)
	dist, err := s.To(background, 30)
	st.Equal(t, "paths", fmt.Sprint(s.Path(30), dist, err, s.Path(10)), "[0 10 30] 15 <nil> [0 20 11]")
}

// Martelli's graph reopens states so often that saved ways are swept. Here each state also has a train to a leaf,
// which an earlier arrival seldom catches sooner, so the leaves keep old ways alive.
func TestSweptHistoryKeepsEveryPath(t *testing.T) {
	const n = 9
	for period := 1; period < 200; period += 11 {
		moves := func(from st.State, at int, visit func(to st.State, step, total int)) {
			history := (7*from.Move() + at) % 101
			if from.Node() <= n {
				martelliMoves(n)(from.Node(), func(to, step int) { visit(st.WithMove(to, history), step, at+step) })
				visit(st.WithMove(from.Node()+n+1, history), 0, (at/period+1)*period)
			}
		}
		var s *dijkstra.Search[st.State, int]
		s = dijkstra.NewDense(dijkstra.FuncAt(func(from st.State, at int, visit func(st.State, int)) {
			checkPaths(t, period, s, n, moves)
			moves(from, at, func(to st.State, _, total int) { visit(to, total) })
		}), 2*n+2, st.State.Node)
		s.Estimate = func(s st.State) int { // some leaves are settled at once, and some wait to the end
			if s.Node() > n {
				return s.Node() % 2 << 20
			}
			return martelliEstimate(n, 0)(s.Node())
		}
		s.Start(n)
		st.Equal(t, "error, and many expansions", []any{s.Run(background), s.Stats().Expanded > 1<<(n-2)}, []any{nil, true})
		checkPaths(t, period, s, n, moves)
	}
}

// A priority that does not fit must leave in order of cost, and not of the last move.
func TestEstimateOfMaxIntKeepsPathsCheapest(t *testing.T) {
	s := dijkstra.New(edges[int]("SA3 AB3 BT3 SC4 CT4"))
	s.Estimate = func(string) int { return math.MaxInt }
	s.Start("S")
	dist, err := s.To(background, "T")
	st.Equal(t, "path", fmt.Sprint(s.Path("T"), dist, err), "[S C T] 8 <nil>")
}

// martelliMoves is Martelli's graph, on which A* expands about 2ⁿ states. The start is n, and the goal 0.
func martelliMoves(n int) func(int, func(int, int)) {
	return func(i int, visit func(int, int)) {
		for j := 1; j < i; j++ {
			visit(j, 1<<(i-2)+i-1<<(j-1)-j)
		}
		if i == 1 {
			visit(0, 1<<(n-1)+n-2)
		}
	}
}

// martelliEstimate goes with those moves. A lift raises the estimate of the start alone.
func martelliEstimate(n, lift int) func(int) int {
	return func(i int) int {
		switch {
		case i <= 1:
			return 0
		case i == n:
			return lift
		}
		return 1<<(i-1) + 2*i - 3
	}
}

func TestMemoryDoesNotFollowExpansions(t *testing.T) {
	const n = 20
	for _, lift := range []int{0, 1 << 30} {
		s := dijkstra.New(dijkstra.Func(martelliMoves(n)))
		s.Estimate = martelliEstimate(n, lift)
		s.Start(n)
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		_, err := s.To(background, 0)
		runtime.GC()
		runtime.ReadMemStats(&after)
		if live := int64(after.HeapAlloc - before.HeapAlloc); err != nil || s.Stats().Expanded < 1<<(n-2) || live > 2<<20 {
			t.Errorf("%d bytes for %d expansions, and error %v", live, s.Stats().Expanded, err)
		}
	}
}

// Keys here are all different, so the order of expansion must stay the same.
func TestSweepingChangesNothing(t *testing.T) {
	scaled := func(c uint32) int { return int(uint(c) << (bits.UintSize - 32) >> 1) } // to the range of an int
	expansions := func(seed uint64) (order []int) {
		r := rand.New(rand.NewPCG(seed, 2))
		const n = 40
		var costs [n][n]uint32
		var guess [n]uint32
		for i := range n {
			guess[i] = r.Uint32() >> r.IntN(3)
			if i%4 == 3 { // its priority overflows, at least until a cheaper way turns up
				guess[i] = math.MaxUint32 - r.Uint32N(uint32(i)*4_000_000)
			}
			for j := range n {
				costs[i][j] = uint32((i-j)*(i-j))*700_000 + r.Uint32N(500_000)
			}
		}
		s := dijkstra.NewInts(dijkstra.Func(func(i int, visit func(int, int)) {
			order = append(order, i)
			for j, c := range costs[i] {
				visit(j, scaled(c))
			}
		}), n)
		s.Estimate = func(i int) int { return scaled(guess[i]) }
		s.Start(0)
		st.Equal(t, "Run", s.Run(background), nil)
		return order
	}
	for seed := range uint64(100) {
		st.Set(t, dijkstra.MinSweep, 1<<30)
		want := expansions(seed)
		st.Set(t, dijkstra.MinSweep, 1)
		if got := expansions(seed); !slices.Equal(got, want) {
			t.Fatalf("seed %d: expanded %v, want %v", seed, got, want)
		}
	}
}
