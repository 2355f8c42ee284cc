package searchtest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A Named is the function of an ActionFunc, whose actions are numbers.
type Named[S ~int] func(from S, visit func(to S, cost float64, action int))

// Numbered names each move of a graph by the position of its edge.
func Numbered[S ~int](g Graph[float64]) Named[S] {
	return func(from S, visit func(S, float64, int)) {
		for i, e := range g.Edges {
			if e.From == State(from).Node() {
				visit(S(e.To), e.Cost, i)
			}
		}
	}
}

// Actions checks the actions of cheapest paths, on graphs with parallel moves and moves that cost 0 or +Inf.
// The function find returns those of a path from 0 to the goal, by the name of each search that has found one.
func Actions(t *testing.T, find func(g Graph[float64], goal int) map[string][]int) {
	r := rand.New(rand.NewPCG(1, 44))
	for range Rounds(150) {
		g := RandomGraph(r, 7, func(r *rand.Rand) float64 { return []float64{0, 1, 1, 2.5, math.Inf(1)}[r.IntN(5)] })
		for _, e := range g.Edges {
			g.Edges = append(g.Edges, Edge[float64]{From: e.From, To: e.To, Cost: []float64{0, 1, 2.5}[r.IntN(3)]})
		}
		goal := r.IntN(g.Size)
		dists, _ := g.Dists(map[int]float64{0: 0})
		want, exists := dists[goal]
		for name, actions := range find(g, goal) {
			end, total := 0, 0.0
			for _, i := range actions {
				e := g.Edges[i]
				Equal(t, "the start of an edge, and the first of its equals", []int{e.From, slices.Index(g.Edges, e)}, []int{end, i})
				end, total = e.To, total+e.Cost
			}
			if total != want || exists != (end == goal) {
				t.Fatalf("%s: the actions %v lead to %d for %v, want %v, on %v", name, actions, end, total, want, g)
			}
		}
	}
}
