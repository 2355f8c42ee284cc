package dijkstra_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/statespace/statespace/dfs"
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

// eachSimplePath calls f with the positions of the edges of every path from 0 that repeats no node, and its last node.
func eachSimplePath(g st.Graph[int], f func(edges []int, end int)) {
	var extend func(nodes, edges []int)
	extend = func(nodes, edges []int) {
		f(edges, nodes[len(nodes)-1])
		for i, e := range g.Edges {
			if e.From == nodes[len(nodes)-1] && !slices.Contains(nodes, e.To) {
				extend(append(nodes, e.To), append(edges, i))
			}
		}
	}
	extend([]int{0}, nil)
}

func costOf(g st.Graph[int], edges []int) (total int) {
	for _, i := range edges {
		total += g.Edges[i].Cost
	}
	return total
}

func nextOf(g st.Graph[int]) func(int, func(int, int)) {
	return func(from int, visit func(int, int)) {
		g.Next(st.Hashed)(st.State(from), func(to st.State, cost int) { visit(int(to), cost) })
	}
}

func TestTradeOffRecipe(t *testing.T) {
	eachGraph(func(r *rand.Rand, g st.Graph[int], goal int) {
		var byEdge []ticket
		tickets := make([][]ticket, g.Size)
		for i, e := range g.Edges {
			byEdge = append(byEdge, ticket{e.To, e.Cost, r.IntN(4), r.IntN(4)})
			tickets[e.From] = append(tickets[e.From], byEdge[i])
		}
		offers := map[[3]int]bool{}
		eachSimplePath(g, func(edges []int, end int) {
			var sum [3]int
			for _, i := range edges {
				sum = [3]int{sum[0] + byEdge[i].minutes, sum[1] + byEdge[i].price, sum[2] + byEdge[i].fuel}
			}
			if end == goal {
				offers[sum] = true
			}
		})
		want := maps.Clone(offers)
		for a := range offers {
			maps.DeleteFunc(want, func(b [3]int, _ bool) bool { return a != b && a[0] <= b[0] && a[1] <= b[1] && a[2] <= b[2] })
		}
		front, err := tradeOffs(tickets, 0, goal)
		got := map[[3]int]bool{}
		for _, o := range front {
			got[[3]int{o.minutes, o.price, o.fuel}] = true
		}
		st.Equal(t, fmt.Sprint("trade-offs on ", tickets), []any{got, len(front), err}, []any{want, len(want), nil})
	})
}

func TestBatteryRecipe(t *testing.T) {
	eachGraph(func(r *rand.Rand, g st.Graph[int], goal int) {
		battery := r.IntN(8)
		streets := make([][]street, g.Size)
		end := (battery + 1) * g.Size
		layers := st.Graph[int]{Size: end + 1}
		for _, e := range g.Edges {
			energy := r.IntN(8) - 3
			streets[e.From] = append(streets[e.From], street{e.To, e.Cost, energy})
			for used := 0; used <= battery && used+energy <= battery; used++ {
				layers.Edges = append(layers.Edges, st.Edge[int]{From: used*g.Size + e.From, To: max(used+energy, 0)*g.Size + e.To, Cost: e.Cost})
			}
		}
		for used := range battery + 1 {
			layers.Edges = append(layers.Edges, st.Edge[int]{From: used*g.Size + goal, To: end})
		}
		dists, _ := layers.Dists(map[int]int{0: 0})
		want, exists := dists[end]
		_, minutes, err := fastestDrive(streets, 0, goal, battery)
		st.Equal(t, fmt.Sprint("a battery of ", battery, " on ", streets), []any{minutes, err == nil}, []any{want, exists})
	})
}

