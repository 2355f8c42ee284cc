package dijkstra_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func (e edges[C]) reverse() (r edges[C]) {
	for _, word := range strings.Fields(string(e)) {
		r += edges[C](word[1:2] + word[:1] + word[2:] + " ")
	}
	return r
}

func TestAllShortest(t *testing.T) {
	for space, want := range map[edges[int]]string{
		"SA2 AB0 BA0 AT3":                 "5 [[S A T]] [S A B T] <nil> " + dijkstra.ErrZeroCycle.Error(),
		"SA2 SB2 AT0 BT0":                 "2 [[S A T] [S B T]] [S A B T] 2 <nil>",
		"SA1 SB1 AM1 BM1 MC1 MD1 CT1 DT1": "4 [[S A M C T] [S A M D T] [S B M C T] [S B M D T]] [S A B M C D T] 4 <nil>",
		"ST1 ST1 ST2 SA0 AA0":             "1 [[S T] [S T]] [S T] 2 <nil>",
	} {
		s := fromS(space, nil)
		paths, err := s.AllShortest(background, isT)
		st.Equal(t, "error", err, nil)
		s.Start("T") // the paths outlive the tree
		count, err := paths.Count()
		st.Equal(t, string(space), fmt.Sprintln(paths.Dist(), slices.Collect(paths.All()), paths.States(), count, err), want+"\n")
	}
}

func TestCountsOnLongChains(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	for _, c := range []struct{ n, ways int }{{100_000, 1}, {200, 3}} {
		s := dijkstra.New(dijkstra.Func(func(n int, visit func(int, int)) {
			for range c.ways {
				visit(n+1, 2)
			}
		}))
		s.Start(1)
		paths, err := s.AllShortest(background, func(n int) bool { return n == c.n })
		st.Equal(t, "error", err, nil)
		want := new(big.Int).Exp(big.NewInt(int64(c.ways)), big.NewInt(int64(c.n-1)), nil)
		st.Equal(t, "Count", fmt.Sprint(paths.Count()), fmt.Sprint(want, nil))
		for _, mod := range []int{1, 1e9 + 7, math.MaxInt} {
			st.Equal(t, "CountMod", fmt.Sprint(paths.CountMod(mod)), fmt.Sprint(new(big.Int).Mod(want, big.NewInt(int64(mod))), nil))
		}
		st.Panics(t, "positive modulus", func() { paths.CountMod(0) })
		for path := range paths.All() {
			st.Equal(t, "length", len(path), c.n)
			break
		}
	}
}

// A free clique of 40 states hangs off the only path. Plain backtracking would
// try 40! ways through it.
func TestListingIsNotTrappedByZeroCycles(t *testing.T) {
	s := dijkstra.New(dijkstra.Func(func(n int, visit func(int, int)) {
		for to := 0; n >= 0 && to <= 40; to++ {
			visit(to, 0)
		}
		if n == 0 {
			visit(-1, 1)
		}
	}))
	s.Start(0)
	paths, err := s.AllShortest(background, func(n int) bool { return n < 0 })
	st.Equal(t, "paths", []any{err, slices.Collect(paths.All())}, []any{nil, [][]int{{0, -1}}})
}

func TestAllShortestIgnoresHopelessStates(t *testing.T) {
	s := dijkstra.New(dijkstra.Func(func(state string, visit func(string, float64)) {
		if state == "S" {
			visit("T", 1)
		}
		if state != "T" {
			visit(state+"+", 0)
		}
	}))
	s.MaxStates = 1000
	s.Estimate = func(state string) float64 { return map[bool]float64{true: math.Inf(1)}[len(state) > 1] }
	s.Start("S")
	paths, err := s.AllShortest(background, isT)
	st.Equal(t, "error", err, nil)
	st.Equal(t, "states", paths.States(), []string{"S", "T"})
}

func cheapest[S any](s *dijkstra.Search[S, int], goal func(S) bool, k int) string {
	var costs []int
	for _, cost := range s.SimplePaths(background, goal) {
		if costs = append(costs, cost); len(costs) == k {
			break
		}
	}
	return fmt.Sprint(costs, s.Err())
}

