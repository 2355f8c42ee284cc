// Package tree holds what breadth-first search and Dijkstra's algorithm share:
// the stored states, their links to their parents, the moves waiting to be
// looked up, and the rules on when a search may be called.
package tree

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/statespace/statespace/internal/index"
	"github.com/statespace/statespace/internal/paged"
)

// The errors that both kinds of search export.
var (
	ErrNoPath = errors.New("statespace: no path")
	ErrLimit  = errors.New("statespace: limit reached")
)

// Thresholds, which tests lower so that tiny inputs take every path.
var (
	MaxID       int32 = math.MaxInt32 - 1 // the most states in a tree
	Cached      int32 = 1 << 15           // so many hashed states are taken to fit in the cache
	BatchStates       = 64                // the most states expanded in one step
	BatchMoves        = 256               // the most moves looked up in one step
	ReportEvery int64 = 4096              // expansions between two reports of progress
)

// A Link says how a state is reached. The parent of a start is 0.
type Link[C any] struct {
	Cost   C
	Parent int32
}

// A Tree is the memory of a search. States are known by their ids in Index.
//
// A search looks up each move as it is made, with Direct as the limit. Once
// that fails, at MaxStates or because the index has outgrown the cache, it
// hands moves to Offer instead, and gets them back from Take, in the same order
// and with their ids: a batch of lookups can wait for memory together.
type Tree[S, C any] struct {
	Index    index.Index[S]
	States   *paged.List[S]
	Links    paged.List[Link[C]] // filled by the search, one for each state
	Expanded int64               // states expanded since Start
	Direct   int32               // 0 once moves must be offered
	report   func()
	direct   int32 // what Direct would be without MaxStates

	to    []S // the moves offered
	via   []Link[C]
	taken int // how many of them Take has returned
	ids   []int32

	// The running call.
	phase    phase
	ctx      context.Context
	done     <-chan struct{}
	limit    int32
	reported int64
}

// Init prepares t to keep its states in x, and to look up moves in batches
// once there are more than direct states. Poll calls report.
func (t *Tree[S, C]) Init(x index.Index[S], direct int32, report func()) {
	t.Index, t.States, t.direct, t.report = x, x.States(), direct, report
}

// Offer adds a move to those pending.
func (t *Tree[S, C]) Offer(to S, via Link[C]) {
	t.Direct = 0 // later moves must not overtake this one
	t.to = append(t.to, to)
	t.via = append(t.via, via)
}

// Pending returns the number of moves offered and not yet taken.
func (t *Tree[S, C]) Pending() int { return len(t.to) - t.taken }

// Take returns the first few pending moves, perhaps none, and the ids of the
// states that they lead to. New states are stored, and Links has room for
// them. The slices are good until the next Offer. Take returns ErrLimit if the
// very first move needs one state too many.
func (t *Tree[S, C]) Take() (to []S, via []Link[C], ids []int32, err error) {
	n := min(t.Pending(), BatchMoves)
	t.ids = slices.Grow(t.ids[:0], n)
	n, full := t.Index.Add(t.to[t.taken:][:n], t.ids[:n], t.limit)
	if full && n == 0 {
		err = ErrLimit
	}
	t.Links.Grow(int(t.States.Len() - t.Links.Len()))
	to, via = t.to[t.taken:][:n], t.via[t.taken:][:n]
	if t.taken += n; t.Pending() == 0 {
		t.to, t.via, t.taken = t.to[:0], t.via[:0], 0
	}
	return to, via, t.ids[:n], err
}

// Stored returns the number of states stored.
func (t *Tree[S, C]) Stored() int { return max(int(t.States.Len())-1, 0) }

// Find returns the id of s if it has a link, or 0.
func (t *Tree[S, C]) Find(s S) int32 {
	t.mustBeStarted()
	if id := t.Index.ID(s, 0); id < t.Links.Len() {
		return id
	}
	return 0
}

// Path returns the states from a start to id, or nil if id is 0.
func (t *Tree[S, C]) Path(id int32) []S {
	n := 0
	for i := id; i != 0; i = t.Links.At(i).Parent {
		n++
	}
	path := slices.Grow([]S(nil), n)[:n]
	for ; id != 0; id = t.Links.At(id).Parent {
		n--
		path[n] = *t.States.At(id)
	}
	return path
}
