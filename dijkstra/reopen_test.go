package dijkstra_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"reflect"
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
	st.Equal(t, "path and cost", fmt.Sprint(s.Path(3), dist), "[0 -1 -2 -3] 3")
}

func TestPathsStayLegalUnderKeys(t *testing.T) {
	t.Run("sign", func(t *testing.T) {
		legalPaths(t, st.State.Node, func(from st.State, to, edge int) st.State { return st.WithMove(to, from.Move()^edge&1) })
	})
	t.Run("last move", func(t *testing.T) {
		legalPaths(t, st.State.Node, func(_ st.State, to, edge int) st.State { return st.WithMove(to, edge) })
	})
}

// legalPaths checks, before each call of Next and after each failure of it, that
// every path is one that Next gave and costs what Dist says.
func legalPaths[S any](t *testing.T, node func(S) int, move func(from S, to, edge int) S) {
	r := rand.New(rand.NewPCG(1, 2))
	errFlaky := errors.New("flaky")
	repairs := 0
	for round := range st.Rounds(400) {
		g := st.RandomGraph(r, 12, func(r *rand.Rand) int { return r.IntN(9) })
		g.Edges = append(g.Edges, g.Reverse().Edges...)
		next := func(from S, visit func(S, int)) {
			for i, e := range g.Edges {
				if e.From == node(from) {
					visit(move(from, e.To, i), e.Cost)
				}
			}
		}
		var s *dijkstra.Search[S, int]
		check := func() {
			for state, dist := range s.Settled() {
				path := s.Path(state)
				totals := []int{0} // one for each choice among parallel moves
				for i, to := range path[1:] {
					before := totals
					totals = nil
					next(path[i], func(given S, step int) {
						for _, total := range before {
							if reflect.DeepEqual(given, to) {
								totals = append(totals, total+step)
							}
						}
					})
				}
				if !slices.Contains(totals, dist) {
					t.Fatalf("the path %v can cost %v, not %d, on %v", path, totals, dist, g)
				}
			}
		}
		space := dijkstra.TryFunc(func(_ context.Context, from S, visit func(S, int)) error {
			if dijkstra.IsRepairDue(s) {
				repairs++
				check()
			}
			next(from, visit)
			return []error{nil, nil, errFlaky}[r.IntN(3)]
		})
		s = dijkstra.NewKeyed(space, node)
		if round%2 == 0 {
			s = dijkstra.NewDense(space, g.Size, node)
		}
		guess := r.Perm(30)
		s.Estimate = func(s S) int { return guess[node(s)] }
		var start S
		s.Start(start)
		for errors.Is(s.Run(background), errFlaky) {
			check()
		}
		check()
		want, _ := g.Dists(map[int]int{0: 0})
		for state, dist := range s.Settled() {
			st.Equal(t, "final cost", dist, want[node(state)])
		}
	}
	if repairs < st.Rounds(80) {
		t.Errorf("only %d repairs", repairs)
	}
}

// martelli returns A* on Martelli's graph, which makes it expand about 2ⁿ states.
// The start is n, and the goal 0. A lift raises the estimate of the start alone.
func martelli(n, lift int) *dijkstra.Search[int, int] {
	s := dijkstra.New(dijkstra.Func(func(i int, visit func(int, int)) {
		for j := 1; j < i; j++ {
			visit(j, 1<<(i-2)+i-1<<(j-1)-j)
		}
		if i == 1 {
			visit(0, 1<<(n-1)+n-2)
		}
	}))
	s.Estimate = func(i int) int {
		switch {
		case i <= 1:
			return 0
		case i == n:
			return lift
		}
		return 1<<(i-1) + 2*i - 3
	}
	s.Start(n)
	return s
}

func TestMemoryDoesNotFollowExpansions(t *testing.T) {
	const n = 20
	for _, lift := range []int{0, 1 << 30} {
		s := martelli(n, lift)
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