func TestSimplePaths(t *testing.T) {
	st.Equal(t, "nine", cheapest(fromS[int]("SA1 SB2 AB2 AT4 BT4", nil), isT, 9), "[5 6 7] <nil>")
	st.Equal(t, "three", cheapest(fromS[int]("SA1 AT1", nil), isT, 3), "[2] <nil>")
	st.Equal(t, "invalid", cheapest(fromS[int]("ST1 SA2 AT-1", nil), isT, 3), "[1] statespace: invalid cost -1 from A to T")

	// From 0, one branch never ends and holds no goal. The second path is elsewhere.
	s := dijkstra.New(dijkstra.Func(func(n int, visit func(int, int)) {
		switch {
		case n == -1:
			visit(-2, 1)
			visit(-2, 500)
		case n == 0:
			visit(-1, 1)
			fallthrough
		default:
			visit(n+1, 1)
		}
	}))
	s.MaxStates = 10_000
	s.Start(0)
	st.Equal(t, "endless", cheapest(s, func(n int) bool { return n == -2 }, 3), "[2 501] statespace: limit reached")
}

func TestBidirectional(t *testing.T) {
	run := func(space, reverse edges[int]) string {
		backward := dijkstra.New(reverse)
		backward.Start("T")
		return fmt.Sprint(dijkstra.Bidirectional(background, fromS(space, nil), backward))
	}
	space := edges[int]("SA3 AT3 ST5")
	st.Equal(t, "the first meeting is not the answer", run(space, space.reverse()), "[S T] 5 <nil>")
	st.Panics(t, "not the reverse", func() { run("SA1 SB9 SC9", "TB1 BA1 AS1") })
	st.Panics(t, "neither with an Estimate", func() {
		dijkstra.Bidirectional(background, fromS(space, map[string]int{}), fromS(space, nil))
	})

	st.Panics(t, "neither with an Estimate", func() {
		dijkstra.Bidirectional(background, fromS(space, nil), fromS(space, map[string]int{}))
	})

	// One side is endless and wide, and the other is exhausted.
	wide, dry := dijkstra.New(numbers), dijkstra.New(dijkstra.Func(func(int, func(int, int)) {}))
	wide.MaxStates = 100
	wide.Start(1)
	dry.Start(-1)
	for _, sides := range [][2]*dijkstra.Search[int, int]{{wide, dry}, {dry, wide}} {
		_, _, err := dijkstra.Bidirectional(background, sides[0], sides[1])
		st.Equal(t, "an exhausted side", err, dijkstra.ErrNoPath)
	}
}

func TestSimplePathsKeepsThePayloadOfTheCheaperStart(t *testing.T) {
	s := dijkstra.NewKeyed(edges[int](""), strings.ToUpper)
	s.Start()
	s.AddStart("T", 5)
	s.AddStart("t", 3)
	s.AddStart("T", 3)
	var got []string
	for path, cost := range s.SimplePaths(background, func(string) bool { return true }) {
		got = append(got, fmt.Sprint(path, cost))
	}
	st.Equal(t, "paths", got, []string{"[t] 3"})
}

func TestIDAStar(t *testing.T) {
	st.Equal(t, "inconsistent", fmt.Sprint(fromS("SA5 SB1 BA1 AT5", map[string]int{"B": 6}).IDAStar(background, isT)), "[S B A T] 7 <nil>")
	st.Equal(t, "zero cycle", fmt.Sprint(fromS[int]("SA0 AB0 BC0 CS0 CA1 BB0", nil).IDAStar(background, isT)), "[] 0 statespace: no path")
	for _, s := range []*dijkstra.Search[string, float64]{
		fromS[float64]("SA1 AT-1", nil), fromS("SA1 AT1", map[string]float64{"A": math.NaN()}),
	} {
		_, _, err := s.IDAStar(background, isT)
		st.Equal(t, "invalid", errors.Is(err, dijkstra.ErrInvalidCost), true)
	}

	const depth = 14
	s := dijkstra.New(dijkstra.Func(func(n int, visit func(int, int)) {
		visit(2*n, 1)
		visit(2*n+1, 1)
	}))
	s.Start(1)
	last := func(n int) bool { return n == 1<<depth-1 }
	s.MaxStates = depth - 1
	_, _, err := s.IDAStar(background, last)
	st.Equal(t, "a path too long", err, dijkstra.ErrLimit)
	s.MaxStates = depth
	if allocs := testing.AllocsPerRun(1, func() { _, _, err = s.IDAStar(background, last) }); allocs > 50 || err != nil {
		t.Errorf("%v allocations for %d states, and error %v", allocs, 1<<depth, err)
	}

	ctx, cancel := context.WithCancel(background)
	s.MaxStates, s.Progress = 0, func(dijkstra.Stats) { cancel() }
	_, _, err = s.IDAStar(ctx, func(int) bool { return false })
	st.Equal(t, "cancelled", err, context.Canceled)
}

