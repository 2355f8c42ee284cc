package beam

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func findTwo[C dijkstra.Cost](step C, estimate func(int) C) error {
	s := New(dijkstra.Func(func(n int, visit func(int, C)) { visit(n+1, step) }))
	s.Width = 1
	s.Estimate = estimate
	_, _, err := s.Find(background, 0, func(n int) bool { return n == 2 })
	return err
}

func TestCosts(t *testing.T) {
	got := []error{
		findTwo[int8](100, nil), findTwo[int8](-100, nil), findTwo[int8](-64, nil), findTwo(1e308, nil), findTwo(math.Inf(1), nil),
		errors.Unwrap(findTwo(math.NaN(), nil)), errors.Unwrap(findTwo(math.Inf(-1), nil)),
		errors.Unwrap(findTwo(1, func(int) float64 { return math.NaN() })),
	}
	st.Equal(t, "errors", got, []error{ErrOverflow, ErrOverflow, nil, ErrOverflow, ErrNoPath, ErrInvalidCost, ErrInvalidCost, ErrInvalidCost})
}

func TestRankDoesNotWrap(t *testing.T) {
	s := New(dijkstra.Func(func(n int, visit func(int, int8)) {
		visit(10*n+1, 60)
		visit(10*n+2, 1)
	}))
	s.Width = 1
	s.Estimate = func(int) int8 { return 100 }
	st.Equal(t, "Find", fmt.Sprint(s.Find(background, 0, func(n int) bool { return n > 9 })), "[0 2 22] 2 <nil>")
}

func TestFindLetsGoOfStates(t *testing.T) {
	var live atomic.Int64
	newState := func(depth int) *[4]int {
		state := &[4]int{depth}
		live.Add(1)
		runtime.SetFinalizer(state, func(*[4]int) { live.Add(-1) })
		return state
	}
	s := New(dijkstra.Func(func(from *[4]int, visit func(*[4]int, int)) {
		for cost := range 3 {
			visit(newState(from[0]+1), cost)
		}
	}))
	s.Width = 20
	s.Find(background, newState(0), func(state *[4]int) bool { return state[0] == 30 })
	st.AwaitZero(t, &live)
	runtime.KeepAlive(s)
}

func graph(moves map[string]map[string]int) *Search[string, int] {
	return New(dijkstra.Func(func(from string, visit func(string, int)) {
		for to, cost := range moves[from] {
			visit(to, cost)
		}
	}))
}

func isG(s string) bool { return s == "G" }

func TestBestLooksPastTheFirstGoal(t *testing.T) {
	s := graph(map[string]map[string]int{"S": {"A": 1, "B": 2}, "A": {"C": 1}, "C": {"G": 1}, "B": {"G": 100}})
	for _, s.Width = range []int{1, 1000} {
		st.Equal(t, "Best", fmt.Sprint(s.Best(background, "S", isG)), "[S A C G] 3 <nil>")
	}
	st.Equal(t, "Find", fmt.Sprint(s.Find(background, "S", isG)), "[S B G] 102 <nil>")
}

func TestMaxDepth(t *testing.T) {
	s := graph(map[string]map[string]int{"0": {"1": 1}, "1": {"0": 1}, "S": {"A": 1}, "A": {"G": 1}})
	s.Width, s.MaxDepth = 5, 2
	for _, query := range []func(context.Context, string, func(string) bool) ([]string, int, error){s.Find, s.Best} {
		st.Equal(t, "a cycle", fmt.Sprint(query(background, "0", isG)), "[] 0 statespace: limit reached")
		st.Equal(t, "just deep enough", fmt.Sprint(query(background, "S", isG)), "[S A G] 2 <nil>")
	}
	s.Progress = func(Stats) { s.Width = 0 }
	st.Panics(t, "Width is 0", func() { s.Best(background, "S", isG) })
	s.Width, s.MaxDepth = 1, -1
	st.Panics(t, "MaxDepth is negative", func() { s.Find(background, "S", isG) })
}

func TestRoundingInFloat32(t *testing.T) {
	endsOnRoundedCycles[float32](t)
	againstDecimals[float32](t)
}

func TestActions(t *testing.T) {
	st.Actions(t, func(g st.Graph[float64], goal int) map[string][]int {
		space := dijkstra.ActionFunc(st.Numbered[int](g))
		s := New(space)
		s.Width = g.Size
		path, _, _ := s.Best(background, 0, func(n int) bool { return n == goal })
		return map[string][]int{"Best": space.Actions(path)}
	})

	const n = 2000
	line := dijkstra.ActionFunc(func(from int, visit func(int, float64, int)) { visit(min(from+1, n), 1, 0) })
	s := New(line)
	s.Width = 1
	if allocs := testing.AllocsPerRun(1, func() { s.Find(background, 0, func(to int) bool { return to == n }) }); allocs > n/10 {
		t.Errorf("%v allocations for %d states", allocs, n)
	}
}
