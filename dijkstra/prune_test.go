package dijkstra_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/statespace/statespace/beam"
	"github.com/statespace/statespace/bellmanford"
	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

// A budget is a graph with a node for each place and each amount used of some resources.
// The place is the lowest digit of a node, and each resource is one more.
type budget[C dijkstra.Cost] struct {
	st.Graph[C]
	places, amounts int
	goal            int // a place
	goals           []int
}

func randomBudget[C dijkstra.Cost](r *rand.Rand, costs func(*rand.Rand) C) *budget[C] {
	roads := st.RandomGraph(r, 7, costs)
	resources := 1 + r.IntN(3)
	b := &budget[C]{places: roads.Size, amounts: []int{8, 4, 3}[resources-1], goal: r.IntN(roads.Size)}
	b.Size = b.places * int(math.Pow(float64(b.amounts), float64(resources)))
	for _, e := range roads.Edges {
		uses := make([]int, resources)
		for i := range uses {
			uses[i] = []int{-2, 0, 0, 0, 1, 1, 2}[r.IntN(7)] // -2 is a charger
		}
		for from := e.From; from < b.Size; from += b.places {
			to, unit, fits := e.To, b.places, true
			for _, use := range uses {
				used := max(from/unit%b.amounts+use, 0)
				to, unit, fits = to+used*unit, unit*b.amounts, fits && used < b.amounts
			}
			if fits {
				b.Edges = append(b.Edges, st.Edge[C]{From: from, To: to, Cost: e.Cost})
			}
		}
	}
	for node := b.goal; node < b.Size; node += b.places {
		b.goals = append(b.goals, node)
	}
	return b
}

func (b *budget[C]) place(s st.State) int { return s.Node() % b.places }

func (b *budget[C]) isGoal(s st.State) bool { return b.place(s) == b.goal }

func (b *budget[C]) noWorse(x, y st.State) bool {
	for unit := b.places; unit < b.Size; unit *= b.amounts {
		if x.Node()/unit%b.amounts > y.Node()/unit%b.amounts {
			return false
		}
	}
	return true
}

func (b *budget[C]) prune(space dijkstra.Space[st.State, C]) dijkstra.Space[st.State, C] {
	return dijkstra.Prune(space, b.place, b.noWorse)
}

// nearest is the brute force.
func (b *budget[C]) nearest(start int) (least C, exists bool) {
	dists, _ := b.Dists(map[int]C{start: 0})
	for _, node := range b.goals {
		if dist, ok := dists[node]; ok && (!exists || dist < least) {
			least, exists = dist, true
		}
	}
	return least, exists
}

// estimate returns none, a consistent one or one that is only admissible. They depend on the amounts used.
func (b *budget[C]) estimate(r *rand.Rand) func(st.State) C {
	if r.IntN(4) == 0 {
		return nil
	}
	return st.RandomEstimate(r, b.Graph, b.goals, r.IntN(3) == 0)
}

func searchOfKind[C dijkstra.Cost](kind st.Kind, space dijkstra.Space[st.State, C], size int) *dijkstra.Search[st.State, C] {
	switch kind {
	case st.Hashed:
		return dijkstra.New(space)
	case st.FloatKeyed:
		return dijkstra.NewKeyed(space, st.Spec[C]{}.FloatNode)
	case st.Keyed:
		return dijkstra.NewKeyed(space, st.Spec[C]{}.LongNode)
	case st.Dense:
		return dijkstra.NewDense(space, size, st.State.Node)
	}
	return dijkstra.NewInts(space, size)
}

var errOffline = errors.New("offline")

// The calls take turns on searches that earlier calls have used, with other spaces.
func TestPruneInOneCall(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 39))
	for range st.Rounds(1000) {
		b := randomBudget(r, func(r *rand.Rand) float64 { return float64(r.IntN(30)) / 10 })
		plain := dijkstra.Func(b.Next(st.Hashed))
		want, exists := b.nearest(0)
		for _, space := range []dijkstra.Space[st.State, float64]{b.prune(plain), plain} {
			_, got, err := dijkstra.ShortestPath(space, 0, b.isGoal)
			st.Equal(t, "ShortestPath", []any{got, err == nil}, []any{want, exists})
			_, got, err = dijkstra.AStar(space, 0, b.isGoal, b.estimate(r))
			st.Equal(t, "AStar, apart from rounding", []any{math.Abs(got-want) < 1e-12, err == nil}, []any{true, exists})
		}
	}
}