func TestIDAStarDoesNotRecurse(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const n = 100_000
	s := dijkstra.New(dijkstra.Func(func(i int, visit func(int, int)) { visit(i+1, 1) }))
	s.Estimate = func(i int) int { return n - i }
	s.Start(0)
	path, cost, err := s.IDAStar(background, func(i int) bool { return i == n })
	st.Equal(t, "chain", []any{len(path), cost, err}, []any{n + 1, n, nil})
}

// The spare moves steer both sides to M, on a cycle of zero cost through W.
func TestBidirectionalLeavesOutAZeroCycle(t *testing.T) {
	space := edges[int]("SW1 WM0 MW0 WX1 AX1 BX1 XT1 Wa9 Wb9 Wc9 eW9 fW9 gW9 hW9 iW9")
	backward := dijkstra.New(space.reverse())
	backward.Start("T")
	st.Equal(t, "path", fmt.Sprint(dijkstra.Bidirectional(background, fromS(space, nil), backward)), "[S W X T] 3 <nil>")
}

func TestSimplePathsCallNextOnceForAState(t *testing.T) {
	const n = 20
	space := dijkstra.TryFunc(func(_ context.Context, p image.Point, visit func(image.Point, int)) error {
		weightedGrid(n).Next(p, visit)
		return nil
	})
	for _, s := range []*dijkstra.Search[image.Point, int]{
		dijkstra.New(space),
		dijkstra.NewDense(space, n*n, func(p image.Point) int { return p.X*n + p.Y }),
	} {
		s.Start(image.Point{})
		count := 0
		for range s.SimplePaths(background, func(p image.Point) bool { return p == image.Pt(n-1, n-1) }) {
			if count++; count == 1000 {
				break
			}
		}
		st.Equal(t, "paths, and calls of Next", []any{count, s.Stats().Expanded}, []any{1000, int64(n*n - 1)})
	}
}

// The moves of no cost lead on for ever, whichever of them is taken last.
func TestSimplePathsAreNotLostOnAPlateau(t *testing.T) {
	s := dijkstra.New(dijkstra.Func(func(n int, visit func(int, int)) {
		visit(2*n, 0)
		visit(2*n+1, 0)
	}))
	s.MaxStates = 100
	s.Start(1)
	st.Equal(t, "costs", cheapest(s, func(n int) bool { return n == 10 }, 1), "[0] <nil>")
}

// A graph and its mirror image share their keys. Any move may cross to the other side.
func TestAllKeepsToMovesThatExist(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(600) {
		g := st.RandomGraph(r, 8, func(r *rand.Rand) int { return 1 + r.IntN(2) })
		for _, e := range g.Edges { // parallel moves, of which only the cheapest may be taken
			g.Edges = append(g.Edges, st.Edge[int]{From: e.From, To: e.To, Cost: 1 + r.IntN(2)})
		}
		crosses := r.Perm(len(g.Edges))
		space := dijkstra.Func(func(from st.State, visit func(st.State, int)) {
			for k := range g.Edges {
				if from.Move() == 1 { // the mirror image lists its moves the other way round
					k = len(g.Edges) - 1 - k
				}
				if e := g.Edges[k]; e.From == from.Node() {
					visit(st.WithMove(e.To, from.Move()^crosses[k]%2), e.Cost)
				}
			}
		})
		goal := r.IntN(g.Size)
		list := func(s *dijkstra.Search[st.State, int]) (lines []string) {
			s.Start(0)
			if paths, err := s.AllShortest(background, st.Is(goal)); err == nil {
				for path := range paths.All() {
					lines = append(lines, fmt.Sprint(path))
				}
			}
			slices.Sort(lines)
			return lines
		}
		st.Equal(t, fmt.Sprint(g), list(dijkstra.NewDense(space, g.Size, st.State.Node)), list(dijkstra.New(space)))
	}
}

