package dijkstra_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func numbered(g st.Graph[float64]) dijkstra.ActionSpace[st.State, float64, int] {
	return dijkstra.ActionFunc(st.Numbered[st.State](g))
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
	return paths
}

func TestActionsAgainstBruteForce(t *testing.T) {
	st.Actions(t, func(g st.Graph[float64], goal int) map[string][]int {
		space, actions := numbered(g), map[string][]int{}
		for name, path := range pathsBy(space, numbered(g.Reverse()), g.Size, st.State(goal)) {
			actions[name] = space.Actions(path)
		}
		return actions
	})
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
	plain, withPrune := dijkstra.New(space), dijkstra.New(pruned)
	for name, search := range map[string]func(){
		"New":   func() { plain.Start(0); plain.Run(background) },
		"Prune": func() { withPrune.Start(0); withPrune.Run(background) },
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
