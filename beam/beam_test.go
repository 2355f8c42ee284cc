package beam

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/internal/run"
	st "github.com/statespace/statespace/internal/searchtest"
)

var background = context.Background()

// A walker is at a node of a graph after some turns. Its edge is a payload.
type walker struct{ Node, Turn, Edge int }

func place(w walker) [2]int { return [2]int{w.Node, w.Turn} }

type route struct {
	path []walker
	cost int64
}

// bruteForce keeps whole paths, and sorts each depth.
func bruteForce(next func(walker, func(walker, int64)), estimate func(walker) int64, goal func(walker) bool, width int) ([]walker, int64, error) {
	end := func(r route) walker { return r.path[len(r.path)-1] }
	err := ErrNoPath
	for layer := []route{{path: []walker{{}}}}; len(layer) > 0; {
		goals := slices.DeleteFunc(slices.Clone(layer), func(r route) bool { return !goal(end(r)) })
		if len(goals) > 0 {
			best := slices.MinFunc(goals, func(a, b route) int { return cmp.Compare(a.cost, b.cost) })
			return best.path, best.cost, nil
		}
		if len(layer) > width {
			ranked := slices.Clone(layer)
			slices.SortStableFunc(ranked, func(a, b route) int { return cmp.Compare(a.cost+estimate(end(a)), b.cost+estimate(end(b))) })
			layer = slices.DeleteFunc(layer, func(r route) bool {
				return !slices.ContainsFunc(ranked[:width], func(kept route) bool { return end(kept) == end(r) })
			})
			err = ErrLimit
		}
		var deeper []route
		for _, from := range layer {
			next(end(from), func(to walker, step int64) {
				r := route{append(slices.Clip(from.path), to), from.cost + step}
				if i := slices.IndexFunc(deeper, func(old route) bool { return place(end(old)) == place(to) }); i < 0 {
					deeper = append(deeper, r)
				} else if r.cost < deeper[i].cost {
					deeper[i] = r
				}
			})
		}
		layer = deeper
	}
	return nil, 0, err
}

// againstBruteForce draws costs from a range. A wide one gives no ties.
func againstBruteForce(t *testing.T, spread int64) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(400) {
		g := st.RandomGraph(r, 30, func(r *rand.Rand) int64 { return r.Int64N(spread) - spread/2 })
		if r.IntN(2) == 0 {
			g.Edges = append(g.Edges, g.Reverse().Edges...)
		}
		turns, hasPayload, salt := r.IntN(12), r.IntN(2) == 0, r.Int64N(spread)
		next := func(w walker, visit func(walker, int64)) {
			for i, e := range g.Edges {
				to := walker{Node: e.To, Turn: w.Turn + 1}
				if hasPayload {
					to.Edge = i
				}
				if e.From == w.Node && w.Turn < turns {
					visit(to, e.Cost+salt*int64(i*i*(w.Turn+1)*(w.Turn+1))%spread)
				}
			}
		}
		s := New(dijkstra.Func(next))
		if hasPayload {
			s = NewKeyed(dijkstra.Func(next), place)
		}
		for range 3 {
			estimate := func(walker) int64 { return 0 }
			if s.Estimate = nil; r.IntN(2) == 0 {
				estimate = func(w walker) int64 { return salt*int64(w.Node*w.Node)%spread - spread/2 }
				s.Estimate = estimate
			}
			s.Width = 1 + r.IntN(1+r.IntN(12))
			fromTurn := r.IntN(turns + 1)
			goal := func(w walker) bool { return w.Turn >= fromTurn && w.Node%4 == 3 }
			got := fmt.Sprint(s.Find(background, walker{}, goal))
			if want := fmt.Sprint(bruteForce(next, estimate, goal, s.Width)); got != want {
				t.Fatalf("got %s, want %s with width %d on %v", got, want, s.Width, g)
			}
		}
	}
}

func TestAgainstBruteForce(t *testing.T) {
	t.Run("ties", func(t *testing.T) { againstBruteForce(t, 4) })
	t.Run("crowded layers", func(t *testing.T) {
		st.Shrink(t)
		st.Set(t, &roomFor, func(width int64) int64 { return width + 1 })
		againstBruteForce(t, 1<<40)
	})
}

