package bfs_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
	pool "github.com/statespace/statespace/internal/workers"
)

// shareEverything makes workers take on any two states, until the test ends.
func shareEverything(t *testing.T) {
	st.Set(t, &pool.MinRound, 2)
	before := runtime.NumGoroutine()
	t.Cleanup(func() {
		// A goroutine is counted for a moment after its last statement.
		for tries := 0; runtime.NumGoroutine() > before; tries++ {
			if tries == 1000 {
				t.Fatal("a goroutine has outlived its query")
			}
			time.Sleep(time.Millisecond)
		}
	})
}

// withWorkers returns a subject whose Next and key function may be called concurrently.
func withWorkers(spec st.Spec[int], workers int) (st.Subject[st.State, int], *int) {
	s := subjectOn(bfs.Func(withoutWeights(spec.Next)), spec)
	field := &s.Search.(*bfs.Search[st.State]).Workers
	*field = workers
	return s, field
}

func onStates(kind st.Kind, size, workers int, next func(st.State, func(st.State))) *bfs.Search[st.State] {
	s := subjectOn(bfs.Func(next), st.Spec[int]{Kind: kind, Size: size}).Search.(*bfs.Search[st.State])
	s.Workers = workers
	return s
}

func TestModelWithWorkers(t *testing.T) {
	shareEverything(t)
	maker := func(spec st.Spec[int]) st.Subject[st.State, int] {
		if isReference := spec.OnKey == nil; isReference || spec.Fail != nil {
			return subject(spec)
		}
		s, _ := withWorkers(spec.TakingTurns(), 3)
		s.HasWorkers = true
		return s
	}
	t.Run("model", func(t *testing.T) { st.Model(t, maker, unit, false) })
	t.Run("meetings", func(t *testing.T) { st.Meetings(t, maker, unit) })
}

func TestWorkersAnswerAsOneDoes(t *testing.T) {
	shareEverything(t)
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		if round == 100 {
			st.Shrink(t)
			st.Set(t, &pool.MaxMoves, 5)
		}
		g, kind := st.RandomGraph(r, 150, unit), st.Kinds[round%len(st.Kinds)]
		g.Edges = append(g.Edges, g.Reverse().Edges...)
		var calls, fuse atomic.Int64
		var cancel context.CancelFunc
		one := subject(st.Spec[int]{Kind: kind, Size: g.Size, Next: g.Next(kind)})
		var many st.Subject[st.State, int]
		many, workers := withWorkers(st.Spec[int]{Kind: kind, Size: g.Size, Next: func(s st.State, visit func(st.State, int)) {
			calls.Add(1)
			if fuse.Add(-1) == 0 {
				cancel()
			}
			_, stored := many.Stats()
			if path := many.Path(s); path == nil || stored < len(path) {
				t.Errorf("inside Next, the path to %v is %v", s, path)
			}
			g.Next(kind)(s, visit)
		}}, 5)
		for range 2 {
			start := st.State(r.IntN(g.Size))
			one.Start(start)
			many.Start(start)
			calls.Store(0)
			limit := 0
			for range 4 {
				target := st.State(r.IntN(g.Size))
				limit = min(limit+1+r.IntN(g.Size), g.Size)
				*one.MaxStates, *many.MaxStates = limit, limit
				dist, err := 0, context.Canceled
				for err == context.Canceled {
					var ctx context.Context
					ctx, cancel = context.WithCancel(background)
					fuse.Store(int64(r.IntN(30)))
					*workers = []int{0, 2, 5, 9}[r.IntN(4)]
					dist, err = many.To(ctx, target)
					cancel()
				}
				st.Equal(t, "To", fmt.Sprint(dist, err), fmt.Sprint(one.To(background, target)))
				st.Equal(t, "Path", many.Path(target), one.Path(target))
			}
			if r.IntN(2) == 0 {
				continue // Start must drop a round that is under way
			}
			*one.MaxStates, *many.MaxStates = 0, 0
			st.Equal(t, "All", listAll(many), listAll(one))
			expanded, stored := many.Stats()
			wantExpanded, wantStored := one.Stats()
			st.Equal(t, "work", []any{expanded, stored, calls.Load()}, []any{wantExpanded, wantStored, wantExpanded})
		}
	}
}

func withoutWeights[S any](next func(S, func(S, int))) func(S, func(S)) {
	return func(s S, visit func(S)) { next(s, func(to S, _ int) { visit(to) }) }
}

func listAll(s st.Subject[st.State, int]) (list string) {
	for state, dist := range s.All(background) {
		parent, _ := s.Parent(state)
		list += fmt.Sprintln(state, dist, parent)
	}
	return list
}

