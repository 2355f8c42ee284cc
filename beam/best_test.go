package beam

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

// bestByBruteForce keeps whole paths, and sorts each depth. It keeps widths[d] at depth d.
func bestByBruteForce(g st.Graph[int64], estimate func(st.State) int64, goal func(st.State) bool, widths []int) (best []st.State, least int64, err error) {
	type route struct {
		path []st.State
		cost int64
	}
	end := func(r route) st.State { return r.path[len(r.path)-1] }
	err = ErrNoPath
	layer := []route{{path: []st.State{0}}}
	for depth, width := range widths {
		for _, r := range layer {
			if goal(end(r)) && (best == nil || r.cost < least) {
				best, least = r.path, r.cost
			}
		}
		if len(layer) > width || len(layer) > 0 && depth == len(widths)-1 {
			err = ErrLimit
		}
		ranked := slices.SortedStableFunc(slices.Values(layer), func(a, b route) int {
			return cmp.Compare(a.cost+estimate(end(a)), b.cost+estimate(end(b)))
		})
		var deeper []route
		for _, from := range layer {
			if slices.IndexFunc(ranked, func(r route) bool { return end(r) == end(from) }) >= width {
				continue
			}
			g.Next(st.Hashed)(end(from), func(to st.State, step int64) {
				r := route{append(slices.Clip(from.path), to), from.cost + step}
				if i := slices.IndexFunc(deeper, func(old route) bool { return end(old) == to }); i < 0 {
					deeper = append(deeper, r)
				} else if r.cost < deeper[i].cost {
					deeper[i] = r
				}
			})
		}
		layer = deeper
	}
	if best != nil {
		err = nil
	}
	return best, least, err
}

func TestBestAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	check := func(spread int64, comparesPaths bool) {
		g := st.RandomGraph(r, 20, func(r *rand.Rand) int64 { return r.Int64N(spread) - spread/3 })
		g.Edges = append(g.Edges, g.Reverse().Edges[:r.IntN(len(g.Edges)+1)]...)
		salt := r.Int64N(spread)
		estimate := func(s st.State) int64 { return salt * int64(s.Node()*s.Node()) % spread }
		goal := func(s st.State) bool { return s.Node()%4 == int(salt%4) }
		widths := []int{1 + r.IntN(4)}
		widths = append(widths, widths[0])
		for range r.IntN(12) {
			widths = append(widths, 1+r.IntN(5))
		}
		calls := int64(0)
		s := New(dijkstra.Func(func(from st.State, visit func(st.State, int64)) {
			calls++
			g.Next(st.Hashed)(from, visit)
		}))
		s.Width, s.MaxDepth, s.Estimate = widths[0], len(widths)-1, estimate
		depth := 0
		s.Progress = func(stats Stats) {
			depth++
			st.Equal(t, "Stats", stats, Stats{depth, calls})
			s.Width = widths[min(depth+1, s.MaxDepth)]
		}
		path, cost, err := s.Best(background, 0, goal)
		wantPath, wantCost, wantErr := bestByBruteForce(g, estimate, goal, widths)
		var total int64
		for i := 1; i < len(path); i++ {
			var steps []int64
			g.Next(st.Hashed)(path[i-1], func(to st.State, step int64) {
				if to == path[i] {
					steps = append(steps, step)
				}
			})
			total += slices.Min(steps)
		}
		if !comparesPaths {
			path, wantPath = nil, nil
		}
		st.Equal(t, fmt.Sprint(g, widths), []any{path, cost, total, err}, []any{wantPath, wantCost, wantCost, wantErr})
	}
	for range st.Rounds(500) {
		check(6, true)
	}
	st.Set(t, &roomFor, func(width int64) int64 { return width + 1 })
	for range st.Rounds(500) { // in crowded layers, the same moves in another order may win a tie
		check(1<<40, false)
	}
}

func TestBestSoFar(t *testing.T) {
	errDown := errors.New("down")
	for _, failure := range []error{nil, errDown} {
		ctx, cancel := context.WithCancel(background)
		s := New(dijkstra.TryFunc(func(_ context.Context, n int, visit func(int, int)) error {
			visit(n+1, -1)
			if n < 5 {
				return nil
			}
			if failure == nil {
				cancel()
			}
			return failure
		}))
		s.Width = 1
		path, cost, err := s.Best(ctx, 0, func(n int) bool { return n%2 == 0 })
		cancel()
		st.Equal(t, "Best", []any{path, cost, errors.Is(err, cmp.Or(failure, context.Canceled))}, []any{[]int{0, 1, 2, 3, 4}, -4, true})
	}
}

func TestASearchEndsOnAFiniteSpace(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range st.Rounds(150) {
		g := st.RandomGraph(r, 1+r.IntN(9), func(r *rand.Rand) int { return r.IntN(4) })
		calls := 0
		ctx, cancel := context.WithCancel(background)
		s := New(dijkstra.Func(func(n int, visit func(int, int)) {
			if calls++; calls > 10_000 {
				cancel()
			}
			g.Next(st.Ints)(st.State(n), func(to st.State, cost int) { visit(to.Node(), cost) })
		}))
		dist, _ := g.Dists(map[int]int{0: 0})
		goal := r.IntN(10)
		want, exists := dist[goal]
		for _, s.Width = range []int{1, 2, 100} {
			_, _, findErr := s.Find(ctx, 0, func(n int) bool { return n == goal })
			_, cost, err := s.Best(ctx, 0, func(n int) bool { return n == goal })
			st.Equal(t, "it ended by itself", ctx.Err(), nil)
			if s.Width == 100 && exists {
				st.Equal(t, "a beam that keeps all", []any{findErr, cost, err}, []any{nil, want, nil})
			} else if s.Width == 100 {
				st.Equal(t, "no goal", []error{findErr, err}, []error{ErrNoPath, ErrNoPath})
			}
		}
		cancel()
	}
}
