package searchtest

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

var background = context.Background()

// A fixture is one kind of search from one package, in one test.
type fixture struct {
	*testing.T
	kind  Kind
	maker Maker[int]
}

// chain returns a started search on the nodes 0 to n-1 in a row.
func (f fixture) chain(n int) Subject[State, int] {
	s := f.maker.New(f.kind, n, func(s State, visit func(State, int)) {
		if s.Node()+1 < n {
			visit(State(s.Node()+1), 1)
		}
	})
	s.Start(0)
	return s
}

// bushy is a space of n nodes with three moves from each.
func bushy(n int) func(State, func(State, int)) {
	return func(s State, visit func(State, int)) {
		for k := 1; k <= 3; k++ {
			visit(State((3*s.Node()+k)%n), 1)
		}
	}
}

// Contracts tests the promises that random graphs do not reach.
func Contracts(t *testing.T, maker Maker[int]) {
	for name, test := range map[string]func(fixture){
		"ends":           fixture.ends,
		"long path":      fixture.longPath,
		"lazy":           fixture.lazy,
		"exact limit":    fixture.exactLimit,
		"symmetry":       fixture.symmetry,
		"endless":        fixture.endless,
		"id limit":       fixture.idLimit,
		"cancel":         fixture.cancel,
		"callbacks":      fixture.callbacks,
		"other meetings": fixture.otherMeetings,
		"fickle":         fixture.fickle,
		"place":          fixture.place,
		"allocations":    fixture.allocations,
		"second search":  fixture.secondSearch,
		"batches":        fixture.batches,
		"misuse":         fixture.misuse,
		"panic":          fixture.panicking,
		"progress":       fixture.progress,
		"shared":         fixture.shared,
	} {
		for _, kind := range Kinds {
			t.Run(name+"/"+string(kind), func(t *testing.T) { test(fixture{t, kind, maker}) })
		}
	}
}

func (f fixture) ends() {
	s := f.chain(3)
	end, d, err := s.Find(background, Is(0))
	Equal(f, "a start that is a goal", []any{d, err, s.Path(end)}, []any{0, nil, []State{0}})
	s.Start()
	_, _, err = s.Find(background, Is(0))
	Equal(f, "no starts", err, run.ErrNoPath)
	Equal(f, "Path after Start", s.Path(0), nil)
}

func (f fixture) longPath() {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const n = 100_000
	s := f.chain(n)
	d, err := s.To(background, State(n-1))
	Equal(f, "chain", []any{d, err, len(s.Path(State(n - 1)))}, []any{n - 1, nil, n})
}

func (f fixture) lazy() {
	s := f.chain(1000)
	s.To(background, 10)
	s.To(background, 5)
	s.Find(background, Is(10))
	_, settled := s.Dist(11)
	expanded, stored := s.Stats()
	Equal(f, "work", []any{expanded, stored, settled}, []any{int64(10), 11, false})
}

func (f fixture) exactLimit() {
	s := f.chain(10)
	*s.MaxStates = 9
	Equal(f, "one state short", s.Run(background), run.ErrLimit)
	s.All(background)(func(State, int) bool { return true })
	Equal(f, "Err", s.Err(), run.ErrLimit)
	s.Start(0)
	Equal(f, "Err after Start", s.Err(), nil)
	d, err := s.To(background, 8)
	Equal(f, "within the limit", []any{d, err}, []any{8, nil})
	*s.MaxStates = 10
	Equal(f, "just enough", s.Run(background), nil)
	*s.MaxStates = -1
	Panics(f, "MaxStates is negative", func() { s.Start(0) })
}

// endless checks that MaxStates bounds memory, in every call that stores states.
func (f fixture) endless() {
	const limit = 5000
	next := func(s State, visit func(State, int)) {
		for k := range 100 {
			visit(State(100*s.Node()+k+1), 1+k%3)
		}
	}
	s := f.maker.New(f.kind, 101*limit, next)
	*s.MaxStates = limit
	never := Is(-1)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s.Start(0)
	_, allErr := s.AllShortest(background, never)
	s.SimplePaths(background, never)(func([]State, int) bool { return true })
	Equal(f, "errors", []error{s.Run(background), allErr, s.Err()}, []error{run.ErrLimit, run.ErrLimit, run.ErrLimit})
	runtime.ReadMemStats(&after)
	if perState := (after.TotalAlloc - before.TotalAlloc) / limit; perState > 2000 {
		f.Errorf("%d bytes allocated for each state", perState)
	}
}

