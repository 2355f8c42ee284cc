package dijkstra_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

const detour = edges[int]("SA1 AT1 ST9")

func TestAnotherSearchsErrorAsTheCause(t *testing.T) {
	ctx, cancel := context.WithCancelCause(background)
	cancel(fmt.Errorf("the other search: %w", dijkstra.ErrNoPath))
	s := fromS(detour, nil)
	_, toErr := s.To(ctx, "T")
	same := func(i int) int { return i }
	_, censusErr := bfs.NewCensus(bfs.Func(func(int, func(int)) {}), 1, same, same).Counts(ctx, 0)
	st.Equal(t, "errors", []error{s.Run(ctx), toErr, censusErr}, []error{context.Canceled, context.Canceled, context.Canceled})
}

func TestNextCancelsAndGivesNoMoves(t *testing.T) {
	ctx, cancel := context.WithCancel(background)
	s := dijkstra.New(dijkstra.Func(func(state string, visit func(string, int)) {
		if state == "A" {
			cancel()
			return
		}
		detour.Next(state, visit)
	}))
	s.Start("S")
	st.Equal(t, "To", fmt.Sprint(s.To(ctx, "T")), "0 context canceled")
}

func TestTryFunc(t *testing.T) {
	var failure error
	space := dijkstra.TryFunc(func(_ context.Context, state string, visit func(string, int)) error {
		if state == "A" && failure != nil {
			visit("T", 0) // it must be dropped
			return failure
		}
		detour.Next(state, visit)
		return nil
	})
	s := dijkstra.New(space)
	s.Start("S")

	failure = &fs.PathError{Op: "open", Path: "A", Err: errors.Join(fs.ErrClosed, dijkstra.ErrNoPath)}
	_, err := s.To(background, "T")
	var pathErr *fs.PathError
	st.Equal(t, "message", err.Error(), "statespace: listing the moves from A: "+failure.Error())
	st.Equal(t, "matches", []bool{errors.Is(err, fs.ErrClosed), errors.As(err, &pathErr), errors.Is(err, dijkstra.ErrNoPath)}, []bool{true, true, false})
	st.Equal(t, "an error that it does not hold", errors.Is(err, fs.ErrExist), false)
	st.Panics(t, "open A", func() { space.Next("A", func(string, int) {}) })

	failure = nil
	st.Equal(t, "a retry", fmt.Sprint(s.To(background, "T")), "2 <nil>")
}

func TestTryFuncReturnsAnotherSearchsCause(t *testing.T) {
	ctx, cancel := context.WithCancelCause(background)
	s := dijkstra.New(dijkstra.TryFunc(func(ctx context.Context, _ int, _ func(int, int)) error {
		cancel(dijkstra.ErrNoPath)
		return context.Cause(ctx)
	}))
	s.Start(0)
	err := s.Run(ctx)
	st.Equal(t, "matches", []bool{errors.Is(err, context.Canceled), errors.Is(err, dijkstra.ErrNoPath)}, []bool{true, false})
}

// The lookups of keys measure the work, which a rescan in each frame would square.
func TestBidirectionalResumesInLinearTime(t *testing.T) {
	const n = 150
	lookups := 0
	newSearch := func(start image.Point) *dijkstra.Search[image.Point, int] {
		s := dijkstra.NewKeyed(weightedGrid(n), func(p image.Point) image.Point {
			lookups++
			return p
		})
		s.Start(start)
		return s
	}
	_, want, _ := dijkstra.Bidirectional(background, newSearch(image.Point{}), newSearch(image.Pt(n-1, n-1)))
	inOneGo := lookups

	lookups = 0
	forward, backward := newSearch(image.Point{}), newSearch(image.Pt(n-1, n-1))
	got, err := 0, dijkstra.ErrLimit
	for err == dijkstra.ErrLimit && forward.MaxStates < 2*n*n {
		forward.MaxStates += 10
		backward.MaxStates += 10
		_, got, err = dijkstra.Bidirectional(background, forward, backward)
	}
	st.Equal(t, "answer", []any{got, err}, []any{want, nil})
	if lookups > 2*inOneGo {
		t.Errorf("%d lookups, against %d in one go", lookups, inOneGo)
	}
}

