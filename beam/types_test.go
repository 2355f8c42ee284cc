//go:build alltypes

package beam

import (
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
