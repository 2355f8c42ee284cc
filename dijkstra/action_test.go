package dijkstra_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/beam"
	"github.com/statespace/statespace/bellmanford"
	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

// numbered names each move of a graph by the position of its edge.
func numbered(g st.Graph[float64]) dijkstra.ActionSpace[st.State, float64, int] {
	return dijkstra.ActionFunc(func(from st.State, visit func(st.State, float64, int)) {
		for i, e := range g.Edges {
			if e.From == from.Node() {
				visit(st.State(e.To), e.Cost, i)
			}
		}
	})
}

// pathsBy returns the paths from 0 to a goal that every search finds, by its name.
func pathsBy(space, reverse dijkstra.Space[st.State, float64], size int, goal st.State) map[string][]st.State {
	paths, isGoal := map[string][]st.State{}, st.Is(goal.Node())
	for _, kind := range st.Kinds {
		s, backward := searchOfKind(kind, space, size), searchOfKind(kind, reverse, size)
		s.Start(0)
		backward.Start(goal)
		paths["Bidirectional "+string(kind)], _, _ = dijkstra.Bidirectional(background, s, backward)
		paths["IDAStar "+string(kind)], _, _ = s.IDAStar(background, isGoal)
		s.To(background, goal)
		paths[string(kind)] = s.Path(goal)
	}
	paths["Prune"], _, _ = dijkstra.ShortestPath(dijkstra.Prune(space, st.State.Node, func(a, b st.State) bool { return true }), 0, isGoal)
	b := beam.New(space)
	b.Width = size
	paths["beam"], _, _ = b.Best(background, 0, isGoal)
	tree, _ := bellmanford.Run(background, space, 0)
	paths["bellmanford"] = tree.Path(goal)
	return paths
}

func TestActionsAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 44))
	for range st.Rounds(150) {
		g := st.RandomGraph(r, 7, func(r *rand.Rand) float64 { return oneOf(r, 0, 1, 1, 2.5, math.Inf(1)) })
		for _, e := range g.Edges {
			g.Edges = append(g.Edges, st.Edge[float64]{From: e.From, To: e.To, Cost: oneOf(r, 0, 1, 2.5)})
		}
		goal := r.IntN(g.Size)
		dists, _ := g.Dists(map[int]float64{0: 0})
		want, exists := dists[goal]
		space := numbered(g)
		for name, path := range pathsBy(space, numbered(g.Reverse()), g.Size, st.State(goal)) {
			nodes, total := []int{0}, 0.0
			for _, i := range space.Actions(path) {
				e := g.Edges[i]
				st.Equal(t, "the start of an edge, and the first of its equals", []int{e.From, slices.Index(g.Edges, e)}, []int{nodes[len(nodes)-1], i})
				nodes, total = append(nodes, e.To), total+e.Cost
			}
			if total != want || exists != slices.Equal(nodes, st.Nodes(path)) {
				t.Fatalf("%s: the actions of %v lead along %v for %v, want %v, on %v", name, path, nodes, total, want, g)
			}
		}
	}
}

func TestActionsOfOddPaths(t *testing.T) {
	space := numbered(st.Graph[float64]{Edges: []st.Edge[float64]{{From: 0, To: 1, Cost: 0}, {From: 0, To: 1, Cost: -1}, {From: 1, To: 2, Cost: math.Inf(1)}}})
	got := [][]int{space.Actions(nil), space.Actions([]st.State{7}), space.Actions([]st.State{0, 1})}
	st.Equal(t, "actions", got, [][]int{nil, nil, {1}})
	st.Panics(t, "no move leads from 1 to 2", func() { space.Actions([]st.State{0, 1, 2}) })
}

func TestActionSpaceAllocatesNothingForAnExpansion(t *testing.T) {
	const n = 2000
	space := dijkstra.ActionFunc(func(from st.State, visit func(st.State, float64, int)) { visit(min(from+1, n), 1, 0) })
	pruned := dijkstra.Prune(space, st.State.Node, func(a, b st.State) bool { return true })
	plain, withPrune, b := dijkstra.New(space), dijkstra.New(pruned), beam.New(space)
	b.Width = 1
	for name, search := range map[string]func(){
		"New":         func() { plain.Start(0); plain.Run(background) },
		"Prune":       func() { withPrune.Start(0); withPrune.Run(background) },
		"beam":        func() { b.Find(background, 0, st.Is(n)) },
		"bellmanford": func() { bellmanford.Run(background, space, 0) },
	} {
		if allocs := testing.AllocsPerRun(1, search); allocs > n/10 {
			t.Errorf("%s: %v allocations for %d states", name, allocs, n)
		}
	}
}

// tolled embeds an ActionSpace, and has a Next of its own.
type tolled struct {
	dijkstra.ActionSpace[st.State, float64, int]
}

func (t tolled) Next(s st.State, visit func(st.State, float64)) {
	t.ActionSpace.Next(s, func(to st.State, cost float64) { visit(to, cost+10) })
}

func TestASpaceThatEmbedsAnActionSpaceKeepsItsNext(t *testing.T) {
	space := tolled{numbered(st.Graph[float64]{Edges: []st.Edge[float64]{{From: 0, To: 1, Cost: 1}}})}
	st.Equal(t, "path", fmt.Sprint(dijkstra.ShortestPath(space, 0, st.Is(1))), "[0 1] 11 <nil>")
}