func TestAllCallsNextOnlyForOtherValues(t *testing.T) {
	pathsOn := func(payload func(from st.State, bit int) int) *dijkstra.Paths[st.State, int] {
		var failure error
		s := dijkstra.NewDense(dijkstra.TryFunc(func(_ context.Context, from st.State, visit func(st.State, int)) error {
			for bit := range 2 {
				visit(st.WithMove(from.Node()+1, payload(from, bit)), 1)
			}
			return failure
		}), 20, st.State.Node)
		s.Start(0)
		paths, _ := s.AllShortest(background, st.Is(10))
		failure = errors.New("the database is closed")
		return paths
	}
	equal := pathsOn(func(from st.State, _ int) int { return from.Node() })
	st.Equal(t, "paths", len(slices.Collect(equal.All())), 1<<10)
	lastMove := pathsOn(func(_ st.State, bit int) int { return bit })
	st.Panics(t, "the database is closed", func() { _ = slices.Collect(lastMove.All()) })
}

func TestAllShortestMakesNoMoveAgain(t *testing.T) {
	const side = 30
	s := dijkstra.NewKeyed(dijkstra.Func(func(from st.State, visit func(st.State, int)) {
		plane(side, 1, 9).Next(from, func(to st.State, cost int) {
			visit(st.WithMove(to.Node(), (from.Move()+to.Node()*to.Node())%1000), cost)
		})
	}), st.Spec[int]{}.LongNode)
	s.Start(0)
	paths, _ := s.AllShortest(background, st.Is(side*side-1))
	st.Equal(t, "Count", fmt.Sprint(paths.Count()), fmt.Sprint(new(big.Int).Binomial(2*side-2, side-1), nil))
	st.Equal(t, "calls of Next", s.Stats().Expanded, 2*side*side)
}

// The key rounds 11 to 10, from which alone a move leads on.
func TestListedPathsCanBeWalkedUnderARoundedKey(t *testing.T) {
	newSearch := func(levels int) *dijkstra.Search[int, int] {
		s := dijkstra.NewKeyed(dijkstra.Func(func(n int, visit func(int, int)) {
			if n%10 == 0 && n < 10*levels {
				visit(n+10, 1)
				visit(n+11, 1)
			}
		}), func(n int) int { return n / 10 })
		s.Start(0)
		return s
	}
	for _, levels := range []int{2, 40} {
		s, isEnd := newSearch(levels), func(n int) bool { return n/10 == levels }
		paths, _ := s.AllShortest(background, isEnd)
		all := slices.Collect(paths.All())
		st.Equal(t, "the ends of All", []any{len(all), all[1][levels-1:]}, []any{2, []int{10*levels - 10, 10*levels + 1}})
		for path := range s.SimplePaths(background, isEnd) {
			st.Equal(t, "a simple path is one of those", slices.Equal(path, all[0]) || slices.Equal(path, all[1]), true)
		}
		st.Equal(t, "SimplePaths gives up", strings.Contains(fmt.Sprint(s.Err()), "one key to have the same moves"), levels == 40)
	}
}

// threeWays returns the paths along a line of towns, with three moves between each two. The payload is what next makes it.
func threeWays(towns int, next func(from st.State, visit func(payload int))) *dijkstra.Paths[st.State, int] {
	s := dijkstra.NewKeyed(dijkstra.Func(func(from st.State, visit func(st.State, int)) {
		next(from, func(payload int) { visit(st.WithMove(from.Node()+1, payload), 1) })
	}), st.Spec[int]{}.LongNode)
	s.Start(0)
	paths, _ := s.AllShortest(background, st.Is(towns))
	return paths
}

func TestAllListsEachPathOnceInAnyOrderOfNext(t *testing.T) {
	r, seen := rand.New(rand.NewPCG(1, 47)), map[string]int{}
	paths := threeWays(4, func(_ st.State, visit func(int)) {
		for _, line := range r.Perm(3) {
			visit(line)
		}
	})
	for path := range paths.All() {
		seen[fmt.Sprint(path)]++
	}
	st.Equal(t, "distinct paths", len(seen), 81)
}

func TestAllGivesUpWhereHardlyAnyPathCanBeWalked(t *testing.T) {
	paths := threeWays(30, func(from st.State, visit func(int)) {
		for toll := range 3 {
			if from.Node() < 29 || from.Move() == 0 {
				visit(from.Move() + toll)
			}
		}
	})
	st.Panics(t, "one key to have the same moves", func() { _ = slices.Collect(paths.All()) })
}