// symmetry searches a line on which n and -n are one state: Node is the size of
// the number, and Move its sign. Paths must not jump from one side to the other.
func (f fixture) symmetry() {
	if !f.kind.hasPayload() {
		f.Skip("its states have no aliases")
	}
	s := f.maker.New(f.kind, 100, func(s State, visit func(State, int)) {
		for _, n := range []int{s.Node()*s.Move() + 1, s.Node()*s.Move() - 1} {
			visit(WithMove(max(n, -n), cmp.Compare(n, 0)), 1)
		}
	})
	s.Start(0)
	var paths [][]State
	s.SimplePaths(background, Is(2))(func(path []State, _ int) bool {
		paths = append(paths, path)
		return true
	})
	want := [][]State{{0, WithMove(1, 1), WithMove(2, 1)}, {0, WithMove(1, -1), WithMove(2, -1)}}
	Equal(f, "SimplePaths", paths, want)

	ctx, cancel := context.WithCancel(background)
	shortest, err := s.AllShortest(ctx, Is(2))
	cancel()
	s.Start(WithMove(7, 1))
	Equal(f, "AllShortest", []any{err, slices.Collect(shortest.All())}, []any{nil, want})
}

func (f fixture) idLimit() {
	Set(f, &run.MaxStates, 5)
	s := f.chain(10)
	Equal(f, "no limit", s.Run(background), run.ErrLimit)
	*s.MaxStates = 100
	Equal(f, "a limit above the ids", s.Run(background), run.ErrLimit)
}

// cancel checks that no call of Next or of the goal follows a cancellation.
func (f fixture) cancel() {
	ctx, cancel := context.WithCancelCause(background)
	calls := 0
	s := f.maker.New(f.kind, 5000, func(s State, visit func(State, int)) {
		calls++
		if calls == 1000 {
			cancel(errStopped)
		}
		bushy(5000)(s, visit)
	})
	s.Start(0)
	Equal(f, "Run", []any{s.Run(ctx), calls}, []any{errStopped, 1000})
	_, _, err := s.Find(ctx, func(State) bool { calls++; return false })
	Equal(f, "Find", []any{err, calls}, []any{errStopped, 1000})
	Equal(f, "resumed", []any{s.Run(background), calls}, []any{nil, 5000})
}

func (f fixture) allocations() {
	f.skipIfMapsAllocate()
	const n = 40_000
	next, last := bushy(n), Is(n-1)
	var s Subject[State, int]
	fresh := testing.AllocsPerRun(1, func() {
		s = f.maker.New(f.kind, n, next)
		s.Start(0)
		s.Run(background)
	})
	if fresh > n/50 {
		f.Errorf("a fresh search of %d states made %v allocations", n, fresh)
	}
	starts := []State{0}
	restarted := testing.AllocsPerRun(5, func() {
		starts[0]++
		s.Start(starts...)
		s.To(background, State(n/2))
		s.Find(background, last)
		s.Run(background)
		s.Dist(7)
	})
	Equal(f, "allocations of a restarted search", restarted, 0)
}

// secondSearch tries the sizes at which some array is exactly full. Unlike
// AllocsPerRun, it counts the very first repeat.
func (f fixture) secondSearch() {
	f.skipIfMapsAllocate()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	starts := []State{0}
	sizes := []int{64, 80, 128, 256, 320, 512, 1024}
	if IsLong() {
		sizes = append(sizes, 1<<15, 1<<16)
	}
	for _, full := range sizes {
		for n := full - 2; n <= full+1; n++ {
			s := f.maker.New(f.kind, n, func(s State, visit func(State, int)) {
				for k := 1; k <= 3; k++ {
					visit(State((3*s.Node()+k)%n), 1+s.Node()*k*7%500)
				}
			})
			var before, after runtime.MemStats
			for range 2 {
				runtime.ReadMemStats(&before)
				s.Start(starts...)
				s.Run(background)
				runtime.ReadMemStats(&after)
			}
			Equal(f, fmt.Sprint("allocations of a second search of ", n), after.Mallocs-before.Mallocs, 0)
		}
	}
}

func (f fixture) skipIfMapsAllocate() {
	if f.kind == FloatKeyed {
		f.Skip("Go's map may allocate again after it has been cleared")
	}
}