func TestBidirectionalForgetsAMeetingWithARestartedSide(t *testing.T) {
	space := edges[int]("SA1 AB1 BC1 CD1 DT1")
	forward, backward := fromS(space, nil), dijkstra.New(space.reverse())
	forward.MaxStates, backward.MaxStates = 4, 3
	backward.Start("T")
	forward.To(background, "C")
	backward.To(background, "C")
	_, _, err := dijkstra.Bidirectional(background, forward, backward)
	st.Equal(t, "cut short", err, dijkstra.ErrLimit)
	forward.MaxStates, backward.MaxStates = 0, 0
	backward.Start("A")
	st.Equal(t, "restarted", fmt.Sprint(dijkstra.Bidirectional(background, forward, backward)), "[S A] 1 <nil>")
}

// weightedGrid is n×n cells, with moves that cost from 1 to 9 either way.
func weightedGrid(n int) dijkstra.Space[image.Point, int] {
	return dijkstra.Func(func(p image.Point, visit func(image.Point, int)) {
		for _, to := range []image.Point{{p.X + 1, p.Y}, {p.X, p.Y + 1}, {p.X - 1, p.Y}, {p.X, p.Y - 1}} {
			if min(to.X, to.Y) >= 0 && max(to.X, to.Y) < n {
				x, y := p.X+to.X, p.Y+to.Y
				visit(to, 1+(x*x+3*y*y+x*y)%1009%9)
			}
		}
	})
}

func TestAllShortestResumesOnlyTheSamePass(t *testing.T) {
	var space edges[int]
	var failAt int // counting the calls of Next
	calls := 0
	s := dijkstra.New(dijkstra.TryFunc(func(_ context.Context, state string, visit func(string, int)) error {
		calls++
		space.Next(state, visit)
		return map[bool]error{true: fs.ErrClosed}[calls == failAt]
	}))
	ask := func(goal string, callsThatWork int) string {
		calls = 0
		failAt = callsThatWork + 1
		paths, err := s.AllShortest(background, func(state string) bool { return state == goal })
		failAt = 0
		if err != nil {
			return "failed"
		}
		return fmt.Sprint(slices.Collect(paths.All()))
	}
	const all = 100

	space = "SA1 AT1"
	s.Start("S")
	s.Run(background)
	st.Equal(t, "another goal", []string{ask("A", 1), ask("T", all)}, []string{"failed", "[[S A T]]"})

	s.Start("S")
	s.Run(background)
	st.Equal(t, "cut short", ask("T", 1), "failed")
	space = "SB1 BT1"
	s.Start("S")
	s.Run(background)
	st.Equal(t, "after Start", ask("T", all), "[[S B T]]")
}

func TestBidirectionalIsCutInTheSecondNext(t *testing.T) {
	space := edges[int]("ST2 SA1 AT1")
	ctx, cancel := context.WithCancel(background)
	defer cancel()
	calls := 0
	side := func(moves edges[int], start string) *dijkstra.Search[string, int] {
		s := dijkstra.New(dijkstra.Func(func(state string, visit func(string, int)) {
			if calls++; calls == 2 {
				cancel()
			}
			moves.Next(state, visit)
		}))
		s.Start(start)
		return s
	}
	forward, backward := side(space, "S"), side(space.reverse(), "T")
	_, _, err := dijkstra.Bidirectional(ctx, forward, backward)
	st.Equal(t, "cut short", err, context.Canceled)
	st.Equal(t, "resumed", fmt.Sprint(dijkstra.Bidirectional(background, forward, backward)), "[S T] 2 <nil>")
}

func TestTryFuncIsNotCalledOnceAFreeMoveHasReachedTheGoal(t *testing.T) {
	var asked []string
	s := dijkstra.New(dijkstra.TryFunc(func(_ context.Context, state string, visit func(string, int)) error {
		asked = append(asked, state)
		edges[int]("SA1 SB1 AT0").Next(state, visit)
		return nil
	}))
	s.Start("S")
	s.To(background, "T")
	st.Equal(t, "calls", asked, []string{"S", "A"})
}

// An array has no batches, so it is the model.
func TestErrLimitDoesNotDependOnBatches(t *testing.T) {
	st.Shrink(t)
	r := rand.New(rand.NewPCG(1, 44))
	for range st.Rounds(300) {
		g := st.RandomGraph(r, 25, func(r *rand.Rand) int { return r.IntN(20) })
		target, limit := st.State(r.IntN(g.Size)), 1+r.IntN(g.Size)
		ask := func(kind st.Kind) string {
			s := searchOfKind(kind, dijkstra.Func(g.Next(kind)), g.Size)
			s.MaxStates = limit
			s.Start(0)
			return fmt.Sprint(s.To(background, target))
		}
		st.Equal(t, fmt.Sprint(target, " within ", limit, " states on ", g), ask(st.Hashed), ask(st.Ints))
	}
}
