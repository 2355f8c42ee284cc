// Package tree holds what breadth-first search and Dijkstra's algorithm share:
// the stored states, their links to their parents, the moves waiting to be
// looked up, and the rules on when a search may be called.
package tree

import (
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
	BatchStates       = 64                // the most states expanded before their moves are looked up
	BatchMoves        = 256               // the most moves looked up at once
	MaxID       int32 = math.MaxInt32 - 1 // the most states in a tree
)

// A Link says how a state is reached. The parent of a start is 0.
type Link[C any] struct {
	Cost   C
	Parent int32
}

// A Tree is the memory of a search. States are known by their ids in Index.
//
// A search does not look up each move as it is made. It collects them with
// Offer and gets them back from Take, in the same order and with their ids,
// because a batch of lookups can wait for memory together.
type Tree[S, C any] struct {
	Guard
	Index  index.Index[S]
	States *paged.List[S]
	Links  paged.List[Link[C]] // filled by the search, one for each state

	to    []S // the moves offered
	via   []Link[C]
	taken int // how many of them Take has returned
	ids   []int32
}

// Init prepares t to keep its states in x.
func (t *Tree[S, C]) Init(x index.Index[S]) {
	t.Index, t.States = x, x.States()
	t.to, t.via, t.ids = make([]S, 0, 32), make([]Link[C], 0, 32), make([]int32, 32)
}

// Start empties the tree, and runs addStarts under the guard.
func (t *Tree[S, C]) Start(addStarts func() error) {
	t.restart()
	t.Index.Reset()
	t.Links.Reset()
	t.to, t.via, t.taken = t.to[:0], t.via[:0], 0
	// Starts that do not fit stay pending, and the first query reports that.
	_ = t.Do(nil, addStarts)
}

// Offer adds a move to those pending.
func (t *Tree[S, C]) Offer(to S, via Link[C]) {
	t.to, t.via = append(t.to, to), append(t.via, via)
}

// Pending returns the number of moves offered and not yet taken.
func (t *Tree[S, C]) Pending() int { return len(t.to) - t.taken }

// Take returns the first few pending moves, perhaps none, and the ids of the
// states that they lead to. New states are stored, and Links has room for
// them. The slices are good until the next Offer. Take returns ErrLimit if the
// very first move needs more than maxStates states.
func (t *Tree[S, C]) Take(maxStates int) (to []S, via []Link[C], ids []int32, err error) {
	n := min(t.Pending(), BatchMoves)
	t.ids = slices.Grow(t.ids[:0], n)
	n, full := t.Index.Add(t.to[t.taken:][:n], t.ids[:n], Limit(maxStates))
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

// Limit returns the greatest id that a search with the given MaxStates may use.
func Limit(maxStates int) int32 {
	if maxStates < 0 {
		index.Misuse("MaxStates is negative")
	}
	if maxStates == 0 || maxStates > int(MaxID) {
		return MaxID
	}
	return int32(maxStates)
}

// Stored returns the number of states stored.
func (t *Tree[S, C]) Stored() int { return max(int(t.States.Len())-1, 0) }

// Find returns the id of s if it has a link, or 0.
func (t *Tree[S, C]) Find(s S) int32 {
	t.mustBeStarted()
	if id := t.Index.Find(s); id < t.Links.Len() {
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