// batches checks the size at which moves stop being stored at once, in a new search and
// in one that has the memory of a larger one.
func (f fixture) batches() {
	if f.kind == Dense || f.kind == Ints {
		f.Skip("an array has no batches")
	}
	var s Subject[State, int]
	var firstPutOff int
	s = f.maker.New(f.kind, 0, func(from State, visit func(State, int)) {
		visit(State(from.Node()+1), 1)
		if _, stored := s.Stats(); stored == from.Node()+1 && firstPutOff == 0 {
			firstPutOff = stored + 1
		}
	})
	for range 2 {
		firstPutOff = 0
		s.Start(0)
		s.To(background, State(int(store.BatchFrom)+store.BatchSize))
		Equal(f, "the first state that is stored by a batch", firstPutOff, int(store.BatchFrom))
	}
}

func (f fixture) misuse() {
	var inside func()
	s := f.maker.New(f.kind, 3, func(from State, visit func(State, int)) {
		inside()
		visit(State(1), 1)
	})
	calls := []func(){
		func() { s.Find(background, Is(0)) },
		func() { s.FindNext(background, Is(0)) },
		func() { s.To(background, 0) },
		func() { s.Run(background) },
		func() { s.All(background)(func(State, int) bool { return true }) },
	}
	lookUps := []func(){func() { s.Dist(0) }, func() { s.Path(0) }, func() { nodesOf(s.Settled()) }}
	for _, call := range append(lookUps, calls...) {
		Panics(f, "before Start", call)
	}
	for _, inside = range append(calls, func() { s.Start() }, func() { s.Err() }) {
		for _, outer := range []func(){
			func() { s.Run(background) },
			func() { s.Find(background, func(State) bool { inside(); return true }) },
			func() { s.All(background)(func(State, int) bool { inside(); return false }) },
			func() {
				s.To(background, 0)
				s.Settled()(func(State, int) bool { inside(); return false })
			},
		} {
			s.Start(0)
			Panics(f, "inside its own callback", outer)
		}
	}
	inside = func() {
		Equal(f, "Path inside Next", s.Path(0), []State{0})
		Equal(f, "Settled inside Next", nodesOf(s.Settled())[0], 0)
	}
	s.Start(0)
	Equal(f, "Run", s.Run(background), nil)
	if f.kind == Dense || f.kind == Ints {
		Panics(f, "index 3 of state 3 is out of range [0, 3)", func() { s.Start(3) })
		wild := f.maker.New(f.kind, 3, func(_ State, visit func(State, int)) {
			visit(State(3), 1)
			visit(State(1), 1)
		})
		wild.Start(0)
		Panics(f, "index 3 of state", func() { wild.To(background, 1) })
		s.Start()
		for _, off := range []State{-1, 3} {
			_, isSettled := s.Dist(off)
			_, hasParent := s.Parent(off)
			_, err := s.To(background, off)
			Equal(f, "a state out of range", []any{isSettled, hasParent, s.Path(off) == nil, err}, []any{false, false, true, run.ErrNoPath})
		}
		for _, size := range []int{-1, math.MaxInt32} {
			Panics(f, "is out of range [0, 2147483646]", func() { f.maker.New(f.kind, size, nil) })
		}
	}
}

func (f fixture) panicking() {
	fuse := 50
	s := f.maker.New(f.kind, 200, func(s State, visit func(State, int)) {
		bushy(200)(s, visit)
		fuse--
		if fuse == 0 {
			panic("the user's own")
		}
	})
	s.Start(0)
	Panics(f, "the user's own", func() { s.Run(background) })
	Panics(f, "call Start", func() { s.Run(background) })
	s.Start(5)
	d, err := s.To(background, 16)
	Equal(f, "after Start", []any{d, err}, []any{1, nil})
}

func (f fixture) progress() {
	s := f.chain(2*int(run.ReportEvery) + 10)
	var reports []int64
	s.OnProgress(func(expanded int64, stored int) {
		e, n := s.Stats()
		Equal(f, "Stats inside Progress", []any{e, n}, []any{expanded, stored})
		reports = append(reports, expanded)
	})
	s.Run(background)
	Equal(f, "reports", reports, []int64{run.ReportEvery, 2 * run.ReportEvery})
}

// shared gives the race detector searches that share a space.
func (f fixture) shared() {
	next := bushy(2000)
	var wg sync.WaitGroup
	var stored [4]int
	for i := range stored {
		wg.Add(1)
		go func() {
			defer wg.Done()
			s := f.maker.New(f.kind, 2000, next)
			s.Start(0)
			s.Run(background)
			_, stored[i] = s.Stats()
		}()
	}
	wg.Wait()
	Equal(f, "states", stored, [4]int{2000, 2000, 2000, 2000})
}
