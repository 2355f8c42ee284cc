package bfs_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/internal/census"
	st "github.com/statespace/statespace/internal/searchtest"
)

func same(i int) int { return i }

func TestCensusAgainstBruteForce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	st.Set(t, &census.ChunkWords, 1)
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(100) {
		g := st.RandomGraph(r, 400, unit)
		next := g.Next(st.Hashed)
		c := bfs.NewCensus(bfs.Func(func(n int, visit func(int)) {
			next(st.State(n), func(to st.State, _ int) { visit(to.Node()) })
		}), g.Size, same, same)
		var starts, wantCounts []int
		zeros := map[int]int{}
		for range r.IntN(4) {
			n := r.IntN(g.Size)
			starts, zeros[n] = append(starts, n, n), 0
		}
		dist, _ := g.Dists(zeros)
		wantDepths := make([]uint8, g.Size)
		for n := range wantDepths {
			d, ok := dist[n]
			if wantDepths[n] = 255; ok {
				wantCounts = append(wantCounts, make([]int, max(d+1-len(wantCounts), 0))...)
				wantDepths[n] = uint8(d)
				wantCounts[d]++
			}
		}
		counts, err := c.Counts(background, starts...)
		depths, depthsErr := c.Depths(background, starts...)
		st.Equal(t, "census", []any{counts, err, string(depths), depthsErr}, []any{wantCounts, nil, string(wantDepths), nil})
	}
}

func ring(n int) *bfs.Census[int] {
	return bfs.NewCensus(bfs.Func(func(i int, visit func(int)) { visit((i + 1) % n) }), n, same, same)
}

func TestCensusDepthLimit(t *testing.T) {
	depths, err := ring(255).Depths(background, 0)
	st.Equal(t, "254 moves", []any{depths[254], err}, []any{uint8(254), nil})
	_, err = ring(256).Depths(background, 0)
	st.Equal(t, "255 moves", errors.Is(err, bfs.ErrLimit), true)
}

func TestCensusProgressAndCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(background)
	c := ring(100_000)
	c.Progress = func(stats bfs.Stats) {
		st.Equal(t, "progress", stats, bfs.Stats{Expanded: 4096, Stored: 4097})
		cancel()
	}
	counts, err := c.Counts(ctx, 0)
	st.Equal(t, "cancelled", []any{len(counts), err}, []any{4096, context.Canceled})
}

func TestCensusMisuse(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	const n = 1 << 16
	for bad := 1; bad < n; bad += n / 16 { // on whichever goroutine gets it
		c := bfs.NewCensus(bfs.Func(func(i int, visit func(int)) {
			for to := 0; i == 0 && to < n; to++ {
				visit(to)
			}
			if i == bad {
				visit(n)
			}
		}), n, same, same)
		st.Panics(t, "index 65536 of state 65536 is out of range", func() { c.Counts(background, 0) })
	}
	c := bfs.NewCensus(numbers, 10, same, func(i int) int { return i + 1 })
	st.Panics(t, "state(3) is 4, whose index is 4", func() { c.Counts(background, 3) })
	st.Panics(t, "size -1", func() { bfs.NewCensus(numbers, -1, same, same) })
}

func TestCensusPassesOnGoexit(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	const n = 1 << 16
	for bad := 1; bad < n; bad += n / 16 { // on whichever goroutine gets it
		c := bfs.NewCensus(bfs.Func(func(i int, visit func(int)) {
			for to := 0; i == 0 && to < n; to++ {
				visit(to)
			}
			if i%1024 == 0 {
				runtime.Gosched()
			}
			if i == bad {
				runtime.Goexit()
			}
		}), n, same, same)
		st.Equal(t, "the end", endOf(func() { c.Counts(background, 0) }), "exited, with the panic <nil>")
	}
}

// All workers find the same new states at the same time.
func TestCensusUnderContention(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	st.Set(t, &census.ChunkWords, 1)
	const width, levels = 256, 1000
	c := bfs.NewCensus(bfs.Func(func(i int, visit func(int)) {
		for k := 0; k < 16 && i < (levels-1)*width; k++ {
			visit((i/width+1)*width + (i*37+k*16)%width)
		}
	}), levels*width, same, same)
	var starts []int
	for i := range width {
		starts = append(starts, i)
	}
	counts, err := c.Counts(background, starts...)
	st.Equal(t, "counts", []any{counts, err}, []any{slices.Repeat([]int{width}, levels), nil})
}

func TestCensusOnATryFunc(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	const n = 1 << 16
	errDown := errors.New("down")
	for bad := 1; bad < n; bad += n / 8 { // on whichever goroutine gets it
		c := bfs.NewCensus(bfs.TryFunc(func(_ context.Context, i int, visit func(int)) error {
			for to := 0; i == 0 && to < n; to++ {
				visit(to)
			}
			if i == bad {
				return errDown
			}
			return nil
		}), n, same, same)
		counts, err := c.Counts(background, 0)
		st.Equal(t, "census", []any{counts, errors.Is(err, errDown)}, []any{[]int{1, n - 1}, true})
	}
}