func TestSearchesShareAPrunedSpace(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 39))
	for range 100 {
		b := randomBudget(r, small)
		space := b.prune(dijkstra.Func(b.Next(st.Hashed)))
		var searches sync.WaitGroup
		for start := range b.places {
			searches.Add(1)
			go func() {
				defer searches.Done()
				want, exists := b.nearest(start)
				if _, got, err := dijkstra.ShortestPath(space, st.State(start), b.isGoal); got != want || (err == nil) != exists {
					t.Errorf("from %d in %v: got %v and %v, want %v", start, b, got, err, want)
				}
			}()
		}
		searches.Wait()
	}
}

// tolls is an endless space: a ring of ten places, in which each state also counts the tolls paid.
func tolls(cost float64, noWorse func(a, b int) bool) dijkstra.Space[int, float64] {
	return dijkstra.Prune(dijkstra.Func(func(s int, visit func(int, float64)) {
		onward := s/10*10 + (s+1)%10
		visit(onward+10, 3)
		visit(onward+20, cost)
	}), func(s int) int { return s % 10 }, noWorse)
}

func paysNoMore(a, b int) bool { return a <= b }

func TestPruneEndsOnAnEndlessSpace(t *testing.T) {
	s := dijkstra.New(tolls(1, paysNoMore))
	s.MaxStates = 1000
	allocs := testing.AllocsPerRun(3, func() {
		s.Start(0)
		if err := s.Run(background); err != nil {
			t.Fatal(err)
		}
	})
	const undominated = 55 // k+1 at place k
	st.Equal(t, "states, and allocations once warm", []any{s.Stats().Stored <= undominated+11, allocs}, []any{true, 0.0})
}

func TestPruneHidesNoInvalidCost(t *testing.T) {
	for _, cost := range []float64{-1, math.NaN()} {
		space := dijkstra.Func(func(s int, visit func(int, float64)) { visit(s+1, []float64{1, cost}[s]) })
		_, _, err := dijkstra.ShortestPath(dijkstra.Prune(space, func(int) int { return 0 }, func(a, b int) bool { return a == b || a == 0 && b == 2 }),
			0, func(int) bool { return false })
		st.Equal(t, fmt.Sprint(cost), errors.Is(err, dijkstra.ErrInvalidCost), true)
	}
}

func TestPruneLetsNextTightenABudget(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 39))
	for range st.Rounds(500) {
		b := randomBudget(r, small)
		if b.Size != b.places*8 { // it takes one resource, which never comes back
			continue
		}
		b.Edges = slices.DeleteFunc(b.Edges, func(e st.Edge[int]) bool { return e.To/b.places < e.From/b.places })
		least := b.amounts
		s := dijkstra.New(b.prune(dijkstra.Func(func(from st.State, visit func(st.State, int)) {
			if from.Node()/b.places < least {
				b.Next(st.Hashed)(from, visit)
			}
		})))
		s.Start(0)
		for end := range s.All(background) {
			if b.isGoal(end) {
				least = min(least, end.Node()/b.places)
			}
		}
		dists, _ := b.Dists(map[int]int{0: 0})
		want := slices.IndexFunc(b.goals, func(node int) bool { _, ok := dists[node]; return ok })
		if want < 0 {
			want = b.amounts
		}
		st.Equal(t, "the least that a goal uses", least, want)
	}
}