func TestTimetableRecipe(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(500) {
		trains := make([]train, 1+r.IntN(12))
		for i := range trains {
			for time := r.IntN(8); len(trains[i]) < 2+r.IntN(2); time += r.IntN(3) {
				trains[i] = append(trains[i], stop{r.IntN(6), time})
			}
		}
		var want []arrival
		earliest := map[int]int{0: 1} // by station, with up to so many changes
		for changes := range 6 {
			before := maps.Clone(earliest)
			for _, stops := range trains {
				isAboard := false
				for _, s := range stops {
					if old, ok := earliest[s.station]; isAboard && (!ok || s.time < old) {
						earliest[s.station] = s.time
					}
					ready, ok := before[s.station]
					isAboard = isAboard || ok && ready <= s.time
				}
			}
			if earliest[5] != before[5] {
				want = slices.Insert(want, 0, arrival{earliest[5], changes})
			}
		}
		got, err := arrivals(trains, 0, 5, 1)
		st.Equal(t, fmt.Sprint(trains), fmt.Sprint(got, err), fmt.Sprint(want, nil))
	}
}

// A request that is cut short, in either way, must not harm the next that gets its search.
func TestServiceRecipe(t *testing.T) {
	r := newRouter(dijkstra.Func(func(n int, visit func(int, int)) { visit(n+1, 1) }))
	var requests sync.WaitGroup
	for from := range 8 {
		requests.Add(1)
		go func() {
			defer requests.Done()
			for range 10 {
				_, late := r.route(background, from, -1, 0, 100*time.Microsecond)
				_, full := r.route(background, from, from+5, 3, time.Hour)
				path, err := r.route(background, from, from+3, 4, time.Hour)
				want := []any{context.DeadlineExceeded, dijkstra.ErrLimit, []int{from, from + 1, from + 2, from + 3}, nil}
				if got := []any{late, full, path, err}; fmt.Sprint(got) != fmt.Sprint(want) {
					t.Errorf("got %v, want %v", got, want)
				}
			}
		}()
	}
	requests.Wait()
}

func TestStopAtGoalRecipe(t *testing.T) {
	eachGraph(func(_ *rand.Rand, g st.Graph[int], goal int) {
		dists, _ := g.Dists(map[int]int{0: 0})
		want, exists := dists[goal]
		wentTooFar := false
		path, err := pathTo(func(from int, visit func(int, int)) {
			wentTooFar = wentTooFar || exists && dists[from] > want
			nextOf(g)(from, visit)
		}, g.Size, 0, goal)
		var states []st.State
		for _, node := range path {
			states = append(states, st.State(node))
		}
		got, isPath := g.PathCost(st.Hashed, map[int]int{0: 0}, states)
		st.Equal(t, fmt.Sprint(goal, " in ", g), []any{got, isPath, wentTooFar, err}, []any{want, exists, false, nil})
	})
}

func TestCountingRecipes(t *testing.T) {
	eachGraph(func(_ *rand.Rand, g st.Graph[int], _ int) {
		dists, _ := g.Dists(map[int]int{0: 0})
		want, isEndless := make([]int, g.Size), false
		eachSimplePath(g, func(edges []int, end int) {
			if costOf(g, edges) == dists[end] {
				want[end]++
			}
		})
		for _, e := range g.Edges {
			back, _ := g.Dists(map[int]int{e.To: e.Cost})
			cycle, isOnCycle := back[e.From]
			isEndless = isEndless || want[e.From] > 0 && isOnCycle && cycle == 0
		}
		got, err := countShortest(nextOf(g), g.Size, 0)
		if isEndless {
			st.Equal(t, fmt.Sprint(g), errors.Is(err, dfs.ErrCycle), true)
		} else {
			st.Equal(t, fmt.Sprint(g), []any{got, err}, []any{want, nil})
		}
	})
}

// Each graph has an endless tail, down which SimplePaths alone would search for one more path.
func TestPathsUpToACostRecipe(t *testing.T) {
	eachGraph(func(r *rand.Rand, g st.Graph[int], goal int) {
		limit := r.IntN(10)
		var want []string
		eachSimplePath(g, func(edges []int, end int) {
			nodes := []int{0}
			for _, i := range edges {
				nodes = append(nodes, g.Edges[i].To)
			}
			if end == goal && costOf(g, edges) <= limit {
				want = append(want, fmt.Sprint(nodes))
			}
		})
		calls, failAt := 0, 0
		next := func(_ context.Context, from int, visit func(int, int)) error {
			if calls++; calls == failAt {
				return context.Canceled
			}
			if from > g.Size+limit {
				t.Fatalf("expanded %d, which is past the limit of %d", from, limit)
			}
			nextOf(g)(from, visit)
			visit(max(from+1, g.Size), 1)
			return nil
		}
		paths, err := pathsUpTo(background, next, 0, goal, limit)
		var got []string
		for _, path := range paths {
			got = append(got, fmt.Sprint(path))
		}
		slices.Sort(got)
		slices.Sort(want)
		st.Equal(t, fmt.Sprint(goal, " within ", limit, " in ", g), []any{got, err}, []any{want, nil})

		calls, failAt = 0, 1+r.IntN(calls)
		_, err = pathsUpTo(background, next, 0, goal, limit)
		st.Equal(t, "an error of next comes back", errors.Is(err, context.Canceled), true)
	})
}

