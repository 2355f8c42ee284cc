package dijkstra

import (
	"slices"
	"sync"

	"golang.org/x/exp/constraints"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// Dists returns the least cost from any start to each of the states 0 to size-1. A state that
// cannot be reached gets -1. For each state that is reached, Dists calls next once, cheapest first,
// and next calls visit for each move. The error is [ErrInvalidCost], or [ErrOverflow] if some least cost
// does not fit in C. A state that is out of range panics, as does a size over 2147483646.
//
// It takes O(size + m) time for m moves, and with costs of 0 and 1 it is 0-1 BFS. Its memory is
// O(size), however many moves there are. For paths, use [NewTree], and for limits or other kinds of
// state, a [Search].
func Dists[C constraints.Signed | constraints.Float](next func(from int, visit func(to int, cost C)), size int, starts ...int) ([]C, error) {
	return distsAndParents(next, size, starts, nil)
}

// A Tree holds the cheapest paths from some starts to the states 0 to size-1.
type Tree[C constraints.Signed | constraints.Float] struct {
	Dists   []C   // as from [Dists]
	Parents []int // the state before each on its path; -1 for a start, or a state that cannot be reached
}

// NewTree is like [Dists], but also gives the paths, for one more int for each state. With an error,
// the tree is empty.
func NewTree[C constraints.Signed | constraints.Float](next func(from int, visit func(to int, cost C)), size int, starts ...int) (Tree[C], error) {
	parents := store.Filled(size, -1)
	dists, err := distsAndParents(next, size, starts, parents)
	if err != nil {
		return Tree[C]{}, err
	}
	return Tree[C]{dists, parents}, nil
}

// Path returns a new slice with a cheapest path from a start to a state, both included, in time
// proportional to its length. It returns nil if there is none.
func (t Tree[C]) Path(to int) []int {
	if to < 0 || to >= len(t.Dists) || t.Dists[to] < 0 {
		return nil
	}
	return store.PathByParents(t.Parents, to)
}

// A stateQueue holds the states that wait, by cost.
type stateQueue struct {
	queue.Radix
	ties, batch []int32 // those at the present cost: the ones to come, and the ones being expanded
}

// spareQueues holds the queues of small searches, for which a new one would take most of the time.
var spareQueues = sync.Pool{New: func() any { return new(stateQueue) }}

const maxSpareSize = 1 << 14

// distsAndParents is Dijkstra's algorithm. It returns the least costs, and fills parents unless that is nil.
func distsAndParents[C constraints.Signed | constraints.Float](next func(int, func(int, C)), size int, starts, parents []int) ([]C, error) {
	const unreached, tooCostly = -1, -2
	// A closure loads each variable that it captures on every call. In a struct, they are one.
	s := &struct {
		Tree[C]
		from    int // the state that is being expanded
		dist    C   // its cost
		waiting *stateQueue
		sweepAt int // a length of that queue
		err     error
	}{Tree: Tree[C]{store.Filled[C](size, unreached), parents}, from: -1, waiting: spareQueues.Get().(*stateQueue)}

	visit := func(to int, weight C) {
		if uint(to) >= uint(len(s.Dists)) {
			store.OutOfRange(to, to, len(s.Dists))
		}
		switch total, fits := cost.Add(s.dist, weight); {
		case !(weight >= 0):
			if s.err == nil {
				s.err = run.InvalidMove(s.from, to, weight)
			}
		case !fits:
			if s.Dists[to] == unreached && !cost.IsInf(weight) {
				s.Dists[to] = tooCostly
			}
		case s.Dists[to] < 0 || total < s.Dists[to]:
			// A state is in the queue once for each cost that it has had, and only the last counts. The others
			// are swept out whenever the queue has doubled.
			if isImproved := s.Dists[to] > 0; isImproved && s.waiting.Len() > s.sweepAt {
				s.waiting.Sweep(func(key uint64, state int32) bool { return key == cost.Key(s.Dists[state]) })
				s.sweepAt = 2*s.waiting.Len() + len(s.Dists)/16
			}
			s.Dists[to] = total
			if s.Parents != nil {
				s.Parents[to] = s.from
			}
			if total == s.dist {
				s.waiting.ties = append(s.waiting.ties, int32(to))
			} else {
				s.waiting.Push(cost.Key(total), int32(to))
			}
		}
	}

	q := s.waiting
	q.Reset(0)
	q.ties = q.ties[:0]
	for _, start := range starts {
		visit(start, 0)
	}
	for s.err == nil && len(q.ties)+q.Len() > 0 {
		if len(q.ties) == 0 {
			q.PopBucket(&q.ties)
		}
		q.batch, q.ties = q.ties, q.batch[:0]
		for _, state := range q.batch {
			if isCurrent := cost.Key(s.Dists[state]) == q.Floor(); isCurrent {
				s.from, s.dist = int(state), s.Dists[state]
				next(s.from, visit)
			}
		}
	}
	if size <= maxSpareSize {
		spareQueues.Put(q)
	}
	if s.err != nil {
		return nil, s.err
	}
	if slices.Contains(s.Dists, tooCostly) {
		return nil, ErrOverflow
	}
	return s.Dists, nil
}
