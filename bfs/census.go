package bfs

import (
	"context"
	"fmt"
	"math"

	"github.com/statespace/statespace/internal/census"
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/store"
)

// A Census finds the depths of all states in a space that is too big for a
// [Search]. It stores no states and no paths, only two bits for each index, and
// it works on all cores.
//
// If a callback panics or calls [runtime.Goexit] on any core, so does the caller's goroutine.
type Census[S any] struct {
	// Progress, if not nil, is called on the caller's goroutine, with at least a few
	// thousand expansions between two calls.
	Progress func(Stats)

	space Space[S]
	size  int
	index func(S) int
	state func(int) S
}

// NewCensus returns a census of a space whose states have indexes from 0 to
// size-1, as for [NewDense]. The function state is the inverse of index. It is
// called only for indexes that were reached. Both functions, and the space, must
// be safe for concurrent use. The size must not be more than 2⁴⁰.
func NewCensus[S any](space Space[S], size int, index func(S) int, state func(int) S) *Census[S] {
	if size < 0 || int64(size) > 1<<40 {
		panic(fmt.Sprintf("statespace: size %d is out of range [0, 2^40]", size))
	}
	return &Census[S]{space: space, size: size, index: index, state: state}
}

// Counts returns the number of states at each distance from the starts. If ctx
// ends first or a [TryFunc] fails, it returns that error and the counts that were
// complete by then.
//
// It takes size/4 bytes, and O(size + m) time for the m moves reached.
func (c *Census[S]) Counts(ctx context.Context, starts ...S) ([]int, error) {
	var counts []int
	err := c.run(ctx, starts, nil, func(n int) bool {
		counts = append(counts, n)
		return true
	})
	return counts, err
}

// Depths returns, by index, the distance of each state from the starts, or 255
// for one that cannot be reached. The error is [ErrLimit] if a state is more than 254
// moves away, or else as for [Census.Counts].
//
// To build a pattern database, start at the goal of a simplified puzzle whose moves can
// be undone. The depths are then an estimate for the full puzzle.
//
// It takes as long as Counts, and size bytes more memory.
func (c *Census[S]) Depths(ctx context.Context, starts ...S) ([]uint8, error) {
	depths := make([]uint8, c.size)
	for i := range depths {
		depths[i] = math.MaxUint8
	}
	levels := 0
	err := c.run(ctx, starts, depths, func(int) bool {
		levels++
		return levels <= math.MaxUint8
	})
	if levels > math.MaxUint8 {
		err = fmt.Errorf("%w: a depth of %d does not fit in Depths", ErrLimit, levels-1)
	}
	if err != nil {
		return nil, err
	}
	return depths, nil
}

func (c *Census[S]) run(ctx context.Context, starts []S, depths []uint8, yield func(count int) bool) error {
	var first []int
	for _, s := range starts {
		first = append(first, c.indexOf(s))
	}
	var reported int64
	report := func(expanded, found int64) {
		if c.Progress != nil && expanded-reported >= run.ReportEvery {
			reported = expanded
			c.Progress(Stats{Expanded: expanded, Stored: int(found)})
		}
	}
	newExpander := func() census.Expander { return c.expander(ctx, depths) }
	return census.New(c.size, first, newExpander).Run(ctx, report, yield)
}

func (c *Census[S]) expander(ctx context.Context, depths []uint8) census.Expander {
	// Each goroutine writes to its own slice header, so keep them a cache line apart.
	own := new(struct {
		found []int
		_     [128]byte
	})
	visit := func(to S) { own.found = append(own.found, c.indexOf(to)) }
	try, canFail := c.space.(spaces.UnitTry[S])
	next := spaces.BindUnit(c.space, new(run.Run))
	return func(states []int, depth int, found []int) ([]int, error) {
		own.found = found
		for k, i := range states {
			s := c.state(i)
			if k == 0 && c.index(s) != i { // a sample is enough to catch a wrong formula
				run.Misuse("state(%d) is %v, whose index is %d", i, s, c.index(s))
			}
			if depths != nil {
				depths[i] = uint8(depth)
			}
			if !canFail {
				next(s, visit)
			} else if err := try(ctx, s, visit); err != nil {
				return nil, run.NextError(ctx, s, err)
			}
		}
		return own.found, nil
	}
}

func (c *Census[S]) indexOf(s S) int { return store.IndexOf(s, c.index, c.size) }
