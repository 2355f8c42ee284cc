package statespace_test

import (
	"context"
	"errors"
	"os/exec"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/statespace/statespace/beam"
	"github.com/statespace/statespace/bellmanford"
	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dfs"
	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

var background = context.Background()

func never(int) bool { return false }

func same(n int) int { return n }

// everySearch returns a query of each kind. Their space has the states below size, with
// two moves from each, and calls expanded for each state.
func everySearch(size int, expanded func()) map[string]func(context.Context) error {
	unit := bfs.Func(func(n int, visit func(int)) {
		expanded()
		visit((2*n + 1) % size)
		visit((2*n + 2) % size)
	})
	ring := bfs.Func(func(n int, visit func(int)) {
		expanded()
		visit((n + 1) % size)
	})
	weighted := dijkstra.Func(func(n int, visit func(int, int)) { unit.Next(n, func(to int) { visit(to, 1) }) })
	newBFS := func(workers, start int) *bfs.Search[int] {
		s := bfs.New(unit)
		s.Workers = workers
		s.Start(start)
		return s
	}
	newDijkstra := func(estimate func(int) int) *dijkstra.Search[int, int] {
		s := dijkstra.New(weighted)
		s.Estimate = estimate
		s.Start(0)
		return s
	}
	return map[string]func(context.Context) error{
		"bfs.Run": func(ctx context.Context) error { return newBFS(0, 0).Run(ctx) },
		"bfs.To":  func(ctx context.Context) error { return second(newBFS(0, 0).To(ctx, -1)) },
		"Workers": func(ctx context.Context) error { return newBFS(3, 0).Run(ctx) },
		"Census": func(ctx context.Context) error {
			return second(bfs.NewCensus(ring, size, same, same).Counts(ctx, 0))
		},
		"SimplePaths": func(ctx context.Context) error {
			s := newBFS(0, 0)
			for range s.SimplePaths(ctx, never) {
			}
			return s.Err()
		},
		"AllShortest":  func(ctx context.Context) error { return second(newDijkstra(nil).AllShortest(ctx, never)) },
		"dijkstra.Run": func(ctx context.Context) error { return newDijkstra(nil).Run(ctx) },
		"A*":           func(ctx context.Context) error { return second(newDijkstra(same).To(ctx, -1)) },
		"IDAStar":      func(ctx context.Context) error { return third(newDijkstra(nil).IDAStar(ctx, never)) },
		"dfs.Cycle":    func(ctx context.Context) error { return second(dfs.Cycle(ctx, ring, 0)) },
		"bellmanford":  func(ctx context.Context) error { return second(bellmanford.Run(ctx, weighted, 0)) },
		"beam": func(ctx context.Context) error {
			s := beam.New(weighted)
			s.Width = 100
			return third(s.Find(ctx, 0, never))
		},
	}
}

func second[A any](_ A, err error) error { return err }

func third[A, B any](_ A, _ B, err error) error { return err }

// A handWritten is a context that has ended by itself, whatever its parent does.
type handWritten struct {
	context.Context
	err error
}

func (handWritten) Done() <-chan struct{} {
	done := make(chan struct{})
	close(done)
	return done
}

func (h handWritten) Err() error { return h.err }

// Before Go 1.25, context.Cause is nil for such a context under a live parent.
func TestAHandWrittenContextIsNoAnswer(t *testing.T) {
	parent, cancel := context.WithCancel(background)
	defer cancel()
	for given, want := range map[error]error{
		context.DeadlineExceeded: context.DeadlineExceeded,
		nil:                      context.Canceled,
		bfs.ErrNoPath:            context.Canceled,
	} {
		for name, query := range everySearch(10, func() {}) {
			st.Equal(t, name, query(handWritten{parent, given}), want)
		}
	}
}

// On one thread, the timer of a deadline fires only if the search gives way to it.
func TestDeadlinesOnOneThread(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var deadline time.Time
	var late atomic.Int64
	queries := everySearch(1<<22, func() {
		if time.Until(deadline) < 0 {
			late.Add(1)
		}
	})
	for name, query := range queries {
		late.Store(0)
		deadline = time.Now().Add(3 * time.Millisecond)
		ctx, cancel := context.WithDeadline(background, deadline)
		err := query(ctx)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || late.Load() > 3000 {
			t.Errorf("%s: %d expansions after the deadline, and error %v", name, late.Load(), err)
		}
	}
}

// In WebAssembly nothing preempts a search, so a Next that turns slow must not delay its next look at the clock.
func TestDeadlinesWhenNextTurnsSlow(t *testing.T) {
	if runtime.GOARCH != "wasm" {
		t.Skip("elsewhere the runtime fires the timer")
	}
	var deadline time.Time
	late := 0
	for name, query := range everySearch(1<<22, func() {
		if time.Until(deadline) < 0 {
			late++
		}
	}) {
		late, deadline = 0, time.Now().Add(20*time.Millisecond)
		ctx, cancel := context.WithDeadline(background, deadline)
		err := query(ctx)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || late > 20 {
			t.Errorf("%s: %d expansions after the deadline, and error %v", name, late, err)
		}
	}
}

// A fakeClock is a context whose deadline has passed by the real clock only.
type fakeClock struct{ context.Context }

func (fakeClock) Deadline() (time.Time, bool) { return time.Unix(1, 0), true }

func TestAFakeClockStaysInCharge(t *testing.T) {
	ctx, cancel := context.WithCancel(background)
	defer cancel()
	queries := everySearch(2000, func() {})
	for _, name := range []string{"bfs.Run", "Workers", "Census", "dijkstra.Run", "dfs.Cycle", "bellmanford"} {
		st.Equal(t, name, queries[name](fakeClock{ctx}), nil)
	}
}

// copyOf hides a copy from go vet.
func copyOf[T any](original *T) *T {
	copied := *original
	return &copied
}

func TestACopyPanics(t *testing.T) {
	unit := bfs.New(bfs.Func(func(n int, visit func(int)) { visit((n + 1) % 9) }))
	space := dijkstra.Func(func(n int, visit func(int, int)) { visit((n+1)%9, 1) })
	weighted, narrow := dijkstra.New(space), beam.New(space)
	narrow.Width = 1
	st.Panics(t, "is a copy", func() { copyOf(unit).Start(0) })
	st.Panics(t, "is a copy", func() { copyOf(weighted).Start(0) })
	unit.Start(0)
	weighted.Start(0)
	for _, call := range []func(){
		func() { copyOf(unit).To(background, 5) },
		func() { copyOf(unit).Dist(0) },
		func() { copyOf(unit).Stats() },
		func() { copyOf(unit).Err() },
		func() { copyOf(weighted).AddStart(3, 0) },
		func() { copyOf(weighted).To(background, 5) },
		func() { copyOf(weighted).Path(0) },
		func() { copyOf(narrow).Find(background, 0, never) },
	} {
		st.Panics(t, "is a copy", call)
	}
	unitDist, _ := unit.To(background, 5)
	weightedDist, _ := weighted.To(background, 5)
	st.Equal(t, "the originals", []int{unitDist, weightedDist}, []int{5, 5})
}

func TestVetWarnsOfACopy(t *testing.T) {
	st.Long(t)
	file := tempFile(t, "copies.go", `package copies
import ("github.com/statespace/statespace/beam"; "github.com/statespace/statespace/bfs"; "github.com/statespace/statespace/dijkstra")
func f(a bfs.Search[int], b dijkstra.Search[int, int], c beam.Search[int, int]) {}`)
	out, _ := exec.Command("go", "vet", file).CombinedOutput()
	st.Equal(t, string(out), strings.Count(string(out), "passes lock by value"), 3)
}
