package statespace_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

// A oneCall finds a path where every move costs 1. Next fails with the error of fail, if
// that is not nil.
type oneCall func(next func(int, func(int)), fail func() error, start int, goal func(int) bool) ([]int, error)

func oneCalls() map[string]oneCall {
	weighted := func(next func(int, func(int)), fail func() error) dijkstra.Space[int, int] {
		space := dijkstra.Func(func(s int, visit func(int, int)) { next(s, func(to int) { visit(to, 1) }) })
		if fail == nil {
			return space
		}
		return dijkstra.TryFunc(func(_ context.Context, s int, visit func(int, int)) error {
			space.Next(s, visit)
			return fail()
		})
	}
	return map[string]oneCall{
		"bfs": func(next func(int, func(int)), fail func() error, start int, goal func(int) bool) ([]int, error) {
			if fail == nil {
				return bfs.ShortestPath(bfs.Func(next), start, goal)
			}
			return bfs.ShortestPath(bfs.TryFunc(func(_ context.Context, s int, visit func(int)) error {
				next(s, visit)
				return fail()
			}), start, goal)
		},
		"dijkstra": func(next func(int, func(int)), fail func() error, start int, goal func(int) bool) ([]int, error) {
			path, _, err := dijkstra.ShortestPath(weighted(next, fail), start, goal)
			return path, err
		},
		"AStar": func(next func(int, func(int)), fail func() error, start int, goal func(int) bool) ([]int, error) {
			path, _, err := dijkstra.AStar(weighted(next, fail), start, goal, func(s int) int {
				goal(s) // so that the estimate holds what the goal does
				return 0
			})
			return path, err
		},
	}
}

func count(n int, visit func(int)) { visit(n + 1) }

func is(goal int) func(int) bool { return func(n int) bool { return n == goal } }

// Calls on one type of state share their searches, whatever kind of space came before.
func TestOneCallIsLikeANewSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		g := st.RandomGraph(r, 30, func(r *rand.Rand) int { return r.IntN(5) - r.IntN(100)/99*5 })
		goal := is(r.IntN(g.Size))
		next := func(n int, visit func(int, int)) {
			g.Next(st.Hashed)(st.State(n), func(to st.State, cost int) { visit(to.Node(), cost) })
		}
		space := []dijkstra.Space[int, int]{
			dijkstra.Func(next),
			dijkstra.TryFunc(func(_ context.Context, n int, visit func(int, int)) error {
				next(n, visit)
				return map[int]error{7: errors.ErrUnsupported}[n]
			}),
			dijkstra.FuncAt(func(n, at int, visit func(int, int)) {
				next(n, func(to, cost int) { visit(to, at+cost) })
			}),
		}[r.IntN(3)]
		s := dijkstra.New(space)
		var got string
		if guess := r.Perm(30); r.IntN(2) == 0 {
			s.Estimate = func(n int) int { return guess[n] / 4 }
			got = fmt.Sprint(dijkstra.AStar(space, 0, goal, s.Estimate))
		} else {
			got = fmt.Sprint(dijkstra.ShortestPath(space, 0, goal))
		}
		s.Start(0)
		end, cost, err := s.Find(background, goal)
		path := s.Path(end)
		if err != nil {
			path = nil
		}
		st.Equal(t, fmt.Sprint(g), got, fmt.Sprint(path, cost, err))
	}
}

func TestOneCallsNestPanicAndRunConcurrently(t *testing.T) {
	errDown := errors.New("down")
	for name, call := range oneCalls() {
		var wg sync.WaitGroup
		for worker := range 4 {
			wg.Add(1)
			go func() {
				defer wg.Done()
				for range 50 {
					func() {
						defer func() { _ = recover() }()
						call(count, nil, 0, func(n int) bool { return []bool{false, false}[n] })
					}()
					_, failure := call(count, func() error { return errDown }, 0, is(5))
					path, err := call(func(n int, visit func(int)) {
						inner, _ := call(count, nil, n, is(n+worker+1))
						visit(inner[len(inner)-1])
					}, nil, 0, is(2*worker+2))
					if got, want := fmt.Sprint(path, err), fmt.Sprint([]int{0, worker + 1, 2*worker + 2}, nil); got != want || !errors.Is(failure, errDown) {
						t.Errorf("%s: got %s after the error %v, want %s", name, got, failure, want)
					}
				}
			}()
		}
		wg.Wait()
	}
}

func heap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestSmallCallsDoNotHoldALargeSearch(t *testing.T) {
	for name, call := range oneCalls() {
		before := heap()
		call(count, nil, 0, is(200_000))
		for range 20 {
			heap()
			call(count, nil, 0, is(5))
		}
		if held := heap() - before; held > 1<<20 {
			t.Errorf("%s holds %d bytes", name, held)
		}
	}
}

func TestAWarmCallAllocatesLittle(t *testing.T) {
	space := dijkstra.Func(func(n int, visit func(int, int)) { visit(n+1, 1) })
	goal := is(1000)
	for name, call := range map[string]func(){
		"bfs":      func() { bfs.ShortestPath(bfs.Func(count), 0, goal) },
		"dijkstra": func() { dijkstra.ShortestPath(space, 0, goal) },
		"AStar":    func() { dijkstra.AStar(space, 0, goal, same) },
	} {
		least := 100.0
		for range 20 { // under the race detector, a pool drops things at random
			least = min(least, testing.AllocsPerRun(1, call))
		}
		st.Equal(t, name+" allocates its path", least, 1)
	}
}

func TestASearchOfLargeStatesIsNotKept(t *testing.T) {
	type large [64]int64
	before := heap()
	_, err := bfs.ShortestPath(bfs.Func(func(s large, visit func(large)) {
		visit(large{2*s[0] + 1})
		visit(large{2*s[0] + 2})
	}), large{}, func(s large) bool { return s[0] == 100_000 })
	if held := heap() - before; err != nil || held > 1<<20 {
		t.Errorf("it holds %d bytes, and the error is %v", held, err)
	}
}
