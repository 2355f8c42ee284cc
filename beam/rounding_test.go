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

// againstDecimals wants the same path as for the whole hundredths that were meant.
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
		if got, want := bestOn(t, g, g.Size, goal), bestOn(t, meant, g.Size, goal); !slices.Equal(got, want) {
			t.Fatalf("%v, want %v on %v", got, want, g)
		}
		bestOn(t, g, 1+r.IntN(3), goal)
	}
}

func TestAgainstDecimals(t *testing.T) { againstDecimals[float64](t) }

func TestExactFloatsAreComparedExactly(t *testing.T) {
	g := st.Graph[float64]{Size: 3, Edges: []st.Edge[float64]{{From: 0, To: 2, Cost: 1e15}, {From: 0, To: 1, Cost: 1e15}, {From: 1, To: 2, Cost: -1}}}
	st.Equal(t, "path", bestOn(t, g, 9, 2), []st.State{0, 1, 2})
}
