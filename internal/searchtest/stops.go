package searchtest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// Stops tests the queries that are interrupted.
func Stops[C cost.Number](t *testing.T, maker Maker[C], costs func(*rand.Rand) C, estimates bool) {
	t.Run("truncated", func(t *testing.T) {
		eachModel(t, maker, 3, func(m *model[C]) { m.truncated(costs, estimates) })
	})
	t.Run("resumed", func(t *testing.T) {
		eachModel(t, maker, 2, func(m *model[C]) { m.resumed(costs, estimates) })
	})
	t.Run("last pass", func(t *testing.T) {
		eachModel(t, maker, 2, func(m *model[C]) { m.lastPass(costs, estimates) })
	})
	if !estimates {
		t.Run("lazy", func(t *testing.T) {
			eachModel(t, maker, 3, func(m *model[C]) { m.lazy(costs) })
		})
	}
}

// truncated has Next notice that the context has ended, and give no moves. The
// query must not take that for the truth.
func (m *model[C]) truncated(costs func(*rand.Rand) C, estimates bool) {
	questions := []func(context.Context, []int) error{m.find, m.to, m.run, m.all, m.allShortest, m.simplePaths}
	if !estimates {
		questions = append(questions, m.bidirectional)
	}
	if m.search.IDAStar != nil {
		questions = append(questions, m.idaStar)
	}
	for _, ask := range questions {
		m.start(RandomGraph(m.Rand, 8, costs), costs, estimates)
		goals := m.goals
		if goals == nil {
			goals = []int{m.IntN(m.graph.Size)}
		}
		if len(goals) > 1 && !m.exact {
			continue // To needs the estimate to be for its one target
		}
		p := plan{truncateAt: 1 + m.IntN(m.graph.Size+2), cause: run.ErrNoPath}
		m.sabotage(m.T, p, func(ctx context.Context) error { return ask(ctx, goals) })
	}
}

// ladder returns a long graph in which a search needs many steps.
func ladder[C cost.Number](r *rand.Rand, size int, costs func(*rand.Rand) C) Graph[C] {
	g := Graph[C]{Size: size}
	for node := range size - 1 {
		g.Edges = append(g.Edges, Edge[C]{node, node + 1, costs(r)}, Edge[C]{node, min(node+r.IntN(4), size-1), costs(r)})
	}
	g.Edges = append(g.Edges, g.Reverse().Edges...)
	return g
}

// resumed cuts each resumable query as finely as it can, in every way. The query
// must reach the same cost by the same path, with little more work than in one go.
func (m *model[C]) resumed(costs func(*rand.Rand) C, estimates bool) {
	g := ladder(m.Rand, modelSize, costs)
	m.start(g, costs, estimates)
	end := State(g.Size - 1)
	backward := m.newSubject(m.reverseNext)
	// Each query returns its cost and path, in print.
	queries := map[string]func(context.Context) (string, error){
		"To": func(ctx context.Context) (string, error) {
			dist, err := m.search.To(ctx, end)
			return m.describe(dist, end), err
		},
		"Run": func(ctx context.Context) (string, error) {
			err := m.search.Run(ctx)
			return m.describe(0, end), err
		},
		"FindNext": func(ctx context.Context) (string, error) {
			_, dist, err := m.search.FindNext(ctx, m.goal([]int{end.Node()}))
			return m.describe(dist, end), err
		},
	}
	if !estimates {
		queries["Bidirectional"] = func(ctx context.Context) (string, error) {
			path, dist, err := m.search.Bidirectional(ctx, backward.Search)
			return fmt.Sprint(dist, path), err
		}
	}
	for name, query := range queries {
		// repeat returns the answer, and the number of callbacks that it took.
		repeat := func(p plan, limitStep int) (string, int) {
			*m.search.MaxStates, *backward.MaxStates = limitStep, limitStep
			m.search.Start(0)
			backward.Start(end)
			before := m.callbacks
			for range 2000 {
				var answer string
				err := m.sabotage(m.T, p, func(ctx context.Context) (err error) {
					answer, err = query(ctx)
					return err
				})
				if !cutShort(err) {
					m.equal(name, err, nil)
					return answer, m.callbacks - before
				}
				*m.search.MaxStates += limitStep
				*backward.MaxStates += limitStep
			}
			m.Fatalf("%s does not end under the plan %+v", name, p)
			return "", 0
		}
		want, work := repeat(plan{}, 0)
		check := func(p plan, limitStep int) {
			got, cutWork := repeat(p, limitStep)
			if got != want || cutWork > 3*work+4*g.Size {
				m.Fatalf("%s under %+v and limit steps of %d: %v after %d callbacks, want %v after about %d", name, p, limitStep, got, cutWork, want, work)
			}
		}
		check(plan{cancelAt: 2}, 0) // To spends the first on the key of its target
		check(plan{cancelAt: 3, cause: run.ErrLimit}, 0)
		check(plan{failAt: 2, failure: errFlaky}, 0)
		check(plan{cancelAt: 2 + m.IntN(9)}, 0)
		check(plan{}, 1)
	}
}

// describe prints a cost and the path to a state, unseen by the saboteur.
func (m *model[C]) describe(dist C, end State) string {
	defer func(before saboteur) { m.saboteur = before }(m.saboteur)
	m.left = plan{}
	return fmt.Sprint(dist, m.search.Path(end))
}

// lastPass fails every second call of Next. AllShortest must still get through both of
// its passes, whatever was asked before it and cut short.
func (m *model[C]) lastPass(costs func(*rand.Rand) C, estimates bool) {
	m.canFail = true
	m.search = m.newSubject(m.next)
	flaky := plan{failAt: 2, failure: errFlaky}
	for range 3 {
		m.start(RandomGraph(m.Rand, 8, costs), costs, estimates)
		*m.search.MaxStates = 0
		for _, mustEnd := range []bool{false, true, false} {
			goals := m.goals
			if goals == nil {
				goals = []int{m.IntN(m.graph.Size)}
			}
			attempts := 100
			if !mustEnd {
				attempts = m.IntN(2 * m.graph.Size)
			}
			err := errFlaky
			for ; attempts > 0 && cutShort(err); attempts-- {
				err = m.sabotage(m.T, flaky, func(ctx context.Context) error { return m.allShortest(ctx, goals) })
			}
			if mustEnd && cutShort(err) {
				m.Fatalf("AllShortest does not end: %v", err)
			}
		}
	}
}

// lazy checks that a TryFunc is asked only for the states that come before the
// target, up to the one whose move settles it.
func (m *model[C]) lazy(costs func(*rand.Rand) C) {
	m.canFail = true
	m.search = m.newSubject(m.next)
	m.start(RandomGraph(m.Rand, modelSize, costs), costs, false)
	order := nodesOf(m.plain.Settled())
	if len(order) == 0 {
		return
	}
	target := State(order[m.IntN(len(order))])
	m.search.To(context.Background(), target)

	path := m.plain.Path(target)
	needed := 0
	if len(path) > 1 {
		needed = slices.Index(order, path[len(path)-2].Node()) + 1
	}
	// With costs, any cheaper state might yet lead to the target for nothing.
	for m.search.AddStart != nil && m.dist[order[needed]] < m.dist[target.Node()] {
		needed++
	}
	want := map[int]int{}
	for _, node := range order[:needed] {
		want[node] = 1
	}
	m.equal(fmt.Sprint("expansions for ", target), m.expanded, want)
}
