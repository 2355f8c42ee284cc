package bfs_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

// numbered names each move of a graph by the position of its edge.
func numbered(g st.Graph[int]) bfs.ActionSpace[st.State, int] {
	return bfs.ActionFunc(func(from st.State, visit func(st.State, int)) {
		for i, e := range g.Edges {
			if e.From == from.Node() {
				visit(st.State(e.To), i)
			}
		}
	})
}

func TestActionsAgainstBruteForce(t *testing.T) {
	shareEverything(t)
	r := rand.New(rand.NewPCG(1, 44))
	for range st.Rounds(200) {
		g := st.RandomGraph(r, 60, unit)
		g.Edges = slices.Concat(g.Edges, g.Reverse().Edges, g.Edges)
		goal, space := st.State(r.IntN(g.Size)), numbered(g)
		spec := st.Spec[int]{Kind: st.Kinds[r.IntN(len(st.Kinds))], Size: g.Size}
		started := func(start st.State) *bfs.Search[st.State] {
			s := subjectOn(space, spec).Search.(*bfs.Search[st.State])
			s.Workers = r.IntN(4)
			s.Start(start)
			return s
		}
		s := started(0)
		s.To(background, goal)
		met, _ := bfs.Bidirectional(background, started(0), started(goal))
		once, _ := bfs.ShortestPath(space, 0, st.Is(goal.Node()))
		dists, _ := g.Dists(map[int]int{0: 0})
		for _, path := range [][]st.State{s.Path(goal), met, once} {
			var want []int
			for i := 1; i < len(path); i++ {
				want = append(want, slices.Index(g.Edges, st.Edge[int]{From: path[i-1].Node(), To: path[i].Node(), Cost: 1}))
			}
			st.Equal(t, "actions, and their number", []any{space.Actions(path), len(want)}, []any{want, dists[goal.Node()]})
		}
	}
	st.Panics(t, "no move leads from 3 to 4", func() { numbered(st.Graph[int]{}).Actions([]st.State{3, 4}) })
}

func TestActionSpaceAllocatesNothingForAnExpansion(t *testing.T) {
	s := bfs.New(bfs.ActionFunc(func(from st.State, visit func(st.State, int)) { visit((from+1)%1000, 0) }))
	allocs := testing.AllocsPerRun(1, func() {
		s.Start(0)
		s.Run(background)
	})
	st.Equal(t, "allocations and states", []any{allocs, s.Stats().Stored}, []any{0.0, 1000})
}

// oneWay embeds an ActionSpace, and has a Next of its own.
type oneWay struct{ bfs.ActionSpace[st.State, int] }

func (o oneWay) Next(s st.State, visit func(st.State)) {
	o.ActionSpace.Next(s, func(to st.State) { visit(max(s, to)) })
}

func TestASpaceThatEmbedsAnActionSpaceKeepsItsNext(t *testing.T) {
	_, err := bfs.ShortestPath(oneWay{numbered(st.Graph[int]{Edges: []st.Edge[int]{{From: 1, To: 0}}})}, 1, st.Is(0))
	st.Equal(t, "error", err, bfs.ErrNoPath)
}
