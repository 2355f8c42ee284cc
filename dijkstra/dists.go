package dijkstra

import (
	"slices"

	"golang.org/x/exp/constraints"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/queue"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// Dists returns the least cost from any start to each of the states 0 to size-1. A state that
// cannot be reached gets -1. It calls next once for each other state, in order of cost, and next
// calls visit for each move. The error is [ErrInvalidCost], or [ErrOverflow] if some least cost
// does not fit in C. A state that is out of range panics, as does a size over 2147483646.
//
// It takes O(size + m) time for m moves, and with costs of 0 and 1 it is 0-1 BFS. Its memory is
// O(size), however many moves there are. For paths, limits or other kinds of state, use a [Search].
func Dists[C constraints.Signed | constraints.Float](next func(from int, visit func(to int, cost C)), size int, starts ...int) ([]C, error) {
	store.CheckSize(size)
	const unreached, tooCostly = -1, -2
	dists := make([]C, size)
	for i := range dists {
		dists[i] = unreached
	}
	var from, sweepAt int
	var dist C              // of from, and of the ties
	var batch, ties []int32 // the states that are being expanded, and those to come at the same cost
	var waiting queue.Radix
	var err error
	// A state is in the queue once for each cost that it has had, and only the last counts. The others
	// are swept out whenever the queue has doubled.
	isCurrent := func(key uint64, state int32) bool { return key == cost.Key(dists[state]) }
	visit := func(to int, step C) {
		if uint(to) >= uint(len(dists)) {
			store.OutOfRange(to, to, size)
		}
		switch total, fits := cost.Add(dist, step); {
		case !(step >= 0):
			err = run.InvalidMove(from, to, step)
		case !fits:
			if dists[to] == unreached && !cost.IsInf(step) {
				dists[to] = tooCostly
			}
		case dists[to] < 0 || total < dists[to]:
			if isImproved := dists[to] > 0; isImproved && waiting.Len() > sweepAt {
				waiting.Sweep(isCurrent)
				sweepAt = 2*waiting.Len() + size/16
			}
			dists[to] = total
			if total == dist {
				ties = append(ties, int32(to))
			} else {
				waiting.Push(cost.Key(total), int32(to))
			}
		}
	}

	waiting.Reset()
	for _, start := range starts {
		visit(start, 0)
	}
	for err == nil && len(ties)+waiting.Len() > 0 {
		if len(ties) == 0 {
			ties = waiting.PopTies(ties)
		}
		batch, ties = ties, batch[:0]
		floor := waiting.Floor()
		for _, state := range batch {
			if isCurrent(floor, state) {
				from, dist = int(state), dists[state]
				next(from, visit)
			}
		}
	}
	if err != nil {
		return nil, err
	}
	if slices.Contains(dists, tooCostly) {
		return nil, run.ErrOverflow
	}
	return dists, nil
}
