package dijkstra_test

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

// edges is a space written as words such as "SA2": from S to A at a cost of 2.
type edges[C dijkstra.Cost] string

func (e edges[C]) Next(s string, visit func(string, C)) {
	for _, word := range strings.Fields(string(e)) {
		if c, _ := strconv.ParseFloat(word[2:], 64); word[:1] == s {
			visit(word[1:2], C(c))
		}
	}
}

func isT(s string) bool { return s == "T" }

// fromS returns a search that has been started at S.
func fromS[C dijkstra.Cost](space edges[C], estimates map[string]C) *dijkstra.Search[string, C] {
	s := dijkstra.New(space)
	if estimates != nil {
		s.Estimate = func(state string) C { return estimates[state] }
	}
	s.Start("S")
	return s
}

func check[C dijkstra.Cost](t *testing.T, space edges[C], estimates map[string]C, path string, cost C, err error) {
	t.Helper()
	s := fromS(space, estimates)
	gotCost, gotErr := s.To(background, "T")
	if gotPath := strings.Join(s.Path("T"), ""); gotPath != path || gotCost != cost || !errors.Is(gotErr, err) {
		t.Errorf("%s: got %q, %v, %v; want %q, %v, %v", space, gotPath, gotCost, gotErr, path, cost, err)
	}
}

func TestCosts(t *testing.T) {
	check[int](t, "SB1 SA1 AT1 BT1", nil, "SBT", 2, nil) // the first visit wins a tie
	check[int](t, "ST1 TA-1", nil, "ST", 1, nil)         // never reached
	check[int](t, "SA1 ST1 AB-1", nil, "ST", 1, nil)
	check[int](t, "SA1 AS-1 AT1", nil, "", 0, dijkstra.ErrInvalidCost) // to a settled state
	check[float64](t, "SANaN ST1", nil, "", 0, dijkstra.ErrInvalidCost)
	check[float64](t, "SA-Inf ST1", nil, "", 0, dijkstra.ErrInvalidCost)
	check[float64](t, "STInf", nil, "", 0, dijkstra.ErrNoPath)
	check[float64](t, "SA-0 AT1 ST2", nil, "SAT", 1, nil)
	check[float64](t, "SA0.1 AT0.2 SB0.3 BT0", nil, "SBT", 0.3, nil)
	check[float64](t, "SA1e308 AT1e308", nil, "", 0, dijkstra.ErrOverflow)
}

func TestEstimates(t *testing.T) {
	check(t, "SA5 SB1 BA1 AT5", map[string]int{"B": 6}, "SBAT", 7, nil)
	check(t, "ST5 SA1 AT1", map[string]int{"T": -10}, "SAT", 2, nil)
	check(t, "SA1 AT1", map[string]float64{"A": math.Inf(1)}, "SAT", 2, nil)
	check(t, "SA1 AT1", map[string]float64{"S": math.Copysign(0, -1)}, "SAT", 2, nil)
	check(t, "SA1 AT1", map[string]float64{"A": math.NaN()}, "", 0, dijkstra.ErrInvalidCost)
	check(t, "ST1", map[string]float64{"S": math.NaN()}, "", 0, dijkstra.ErrInvalidCost)
}

func TestEstimateIsReadByStart(t *testing.T) {
	tooLate := func(string) int { panic("read too late") }
	for _, query := range []func(s *dijkstra.Search[string, int]){
		func(s *dijkstra.Search[string, int]) { s.To(background, "T") },
		func(s *dijkstra.Search[string, int]) { s.IDAStar(background, isT) },
		func(s *dijkstra.Search[string, int]) { s.AllShortest(background, isT) },
		func(s *dijkstra.Search[string, int]) { cheapest(s, isT, 1) },
		func(s *dijkstra.Search[string, int]) { _ = maps.Collect(s.Within(background, 1)) },
		func(s *dijkstra.Search[string, int]) { dijkstra.Bidirectional(background, fromS[int]("", nil), s) },
	} {
		s := fromS[int]("SA1 AT1 ST3", nil)
		s.Estimate = tooLate
		st.Panics(t, "Estimate was set after Start", func() { query(s) })
	}

	s := fromS[int]("SA1 AT1 ST3", nil)
	s.To(background, "A")
	s.Estimate = tooLate // which is for the next Start
	d, err := s.To(background, "T")
	st.Equal(t, "To", []any{d, err}, []any{2, nil})
}

func TestExactEstimateGoesStraightToTheGoal(t *testing.T) {
	const n = 200
	s := dijkstra.New(dijkstra.Func(func(p image.Point, visit func(image.Point, int)) {
		visit(image.Pt(min(p.X+1, n), p.Y), 1)
		visit(image.Pt(p.X, min(p.Y+1, n)), 1)
	}))
	s.Estimate = func(p image.Point) int { return 2*n - p.X - p.Y }
	s.Start(image.Point{})
	d, err := s.To(background, image.Pt(n, n))
	expanded := s.Stats().Expanded
	st.Equal(t, "cost and expansions", []any{d, err, expanded}, []any{2 * n, nil, int64(2 * n)})
}

func TestInvalidCostLastsUntilStart(t *testing.T) {
	s := fromS[int]("SA1 AB-3", nil)
	err := s.Run(background)
	st.Equal(t, "message", err.Error(), "statespace: invalid cost -3 from A to B")
	_, again := s.To(background, "S")
	st.Equal(t, "a later query", again, err)
	s.Start("B")
	st.Equal(t, "after Start", s.Run(background), nil)
	s.Start()
	s.AddStart("A", -1)
	s.AddStart("B", -2)
	st.Equal(t, "a start", s.Run(background).Error(), "statespace: invalid cost -1 for start A")
}