func TestPruneMisuse(t *testing.T) {
	never := func(int) bool { return false }
	st.Panics(t, "use <= and not <", func() { dijkstra.ShortestPath(tolls(1, func(a, b int) bool { return a < b }), 0, never) })

	space := tolls(1, paysNoMore)
	started := func() *dijkstra.Search[int, float64] {
		s := dijkstra.New(space)
		s.Start(0)
		return s
	}
	for name, call := range map[string]func(){
		"AllShortest":   func() { started().AllShortest(background, never) },
		"SimplePaths":   func() { started().SimplePaths(background, never) },
		"IDAStar":       func() { started().IDAStar(background, never) },
		"Bidirectional": func() { dijkstra.Bidirectional(background, started(), started()) },
		"beam":          func() { beam.New(space) },
		"bellmanford":   func() { bellmanford.Run(background, space, 0) },
	} {
		st.Panics(t, name+" cannot search a space from Prune", call)
	}
	st.Panics(t, "only a search can call it", func() { space.Next(0, func(int, float64) {}) })
}

func TestPruneReleasesStates(t *testing.T) {
	st.Release(t, func(next func(st.Parcel, func(st.Parcel, int))) st.Subject[st.Parcel, int] {
		space := dijkstra.Prune(dijkstra.Func(next), st.ParcelPayload, func(a, b st.Parcel) bool { return true })
		return expose(dijkstra.NewKeyed(space, st.ParcelNode))
	})
}

// On a square where every move costs 1, most states tie.
func TestPruneExpandsFewDominatedStates(t *testing.T) {
	type walker struct {
		at   image.Point
		used [10]int
	}
	for _, c := range []struct {
		side, resources int
		estimateShare   float64
		mostPercent     int
	}{{40, 1, 0, 100}, {40, 1, 0.5, 100}, {12, 2, 0, 100}, {12, 2, 0.5, 100}, {6, 10, 0, 100}, {6, 10, 1, 110}} {
		noWorse := func(a, b walker) bool {
			return !slices.ContainsFunc([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}[:c.resources], func(k int) bool { return a.used[k] > b.used[k] })
		}
		expanded := map[image.Point][]walker{}
		walkers, numbers := []walker{{}}, map[walker]int{{}: 0} // a state is the number of a walker
		moves := dijkstra.Func(func(n int, visit func(int, int)) {
			from := walkers[n]
			expanded[from.at] = append(expanded[from.at], from)
			for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				to := walker{from.at.Add(step), from.used}
				uses := rand.New(rand.NewPCG(uint64(to.at.X), uint64(to.at.Y)))
				for k := range c.resources {
					to.used[k] += 1 + uses.IntN(100)
				}
				if to.at.In(image.Rect(0, 0, c.side, c.side)) {
					if _, ok := numbers[to]; !ok {
						numbers[to], walkers = len(walkers), append(walkers, to)
					}
					visit(numbers[to], 2)
				}
			}
		})
		s := dijkstra.New(dijkstra.Prune(moves, func(n int) int { return walkers[n].at.X*c.side + walkers[n].at.Y },
			func(a, b int) bool { return noWorse(walkers[a], walkers[b]) }))
		if c.estimateShare > 0 {
			s.Estimate = func(n int) int { return int(2*c.estimateShare) * (2*c.side - 2 - walkers[n].at.X - walkers[n].at.Y) }
		}
		s.Start(0)
		st.Equal(t, "error", s.Run(background), nil)
		all, undominated := 0, 0
		for _, walkers := range expanded {
			for _, b := range walkers {
				costOfB, _ := s.Dist(numbers[b])
				all++
				if !slices.ContainsFunc(walkers, func(a walker) bool { cost, _ := s.Dist(numbers[a]); return a != b && cost <= costOfB && noWorse(a, b) }) {
					undominated++
				}
			}
		}
		if 100*all > c.mostPercent*undominated {
			t.Errorf("%+v: expanded %d states, of which %d are not dominated", c, all, undominated)
		}
	}
}

