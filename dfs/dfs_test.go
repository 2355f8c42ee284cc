package dfs_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dfs"
	"github.com/statespace/statespace/internal/run"
	st "github.com/statespace/statespace/internal/searchtest"
)

var background = context.Background()

// A problem is a random graph with starts, and by brute force what leads where.
type problem struct {
	st.Graph[int]
	starts  []int
	reached []int
	leads   [][]bool // in one move or more
	calls   map[int]int
}

func newProblem(r *rand.Rand) *problem {
	p := &problem{Graph: st.RandomGraph(r, 14, func(*rand.Rand) int { return 1 })}
	if r.IntN(2) == 0 { // leave few cycles, or none
		p.Edges = slices.DeleteFunc(p.Edges, func(e st.Edge[int]) bool { return e.From <= e.To && r.IntN(20) > 0 })
	}
	for range r.IntN(5) {
		p.starts = append(p.starts, r.IntN(p.Size))
	}
	for range p.Size {
		p.leads = append(p.leads, make([]bool, p.Size))
	}
	for _, e := range p.Edges {
		p.leads[e.From][e.To] = true
	}
	for via := range p.Size {
		for from := range p.Size {
			for to := range p.Size {
				p.leads[from][to] = p.leads[from][to] || p.leads[from][via] && p.leads[via][to]
			}
		}
	}
	for node := range p.Size {
		if slices.ContainsFunc(p.starts, func(s int) bool { return s == node || p.leads[s][node] }) {
			p.reached = append(p.reached, node)
		}
	}
	return p
}

func (p *problem) Next(node int, visit func(int)) {
	p.calls[node]++
	for _, e := range p.Edges {
		if e.From == node {
			visit(e.To)
		}
	}
}

// solve checks all three functions, and returns their answers.
func (p *problem) solve(t *testing.T) string {
	check := func(what string, ok bool) {
		if !ok {
			t.Fatalf("%s is wrong on %v from %v", what, p.Graph, p.starts)
		}
	}
	p.calls = map[int]int{}
	components, err := dfs.Components(background, p, p.starts...)
	check("Components", err == nil && slices.Equal(slices.Sorted(slices.Values(slices.Concat(components...))), p.reached))
	place := map[int]int{}
	for i, component := range components {
		for _, node := range component {
			place[node] = i
		}
	}
	for _, a := range p.reached {
		check("the number of calls", p.calls[a] == 1)
		for _, b := range p.reached {
			check("a component", (place[a] == place[b]) == (a == b || p.leads[a][b] && p.leads[b][a]))
			check("the order of components", !p.leads[a][b] || place[a] >= place[b])
		}
	}

	isCyclic := slices.ContainsFunc(p.reached, func(node int) bool { return p.leads[node][node] })
	cycle, err := dfs.Cycle(background, p, p.starts...)
	check("Cycle", err == nil && (cycle != nil) == isCyclic)
	for i := 1; i < len(cycle); i++ {
		check("a move of the cycle", slices.Contains(p.Edges, st.Edge[int]{From: cycle[i-1], To: cycle[i], Cost: 1}))
		check("the shape of the cycle", cycle[0] == cycle[len(cycle)-1] && !slices.Contains(cycle[i+1:], cycle[i]))
	}

	order, err := dfs.Order(background, p, p.starts...)
	check("the error of Order", errors.Is(err, dfs.ErrCycle) == isCyclic && (err == nil) != isCyclic)
	check("Order", isCyclic && order == nil || slices.Equal(slices.Sorted(slices.Values(order)), p.reached))
	for i, node := range order {
		check("the order", !slices.ContainsFunc(order[i:], func(later int) bool { return p.leads[node][later] }))
	}
	return fmt.Sprint(components, cycle, order, err)
}