func TestFuncAt(t *testing.T) {
	s := New(dijkstra.FuncAt(func(n, at int, visit func(int, int)) { visit(n+1, 2*at+1) }))
	s.Width = 1
	st.Equal(t, "Find", fmt.Sprint(s.Find(background, 0, func(n int) bool { return n == 3 })), "[0 1 2 3] 7 <nil>")
}

func TestStops(t *testing.T) {
	ctx, cancel := context.WithCancelCause(background)
	calls := 0
	s := New(dijkstra.Func(func(n int, visit func(int, int)) {
		calls++
		if calls == 100 {
			cancel(ErrNoPath) // another search's
		} else {
			visit(1-n, -1)
		}
	}))
	never := func(int) bool { return false }
	st.Panics(t, "Width is 0", func() { s.Find(ctx, 0, never) })
	st.Panics(t, "a beam Search must come from New", func() { (&Search[int, int]{Width: 1}).Find(ctx, 0, never) })
	s.Width = math.MaxInt
	st.Panics(t, "inside its own callback", func() {
		s.Find(ctx, 0, func(int) bool {
			s.Find(ctx, 0, never)
			return false
		})
	})
	_, _, err := s.Find(ctx, 0, never)
	st.Equal(t, "round a negative cycle", []any{err, calls}, []any{context.Canceled, 100})

	errDown := errors.New("down")
	s = New(dijkstra.TryFunc(func(_ context.Context, n int, visit func(int, int)) error {
		visit(n+1, 1)
		return map[int]error{2: errDown}[n]
	}))
	s.Width = 1
	_, _, err = s.Find(background, 0, func(n int) bool { return n == 3 })
	st.Equal(t, "failed", errors.Is(err, errDown), true)
}

func binaryTree(called func()) dijkstra.Space[int, int] {
	return dijkstra.Func(func(n int, visit func(int, int)) {
		called()
		visit(2*n, 1)
		visit(2*n+1, 1)
	})
}

func TestNoCallbackFollowsACancellation(t *testing.T) {
	for cancelAt := 1; cancelAt < 60; cancelAt++ {
		ctx, cancel := context.WithCancel(background)
		calls := 0
		called := func() {
			calls++
			if calls == cancelAt {
				cancel()
			}
		}
		s := New(binaryTree(called))
		s.Width = 4
		_, _, err := s.Find(ctx, 1, func(int) bool {
			called()
			return false
		})
		cancel()
		st.Equal(t, "error and calls", []any{err, calls}, []any{context.Canceled, cancelAt})
	}
}

func TestLimitOfAStore(t *testing.T) {
	st.Set(t, &run.MaxStates, 20)
	never := func(int) bool { return false }
	deep := New(dijkstra.Func(func(n int, visit func(int, int)) { visit(n+1, 1) }))
	deep.Width = 1
	_, _, err := deep.Find(background, 0, func(n int) bool { return n == 100 })
	st.Equal(t, "a path too long", err, ErrLimit)
	wide := New(dijkstra.Func(func(n int, visit func(int, int)) {
		for to := 1; n == 0 && to <= 30; to++ {
			visit(to, 1)
		}
	}))
	wide.Width = 30
	_, _, err = wide.Find(background, 0, never)
	st.Equal(t, "a depth too wide", err, ErrLimit)
}

func TestMemoryFollowsThePathsKept(t *testing.T) {
	const width, depth = 200, 500
	s := New(dijkstra.Func(func(w walker, visit func(walker, int64)) {
		fan := 5
		if w.Turn == 3 {
			fan = 2000
		}
		for k := range fan {
			node := (w.Node*2003 + k) % 1_000_003
			visit(walker{Node: node, Turn: w.Turn + 1}, int64(node%1000*(node%997)%1009))
		}
	}))
	s.Width = width
	find := func() { s.Find(background, walker{}, func(w walker) bool { return w.Turn == depth }) }
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	find()
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 4<<20 {
		t.Errorf("%d bytes allocated", bytes)
	}
	if allocs := testing.AllocsPerRun(1, find); allocs > 5 {
		t.Errorf("%v allocations in a second search", allocs)
	}
}