func TestAddStartMisuse(t *testing.T) {
	s := dijkstra.New(edges[int]("ST1"))
	st.Panics(t, "before Start", func() { s.AddStart("S", 0) })
	s.Start("S")
	s.Dist("S")
	s.AddStart("A", 1)
	s.To(background, "S")
	st.Panics(t, "AddStart after a query", func() { s.AddStart("T", 0) })
}

func TestInvalidCostToASettledState(t *testing.T) {
	g := st.Graph[int]{Size: 2, Edges: []st.Edge[int]{{From: 0, To: 1, Cost: 1}, {From: 1, To: 0, Cost: -1}}}
	for _, kind := range st.Kinds {
		s := subject(st.Spec[int]{Kind: kind, Size: g.Size, Next: g.Next(kind)})
		s.Start(0)
		st.Equal(t, string(kind), errors.Is(s.Run(background), dijkstra.ErrInvalidCost), true)
	}
}

func TestAddStartDoesNotOvertakeAStartOverTheLimit(t *testing.T) {
	s := dijkstra.New(edges[int]("BT1 CT1"))
	s.MaxStates = 1
	s.Start("A", "B")
	s.MaxStates = 0
	s.AddStart("C", 0)
	s.To(background, "T")
	st.Equal(t, "path", s.Path("T"), []string{"B", "T"})
}

func TestInvalidCostIsNotPutOffByABatch(t *testing.T) {
	st.Shrink(t)
	for _, bad := range []string{"NaN", "-9"} {
		check(t, edges[float64]("SA1 SB1 SC1 SD1 SF1 SG1 SH1 SI1 SJ1 SK1 SE2 ST3 AB1 EA"+bad), nil, "", 0, dijkstra.ErrInvalidCost)
	}
}

func TestWithinAndOverflow(t *testing.T) {
	s := fromS[float64]("SA1e308 AT1e308", nil)
	for limit, want := range map[float64]error{math.MaxFloat64: nil, math.Inf(1): dijkstra.ErrOverflow} {
		st.Equal(t, "states", len(maps.Collect(s.Within(background, limit))), 2)
		st.Equal(t, "Err", s.Err(), want)
	}
}

func TestAllShortestRefusesWhatNoReopenHasSpoilt(t *testing.T) {
	s := fromS("SA5 SB1 BA1 AT5", map[string]int{"B": 6})
	s.NoReopen = true
	s.Start("S")
	paths, err := s.AllShortest(background, isT)
	st.Equal(t, "AllShortest", []any{paths == nil, fmt.Sprint(err)}, []any{true, "statespace: AllShortest needs the cheaper routes that NoReopen has ignored"})
	st.Equal(t, "the search goes on", fmt.Sprint(s.To(background, "T")), "10 <nil>")
}

func TestAllShortestNeverPanicsOverAnEstimate(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	noticed := 0
	for range 5000 {
		g := st.RandomGraph(r, 8, small)
		g.Edges = append(g.Edges, g.Reverse().Edges...)
		guess := r.Perm(12)
		s := dijkstra.New(dijkstra.Func(g.Next(st.Hashed)))
		s.Estimate = func(s st.State) int { return guess[s.Node()] }
		s.Start(0)
		if _, err := s.AllShortest(background, st.Is(g.Size-1)); strings.Contains(fmt.Sprint(err), "Estimate overestimates") {
			noticed++
		}
	}
	st.Equal(t, "an overestimate was noticed", noticed > 0, true)
}

// Whole numbers are exact as floats, so IDAStar must not blur them.
func TestIDAStarIsExactWhenSumsAre(t *testing.T) {
	s := fromS[float64]("ST4000000000000001 SA4000000000000000 AT0", nil)
	st.Equal(t, "IDAStar", fmt.Sprint(s.IDAStar(background, isT)), "[S A T] 4e+15 <nil>")
}

func TestRoutesThatMeetWithRoundedTotalsTie(t *testing.T) {
	paths, err := fromS[float64]("SB0.1 BC0.2 SC0.3 CT0.7", nil).AllShortest(background, isT)
	st.Equal(t, "paths", []any{err, slices.Collect(paths.All())}, []any{nil, [][]string{{"S", "B", "C", "T"}, {"S", "C", "T"}}})
}

func TestNoReopen(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	costlier := 0
	for range st.Rounds(150) {
		g := st.RandomGraph(r, 20, func(r *rand.Rand) int { return r.IntN(9) })
		g.Edges = append(g.Edges, g.Reverse().Edges...)
		target, weight := st.State(r.IntN(g.Size)), 1+r.IntN(4)
		expanded := map[int]int{}
		s := dijkstra.New(dijkstra.Func(func(from st.State, visit func(st.State, int)) {
			expanded[from.Node()]++
			st.Equal(t, "expansions of a state", expanded[from.Node()], 1)
			g.Next(st.Hashed)(from, visit)
		}))
		exact, ceiling := st.RandomEstimate(r, g, []int{target.Node()}, true), r.IntN(12)
		s.Estimate = func(state st.State) int { return weight * min(exact(state), ceiling) }
		s.NoReopen = true
		s.Start(0)
		s.NoReopen = false // Start has read it
		got, err := s.To(background, target)
		dist, _ := g.Dists(map[int]int{0: 0})
		best, exists := dist[target.Node()]
		total, _ := g.PathCost(st.Hashed, map[int]int{0: 0}, s.Path(target))
		if (err == nil) != exists || got > weight*best || total != got || s.Run(background) != nil {
			t.Fatalf("%v, %v by a path of %v; the best is %v, with weight %v on %v", got, err, total, best, weight, g)
		}
		if got > best {
			costlier++
		}
	}
	if costlier < st.Rounds(1) {
		t.Errorf("only %d paths were costlier than the best", costlier)
	}
}