func TestAgainstBruteForce(t *testing.T) {
	answers := func() (list []string) {
		r := rand.New(rand.NewPCG(1, 2))
		for range st.Rounds(600) {
			list = append(list, newProblem(r).solve(t))
		}
		return list
	}
	want := answers()
	st.Shrink(t)
	st.Equal(t, "answers with batches", answers(), want)
}

func chain(n int, last int) bfs.Space[int] {
	return bfs.Func(func(i int, visit func(int)) {
		if i < n {
			visit(i + 1)
		} else if last != 0 {
			visit(last)
		}
	})
}

func TestLongChains(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const n = 300_000
	order, err := dfs.Order(background, chain(n, 0), 1)
	st.Equal(t, "Order", []any{len(order), order[0], err}, []any{n, n, nil})
	components, err := dfs.Components(background, chain(n, 2), 1)
	st.Equal(t, "Components", []any{len(components[0]), components[1], err}, []any{n - 1, []int{1}, nil})
}

func TestErrCycleNamesTheCycle(t *testing.T) {
	_, err := dfs.Order(background, chain(4, 2), 1)
	st.Equal(t, "short", err.Error(), "statespace: cycle: 2 -> 3 -> 4 -> 2")
	_, err = dfs.Order(background, chain(100, 1), 1)
	st.Equal(t, "long", err.Error()[len(err.Error())-26:], "20 -> 21 -> (79 more) -> 1")
	_, err = dfs.Order(background, chain(21, 1), 1)
	st.Equal(t, "just short enough", err.Error()[len(err.Error())-13:], "20 -> 21 -> 1")
}

func TestComponentsDoNotShareMemory(t *testing.T) {
	components, _ := dfs.Components(background, chain(2, 0), 1)
	components[0] = append(components[0], 9)
	st.Equal(t, "components", components, [][]int{{2, 9}, {1}})
}

func TestStops(t *testing.T) {
	st.Shrink(t)
	errDown := errors.New("down")
	for stopAt := 1; stopAt <= 30; stopAt++ {
		ctx, cancel := context.WithCancelCause(background)
		calls := 0
		next := func(n int, visit func(int)) {
			calls++
			if calls == stopAt {
				cancel(dfs.ErrCycle) // another search's
			} else if n < 15 {
				visit(2*n + 1)
				visit(2*n + 2)
			}
		}
		order, err := dfs.Order(ctx, bfs.Func(next), 0)
		st.Equal(t, "cancelled", []any{order, err, calls}, []any{[]int(nil), context.Canceled, stopAt})

		calls = 0
		_, err = dfs.Components(background, bfs.TryFunc(func(_ context.Context, n int, visit func(int)) error {
			next(n, visit)
			return map[bool]error{true: errDown}[calls == stopAt]
		}), 0)
		st.Equal(t, "failed", []any{errors.Is(err, errDown), calls}, []any{true, stopAt})
	}
	st.Set(t, &run.MaxStates, 9)
	_, err := dfs.Cycle(background, chain(10, 0), 1)
	st.Equal(t, "too many states", err, dfs.ErrLimit)
	_, err = dfs.Order(background, bfs.Func(func(n int, visit func(int)) {
		visit(2*n + 1)
		visit(2*n + 2)
	}), 0)
	st.Equal(t, "too many states in a batch", err, dfs.ErrLimit)
	_, err = dfs.Order(background, bfs.Func(func(n int, visit func(int)) {
		for range 10 {
			visit(n)
		}
	}), 0)
	st.Equal(t, "too many moves", err, dfs.ErrLimit)
}

func TestCycleInAnEndlessSpaceThatMayFail(t *testing.T) {
	st.Shrink(t)
	calls := 0
	cycle, err := dfs.Cycle(background, bfs.TryFunc(func(_ context.Context, n int, visit func(int)) error {
		calls++
		visit((n + 1) % 20)
		visit(2*n + 100)
		return nil
	}), 0)
	st.Equal(t, "cycle and calls", []any{len(cycle), err, calls}, []any{21, nil, 20})
}
