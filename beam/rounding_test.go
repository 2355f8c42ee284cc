package beam

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

// bestOn returns the best path from 0 to a node, and fails if the search does not end.
func bestOn[C dijkstra.Cost](t *testing.T, g st.Graph[C], width, goal int) []st.State {
	s := New(dijkstra.Func(g.Next(st.Hashed)))
	s.Width = width
	s.Progress = func(stats Stats) {
		if stats.Depth > 1000 {
			t.Fatalf("it goes on for ever, on %v", g)
		}
	}
	path, _, _ := s.Best(background, 0, st.Is(goal))
	return path
}

func endsOnRoundedCycles[C float32 | float64](t *testing.T) {
	for entry, cycle := range map[C][]C{2: {0.1, 0.3, -0.1, -0.3}, 0: {0.3, -0.1, -0.2}, 1e7: {0.3, 0.3, 0.4, -1}, 1e17: {7, 7, 2, -16}, 0.7: {1e6, 0.1, -1e6, -0.1}} {
		g := st.Graph[C]{Size: len(cycle) + 1, Edges: []st.Edge[C]{{From: 0, To: 1, Cost: entry}}}
		for i, cost := range cycle {
			g.Edges = append(g.Edges, st.Edge[C]{From: 1 + i, To: 1 + (i+1)%len(cycle), Cost: cost})
		}
		st.Equal(t, fmt.Sprint(entry, cycle), bestOn(t, g, 5, 1), []st.State{0, 1})
	}
}

func TestBestEndsOnRoundedCycles(t *testing.T) { endsOnRoundedCycles[float64](t) }

// againstDecimals wants a path as cheap and as long as for the whole hundredths that were meant.
func againstDecimals[C float32 | float64](t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(300) {
		meant := st.RandomGraph(r, 10, func(r *rand.Rand) int64 { return r.Int64N(3) / 2 })
		g, heights := st.Graph[C]{Size: meant.Size}, r.Perm(500)
		for i, e := range meant.Edges {
			meant.Edges[i].Cost += int64(heights[e.To] - heights[e.From])
			g.Edges = append(g.Edges, st.Edge[C]{From: e.From, To: e.To, Cost: C(meant.Edges[i].Cost) / 100})
		}
		goal := r.IntN(g.Size)
		costAndLength := func(path []st.State) (result [2]int64) {
			for i := 1; i < len(path); i++ {
				var costs []int64
				meant.Next(st.Hashed)(path[i-1], func(to st.State, cost int64) {
					if to == path[i] {
						costs = append(costs, cost)
					}
				})
				result = [2]int64{result[0] + slices.Min(costs), int64(i)}
			}
			return result
		}
		st.Equal(t, fmt.Sprint(g), costAndLength(bestOn(t, g, g.Size, goal)), costAndLength(bestOn(t, meant, g.Size, goal)))
		bestOn(t, g, 1+r.IntN(3), goal)
	}
}

func TestAgainstDecimals(t *testing.T) { againstDecimals[float64](t) }

func TestExactFloatsAreComparedExactly(t *testing.T) {
	g := st.Graph[float64]{Size: 3, Edges: []st.Edge[float64]{{From: 0, To: 2, Cost: 1e15}, {From: 0, To: 1, Cost: 1e15}, {From: 1, To: 2, Cost: -1}}}
	st.Equal(t, "path", bestOn(t, g, 9, 2), []st.State{0, 1, 2})
}

// savesInEachTurn plays a game in which two moves, at 0.9 and at 0.1, lead from each turn to the next.
// With detours, the cheaper takes two steps, so that the two ways meet at different depths.
func savesInEachTurn[C float32 | float64](t *testing.T, entry C, turns int, hasDetours bool) {
	const entrance, start = -2, -1
	s := New(dijkstra.Func(func(from st.State, visit func(st.State, C)) {
		switch {
		case from == start:
			visit(entrance, entry)
			visit(start, 0) // a repeat, after which ways are compared between depths too
		case from == entrance:
			visit(0, 0)
		case from%2 == 1:
			visit(from+1, 0)
		case int(from) < 2*turns && hasDetours:
			visit(from+2, 0.9)
			visit(from+1, 0.1)
		case int(from) < 2*turns:
			visit(from+2, 0.9)
			visit(from+2, 0.1)
		}
	}))
	s.Width = 4 * turns
	want := entry
	for range turns {
		want += 0.1
	}
	isEnd := func(state st.State) bool { return int(state) == 2*turns }
	_, best, err := s.Best(background, start, isEnd)
	st.Equal(t, "Best", []any{best, err}, []any{want, nil})
	if !hasDetours {
		_, found, err := s.Find(background, start, isEnd)
		st.Equal(t, "Find", []any{found, err}, []any{want, nil})
	}
}

func TestALongPathDoesNotHideASaving(t *testing.T) {
	savesInEachTurn[float32](t, 0, 10_000, false)
	savesInEachTurn[float64](t, 1e12, 2000, false)
	savesInEachTurn[float32](t, 100_000.1, 100, true)
	savesInEachTurn[float64](t, 1e14+0.1, 100, true)
}
