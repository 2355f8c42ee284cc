package dijkstra_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func narrow(r *rand.Rand) uint8 { return uint8(r.IntN(140)) }

func TestModelOnBytes(t *testing.T) {
	for _, estimates := range []bool{false, true} {
		t.Run("model", func(t *testing.T) { st.Model(t, subject, narrow, estimates) })
		t.Run("routes", func(t *testing.T) { st.Routes(t, subject, narrow, estimates) })
	}
}

// Whatever a search was in the middle of, after Start it must act as a new one does.
// Estimates here are wild, sums overflow, and Next fails at random.
func TestRestartedSearchIsLikeANewOne(t *testing.T) {
	st.Shrink(t)
	r := rand.New(rand.NewPCG(1, 2))
	const size = 12
	var g st.Graph[uint8]
	var guess []int
	var callsLeft int
	var story []any
	newSearch := func() *dijkstra.Search[st.State, uint8] {
		space := dijkstra.TryFunc(func(_ context.Context, s st.State, visit func(st.State, uint8)) error {
			story = append(story, s)
			g.Next(st.Keyed)(s, visit)
			callsLeft--
			return map[int]error{0: errors.New("flaky")}[callsLeft]
		})
		s := dijkstra.NewKeyed(space, st.Spec[uint8]{}.LongNode)
		s.Estimate = func(s st.State) uint8 { return uint8(guess[s.Node()]) }
		return s
	}
	tell := func(s *dijkstra.Search[st.State, uint8], noReopen bool, calls int) string {
		story = nil
		callsLeft = calls
		s.NoReopen = noReopen
		s.Start(0)
		story = append(story, s.Run(background))
		for state, dist := range s.Settled() {
			story = append(story, s.Path(state), dist)
		}
		if !noReopen && calls == 0 {
			_, err := s.AllShortest(background, st.Is(0))
			story = append(story, err)
		}
		return fmt.Sprint(story, s.Stats())
	}
	used := newSearch()
	for range st.Rounds(200) {
		g = st.RandomGraph(r, size, func(r *rand.Rand) uint8 { return uint8(r.IntN(80)) })
		g.Edges = append(g.Edges, g.Reverse().Edges...)
		guess = r.Perm(256)
		noReopen, calls := r.IntN(4) == 0, r.IntN(2)*r.IntN(2*size)
		st.Equal(t, fmt.Sprint(g), tell(used, noReopen, calls), tell(newSearch(), noReopen, calls))
	}
}

func TestNarrowCostsAndEstimates(t *testing.T) {
	check[int8](t, "SA100 AT27", nil, "SAT", 127, nil)
	check[int8](t, "SA100 AT28", nil, "", 0, dijkstra.ErrOverflow)
	check[int8](t, "SA100 AT28 SB101 BT26", nil, "SBT", 127, nil)
	check[int8](t, "SA100 AS100 AB100 SB120", nil, "", 0, dijkstra.ErrNoPath) // nothing was lost
	check(t, "SA100 AT20 ST110", map[string]int8{"A": 100}, "ST", 110, nil)
	check(t, "SA10 ST30 AT10", map[string]int8{"S": 120, "A": 120, "T": 120}, "SAT", 20, nil) // consistent, and saturated
}

func TestBidirectionalOverflow(t *testing.T) {
	for space, want := range map[edges[int8]]error{
		"SA100 AT27":                          nil,
		"SA100 AT100":                         dijkstra.ErrOverflow,
		"SA100 AT100 SB1 SC1 SD1":             dijkstra.ErrOverflow,
		"SA100 AT100 BT1 CT1 DT1":             dijkstra.ErrOverflow,
		"SA60 AB60 BC60 CT60":                 dijkstra.ErrOverflow,
		"ST127 SA70 AB1 CT70 DC1 BE1 EF1 GD1": nil,
	} {
		backward := dijkstra.New(space.reverse())
		backward.Start("T")
		_, _, err := dijkstra.Bidirectional(background, fromS(space, nil), backward)
		st.Equal(t, string(space), err, want)
	}
	backward := dijkstra.New(edges[int8]("TS100 TA1 TB1 TC1"))
	backward.Start()
	backward.AddStart("T", 100)
	_, _, err := dijkstra.Bidirectional(background, fromS[int8]("ST100", nil), backward)
	st.Equal(t, "only the meeting overflows", err, dijkstra.ErrOverflow)
}

func TestSimplePathsOverflow(t *testing.T) {
	for space, want := range map[edges[int8]]error{
		"ST1 SA100 AT100":             dijkstra.ErrOverflow,
		"ST1 SA100 AB100 BT1":         dijkstra.ErrOverflow,
		"ST1 SA1 AT1 SB100 BA100 BC1": dijkstra.ErrOverflow,
		"ST1 SA1 SB100 BA100 BT1":     nil, // the move that overflows leads to no goal
	} {
		s := fromS(space, nil)
		for range s.SimplePaths(background, isT) {
		}
		st.Equal(t, string(space), s.Err(), want)
	}
}

func TestAllShortestWithOddEstimates(t *testing.T) {
	const diamond = edges[int8]("SA1 SB1 AT1 BT1")
	count := func(s *dijkstra.Search[string, int8]) string {
		paths, err := s.AllShortest(background, isT)
		st.Equal(t, "error", err, nil)
		return fmt.Sprint(paths.Count())
	}
	estimates := map[string]int8{"A": 1, "B": 1, "T": -5}
	s := fromS(diamond, estimates)
	st.Equal(t, "negative at the goal", count(s), "2 <nil>")
	maps.Copy(estimates, map[string]int8{"A": 126, "B": 127, "T": 126})
	s.Start("S")
	st.Equal(t, "made for a goal that is far beyond", count(s), "2 <nil>")
	maps.Copy(estimates, map[string]int8{"A": 1, "B": 1, "T": 0})
	s.Start("S")
	st.Equal(t, "after a search whose priorities overflowed", count(s), "2 <nil>")
}

func TestIDAStarDetails(t *testing.T) {
	ask := func(s *dijkstra.Search[string, int8]) string { return fmt.Sprint(s.IDAStar(background, isT)) }
	s := fromS[int8]("SB1 SA1 AT1 BT1 RA1", nil)
	st.Equal(t, "the first move wins a tie", ask(s), "[S B T] 2 <nil>")
	s.Start("R", "S")
	st.Equal(t, "the first start wins a tie", ask(s), "[R A T] 2 <nil>")
	st.Equal(t, "an invalid move", ask(fromS[int8]("SA1 AB1 BT-1", nil)), "[] 0 statespace: invalid cost -1 from B to T")
	s = fromS("SA100 AT20 SB101 BT1", map[string]int8{"A": 100})
	st.Equal(t, "a bound that overflows comes last", ask(s), "[S B T] 102 <nil>")
	s = fromS[int8]("SA1 AS1", nil)
	s.MaxStates = 2
	st.Equal(t, "a cycle does not lengthen the path", ask(s), "[] 0 statespace: no path")

	_, _, err := fromS[float64]("SA1e308 AT1e308 ABInf", nil).IDAStar(background, isT)
	st.Equal(t, "an overflow is not forgotten", err, dijkstra.ErrOverflow)
}

func TestSimplePathsIgnoreAnOverflowOnNoPath(t *testing.T) {
	s := fromS[int8]("ST10 SA100 AB10 BA100 BS1", nil)
	var got []string
	for path, cost := range s.SimplePaths(background, isT) {
		got = append(got, fmt.Sprint(path, cost))
	}
	st.Equal(t, "paths", []any{got, s.Err()}, []any{[]string{"[S T] 10"}, nil})
}
