package dijkstra_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestFuncAtWithAReopenedState(t *testing.T) {
	steps := edges[int]("SA5 SB1 BA1 BT0")
	s := dijkstra.New(dijkstra.FuncAt(func(from string, at int, visit func(string, int)) {
		steps.Next(from, func(to string, step int) { visit(to, at+step) })
	}))
	s.Estimate = func(state string) int { return map[string]int{"B": 5}[state] }
	s.Start("S")
	s.To(background, "T")
	st.Equal(t, "Dist", fmt.Sprint(s.Dist("A")), "2 true")
}

func TestFuncAtStoppedAfterAReopening(t *testing.T) {
	steps := edges[int]("AB20 AC1 CB1 CG50")
	name := func(stop string) string { return stop[:1] } // the name of the stop before follows it
	s := dijkstra.NewKeyed(dijkstra.FuncAt(func(stop string, at int, visit func(string, int)) {
		steps.Next(name(stop), func(to string, step int) { visit(to+name(stop), at+step) })
	}), name)
	s.Estimate = func(stop string) int { return map[string]int{"C": 40}[name(stop)] }
	s.Start("A")
	for extra, want := range []string{"2 [A CA BC] statespace: limit reached", "2 [A CA BC] <nil>"} {
		s.MaxStates = 3 + extra
		_, err := s.To(background, "G")
		dist, _ := s.Dist("B")
		st.Equal(t, "Dist and Path", fmt.Sprint(dist, s.Path("B"), err), want)
	}
}

func TestFuncAtMisuse(t *testing.T) {
	space := dijkstra.FuncAt(func(n int, _ int, visit func(int, int)) { visit(n+1, 5-n) })
	newSearch := func() *dijkstra.Search[int, int] {
		s := dijkstra.New(space)
		s.Start(0)
		return s
	}
	isNine := func(n int) bool { return n == 9 }
	_, _, err := newSearch().Find(background, isNine)
	st.Equal(t, "message", fmt.Sprint(errors.Is(err, dijkstra.ErrInvalidCost), err), "true statespace: invalid cost: the total goes from 5 at 1 to 4 at 2")
	st.Panics(t, "only a search can call it", func() { space.Next(0, nil) })
	st.Panics(t, "AllShortest cannot search a FuncAt", func() { newSearch().AllShortest(background, isNine) })
	st.Panics(t, "SimplePaths cannot search a FuncAt", func() { newSearch().SimplePaths(background, isNine) })
	plain := dijkstra.New(dijkstra.Func(func(int, func(int, int)) {}))
	plain.Start(9)
	st.Panics(t, "Bidirectional cannot search a FuncAt", func() { dijkstra.Bidirectional(background, plain, newSearch()) })
}