// The way through B reopens A with another payload. That must not make X seem cheaper to reach with its fuel.
func TestPruneWithAPayloadAndAnInconsistentEstimate(t *testing.T) {
	roads := edges[int]("SA10 SB8 BA1 AX5 XT10 SX10")
	space := dijkstra.Prune(dijkstra.Func(func(s string, visit func(string, int)) { // the town, the fuel and the town before
		roads.Next(s[:1], func(to string, cost int) {
			fuel := map[bool]string{true: "0", false: s[1:2]}[s[:1]+to == "SX"]
			visit(to+fuel+s[:1], cost)
		})
	}), func(s string) int { return int(s[0]) }, func(a, b string) bool { return a[1] >= b[1] })
	s := dijkstra.NewKeyed(space, func(s string) string { return s[:2] })
	s.Estimate = func(s string) int { return map[byte]int{'B': 5, 'X': 10}[s[0]] }
	s.Start("S1-")
	end, dist, err := s.Find(background, func(s string) bool { return s[0] == 'T' })
	st.Equal(t, "path", fmt.Sprint(s.Path(end), dist, err), "[S1- X0S T0X] 20 <nil>")
}

// crossWithTolls returns the cost across a square where every move costs 1 and a toll of 1 to 9, and the calls of Next.
// The payload of a state is the tolls paid.
func crossWithTolls(side, budget int, seed uint64, hasEstimate bool) (cost int, calls int64) {
	r, tolls := rand.New(rand.NewPCG(seed, 44)), make([]int, side*side)
	for i := range tolls {
		tolls[i] = 1 + r.IntN(9)
	}
	s := dijkstra.New(dijkstra.Prune(dijkstra.Func(func(from st.State, visit func(st.State, int)) {
		calls++
		x, y := from.Node()%side, from.Node()/side
		for _, to := range []image.Point{{x + 1, y}, {x, y + 1}, {x - 1, y}, {x, y - 1}} {
			if cell := to.Y*side + to.X; to.In(image.Rect(0, 0, side, side)) && from.Move()+tolls[cell] <= budget {
				visit(st.WithMove(cell, from.Move()+tolls[cell]), 1)
			}
		}
	}), st.State.Node, func(a, b st.State) bool { return a.Move() <= b.Move() }))
	if hasEstimate {
		s.Estimate = func(s st.State) int { return 2*(side-1) - s.Node()%side - s.Node()/side }
	}
	s.Start(0)
	_, cost, _ = s.Find(background, st.Is(side*side-1))
	return cost, calls
}

func TestAStarWithPruneIsNotLostAmongTies(t *testing.T) {
	for seed, side := range []int{10, 20, 40, 100} {
		for _, tenths := range []int{5, 10, 20, 30, 40, 50} { // of a toll for each move; the first few are too little
			budget := 2 * side * tenths / 10
			want, most := crossWithTolls(side, budget, uint64(seed), false)
			got, calls := crossWithTolls(side, budget, uint64(seed), true)
			if got != want || 2*calls > 3*most {
				t.Errorf("side %d, budget %d: %d after %d calls, and without an estimate %d after %d", side, budget, got, calls, want, most)
			}
		}
		cost, calls := crossWithTolls(side, 18*side, uint64(seed), true)
		st.Equal(t, "calls with a loose budget", calls, int64(cost))
	}
}

// The start is in a bay whose door faces away from the goal, and the payload is the charge that has been used.
func TestADeadEndDoesNotMakePruneCoverAllTies(t *testing.T) {
	const side = 100
	s := dijkstra.New(dijkstra.Prune(dijkstra.Func(func(from st.State, visit func(st.State, int)) {
		x, y := from.Node()%side, from.Node()/side
		for _, to := range []image.Point{{x + 1, y}, {x, y + 1}, {x - 1, y}, {x, y - 1}} {
			if isWall := max(to.X, to.Y) == 5 && to.Y > 0; to.In(image.Rect(0, 0, side, side)) && !isWall {
				visit(st.WithMove(to.Y*side+to.X, from.Move()+2), 1)
				visit(st.WithMove(to.Y*side+to.X, from.Move()+1), 2)
			}
		}
	}), st.State.Node, func(a, b st.State) bool { return a.Move() <= b.Move() }))
	s.Estimate = func(s st.State) int { return 2*(side-1) - s.Node()%side - s.Node()/side }
	s.Start(2*side + 2)
	_, cost, err := s.Find(background, st.Is(side*side-1))
	st.Equal(t, "cost, and whether it took under 300 calls", []any{cost, err, s.Stats().Expanded < 300}, []any{198, nil, true})
}
