package dijkstra_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

// eachGraph calls f with small graphs that have cycles of no cost, parallel edges and
// nodes that cannot be reached.
func eachGraph(f func(r *rand.Rand, g st.Graph[int], goal int)) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(200) {
		g := st.RandomGraph(r, 8, small)
		f(r, g, r.IntN(g.Size))
	}
}

// totals returns the two sums of every path from 0 to a goal that repeats no node.
func totals(g st.Graph[int], second []int, goal int) (pairs [][2]int) {
	var extend func(path []int, sums [2]int)
	extend = func(path []int, sums [2]int) {
		at := path[len(path)-1]
		if at == goal {
			pairs = append(pairs, sums)
		}
		for i, e := range g.Edges {
			if e.From == at && !slices.Contains(path, e.To) {
				extend(append(path, e.To), [2]int{sums[0] + e.Cost, sums[1] + second[i]})
			}
		}
	}
	extend([]int{0}, [2]int{})
	slices.SortFunc(pairs, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return pairs
}

func TestBudgetAndTradeOffRecipes(t *testing.T) {
	eachGraph(func(r *rand.Rand, g st.Graph[int], goal int) {
		var second []int
		streets, tickets := make([][]street, g.Size), make([][]ticket, g.Size)
		for i, e := range g.Edges {
			second = append(second, r.IntN(5))
			streets[e.From] = append(streets[e.From], street{e.To, e.Cost, second[i]})
			tickets[e.From] = append(tickets[e.From], ticket{e.To, e.Cost, second[i]})
		}
		var front [][2]int
		for _, pair := range totals(g, second, goal) {
			if front == nil || pair[1] < front[len(front)-1][1] {
				front = append(front, pair)
			}
		}
		got, err := tradeOffs(tickets, 0, goal)
		st.Equal(t, fmt.Sprint("trade-offs on ", tickets), []any{got, err}, []any{front, nil})

		battery := r.IntN(8)
		want := []any{0, dijkstra.ErrNoPath}
		if i := slices.IndexFunc(front, func(pair [2]int) bool { return pair[1] <= battery }); i >= 0 {
			want = []any{front[i][0], nil}
		}
		_, minutes, err := fastestWithin(streets, 0, goal, battery)
		st.Equal(t, fmt.Sprint("a battery of ", battery, " on ", streets), []any{minutes, err}, want)
	})
}

func TestWalksRecipe(t *testing.T) {
	eachGraph(func(r *rand.Rand, g st.Graph[int], goal int) {
		k := 1 + r.IntN(6)
		trails := make([][]trail, g.Size)
		for _, e := range g.Edges {
			trails[e.From] = append(trails[e.From], trail{e.To, e.Cost})
		}
		best := make([][]int, g.Size) // the k least lengths of walks of up to so many moves
		for range k*g.Size + 1 {
			longer := make([][]int, g.Size)
			longer[0] = []int{0}
			for _, e := range g.Edges {
				for _, length := range best[e.From] {
					longer[e.To] = append(longer[e.To], length+e.Cost)
				}
			}
			for node, lengths := range longer {
				slices.Sort(lengths)
				best[node] = lengths[:min(k, len(lengths))]
			}
		}
		got, err := shortestWalks(trails, 0, goal, k)
		st.Equal(t, fmt.Sprint(k, " walks on ", g), []any{got, err}, []any{best[goal], nil})
	})
}

func TestMostGainRecipe(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(200) {
		items := make([]item, r.IntN(9))
		for i := range items {
			items[i] = item{1 + r.IntN(9), r.IntN(20)}
		}
		capacity, want := r.IntN(25), 0
		for set := range 1 << len(items) {
			var sum item
			for i, it := range items {
				sum = item{sum.weight + set>>i&1*it.weight, sum.value + set>>i&1*it.value}
			}
			if sum.weight <= capacity {
				want = max(want, sum.value)
			}
		}
		got, err := mostValue(items, capacity)
		st.Equal(t, fmt.Sprint(items, capacity), []any{got, err}, []any{want, nil})
	}
}

func TestLandmarksRecipe(t *testing.T) {
	eachGraph(func(r *rand.Rand, g st.Graph[int], goal int) {
		var roads []oneWay
		for _, e := range g.Edges {
			roads = append(roads, oneWay{e.From, e.To, e.Cost})
		}
		forward, backward := roadMap(g.Size, roads)
		landmarks := make([]landmark, 2)
		for i := range landmarks {
			landmarks[i], _ = newLandmark(forward, backward, g.Size, r.IntN(g.Size))
		}
		left, _ := g.Reverse().Dists(map[int]int{goal: 0})
		for town := range g.Size {
			want, exists := left[town]
			estimate := toward(goal, landmarks)
			_, got, err := dijkstra.AStar(forward, town, func(town int) bool { return town == goal }, estimate)
			st.Equal(t, fmt.Sprint(town, " to ", goal, " on ", g), []any{got, err == nil, exists && estimate(town) > want}, []any{want, exists, false})
		}
	})
}