// Routes within a budget come from a search of the places alone.
func TestRoutesWithinABudgetRecipe(t *testing.T) {
	const towns, budget = 9, 40
	calls := 0
	s := dijkstra.New(dijkstra.Func(func(town int, visit func(int, int)) {
		calls++
		visit(max(town-1, 0), 1)
		visit(town+1, 1)
		if town == 0 {
			visit(towns-1, 30)
			visit(towns-1, budget+1)
		}
	}))
	s.Start(0)
	var costs []int
	for _, cost := range s.SimplePaths(background, func(town int) bool { return town == towns-1 }) {
		costs = append(costs, cost)
	}
	withinBudget := slices.DeleteFunc(slices.Clone(costs), func(cost int) bool { return cost > budget })
	st.Equal(t, "routes, those kept, and calls", []any{len(costs), withinBudget, calls}, []any{3, []int{8, 30}, towns - 1})
}

func TestMostGainWithinABudgetRecipe(t *testing.T) {
	eachGraph(func(r *rand.Rand, g st.Graph[int], goal int) {
		errands, turns := make([][]errand, g.Size), r.IntN(12)
		for _, e := range g.Edges {
			errands[e.From] = append(errands[e.From], errand{e.To, e.Cost, r.IntN(1+15*min(e.Cost, 1)) - 5})
		}
		type visit struct{ place, turn int }
		best := map[visit]int{{}: 0}
		for range g.Size * (turns + 1) {
			for v, gain := range maps.Clone(best) {
				for _, e := range errands[v.place] {
					to := visit{e.to, v.turn + e.turns}
					if known, ok := best[to]; to.turn <= turns && (!ok || gain+e.gain > known) {
						best[to] = gain + e.gain
					}
				}
			}
		}
		want := []any{0, false, nil}
		for v, gain := range best {
			if v.place == goal && (want[1] == false || gain > want[0].(int)) {
				want = []any{gain, true, nil}
			}
		}
		most, exists, err := mostGainWithin(errands, 0, goal, turns)
		st.Equal(t, fmt.Sprint(errands, turns), []any{most, exists, err}, want)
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

func TestHybridAStarRecipe(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 44))
	found := 0
	for range 60 {
		var trees [12][2]float64
		for i := range trees {
			trees[i] = [2]float64{4 + 24*r.Float64(), 4 + 24*r.Float64()}
		}
		isFree := func(p pose) bool {
			isInTree := func(tree [2]float64) bool { return math.Hypot(p.x-tree[0], p.y-tree[1]) < 2.5 }
			return min(p.x, p.y) > 0 && max(p.x, p.y) < 32 && !slices.ContainsFunc(trees[:], isInTree)
		}
		path, length, err := park(pose{1, 1, r.IntN(5)}, 29, 29, isFree)
		if err != nil {
			continue
		}
		found++
		st.Equal(t, "length", length, 1.5*float64(len(path)-1))
		for i, to := range path[1:] {
			dy, dx := math.Sincos(float64(to.heading) * math.Pi / 8)
			if from := path[i]; math.Hypot(from.x+1.5*dx-to.x, from.y+1.5*dy-to.y) > 1e-9 || (to.heading-from.heading+1)&15 > 2 {
				t.Fatalf("no move leads from %v to %v", from, to)
			}
		}
	}
	st.Equal(t, "most have a path", found > 40, true)
}