// fan leads from 0 to the nodes 1 to n, and from each of those to one more.
func fan(n int, meanwhile func(node int)) func(st.State, func(st.State)) {
	return func(s st.State, visit func(st.State)) {
		for to := 1; s.Node() == 0 && to <= n; to++ {
			visit(st.State(to))
		}
		if 0 < s.Node() && s.Node() <= n {
			visit(st.State(n + s.Node()))
			meanwhile(s.Node())
		}
	}
}

// Once the rounds are large enough, Next waits until all four workers are inside it.
func TestWorkersShareTheWork(t *testing.T) {
	shareEverything(t)
	var arrived atomic.Int64
	allInside := make(chan struct{})
	s := onStates(st.Hashed, 0, 4, fan(200, func(node int) {
		if node < 7 {
			return
		}
		if arrived.Add(1) == 4 {
			close(allInside)
		}
		select {
		case <-allInside:
		case <-time.After(time.Minute):
			panic("fewer than four workers are at work")
		}
	}))
	s.Start(0)
	st.Equal(t, "Run", s.Run(background), nil)
}

func TestWorkersPanicInTurn(t *testing.T) {
	shareEverything(t)
	const n = 400
	for bad := 200; bad <= n; bad += 25 {
		s := onStates(st.Dense, 2*n+1, 6, fan(n, func(node int) {
			if node >= bad {
				panic(fmt.Sprint("at ", node))
			}
		}))
		s.Start(0)
		dist, err := s.To(background, st.State(n+bad-70))
		st.Equal(t, "a target before the panic", []any{dist, err}, []any{2, nil})
		st.Panics(t, fmt.Sprint("at ", bad), func() { s.To(background, st.State(n+bad)) })
		st.Panics(t, "call Start", func() { s.Run(background) })
		s.Start(1)
		st.Equal(t, "after Start", s.Run(background), nil)
	}
	s := onStates(st.Dense, 2*n-5, 6, fan(n, func(int) {}))
	s.Start(0)
	st.Panics(t, "index 795 of state", func() { s.Run(background) })
	s.Workers = -1
	st.Panics(t, "Workers is negative", func() { s.Start() })
}

// A limit or a cancellation must stop the workers, and not only the search.
func TestWorkersStopSoon(t *testing.T) {
	shareEverything(t)
	const n, workers = 10_000, 3
	for _, cancels := range []bool{true, false} {
		ctx, cancel := context.WithCancel(background)
		var calls atomic.Int64
		s := onStates(st.Hashed, 0, workers, fan(n, func(int) {
			if calls.Add(1) >= 20 && cancels {
				cancel()
			}
		}))
		most := int64(20 + workers)
		if !cancels {
			st.Set(t, &pool.MaxMoves, 50)
			s.MaxStates = n + 20
			most = 400
		}
		s.Start(0)
		if err := s.Run(ctx); err == nil || calls.Load() > most {
			t.Errorf("%d calls of Next, and error %v", calls.Load(), err)
		}
		cancel()
	}
}

// endOf calls f on a goroutine of its own, and says how that ended.
func endOf(f func()) string {
	end := make(chan string, 2)
	go func() {
		defer func() { end <- fmt.Sprint("exited, with the panic ", recover()) }()
		f()
		end <- "returned"
	}()
	return <-end
}

// Next misbehaves only the first time, so a second call would hide that.
func TestWorkersPassOnAPanicOrGoexit(t *testing.T) {
	shareEverything(t)
	for want, misbehave := range map[string]func(){"<nil>": runtime.Goexit, "once": func() { panic("once") }} {
		for bad := 100; bad <= 400; bad += 10 {
			var calls atomic.Int64
			s := onStates(st.Hashed, 0, 6, fan(400, func(node int) {
				runtime.Gosched()
				if node == bad && calls.Add(1) == 1 {
					misbehave()
				}
			}))
			s.Start(0)
			st.Equal(t, "the end", []any{endOf(func() { s.Run(background) }), calls.Load()}, []any{"exited, with the panic " + want, int64(1)})
			s.Start(0)
			st.Equal(t, "after Start", []any{s.Run(background), s.Stats().Stored}, []any{nil, 801})
		}
	}
}

func TestTryFuncHasNoWorkers(t *testing.T) {
	shareEverything(t)
	calls := 0
	s := bfs.New(bfs.TryFunc(func(_ context.Context, state st.State, visit func(st.State)) error {
		calls++
		fan(400, func(int) {})(state, visit)
		return nil
	}))
	s.Workers = 4
	s.Start(0)
	s.To(background, 700)
	st.Equal(t, "calls", calls, 301)
}
