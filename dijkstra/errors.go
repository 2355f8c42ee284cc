package dijkstra

import (
	"errors"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/tied"
	"github.com/statespace/statespace/internal/tree"
)

// ErrNoPath means that no goal can be reached.
// It is the same value as in package bfs.
var ErrNoPath = tree.ErrNoPath

// ErrLimit means that the search stopped at a limit, such as
// [Search.MaxStates], before it had an answer.
// It is the same value as in package bfs.
var ErrLimit = tree.ErrLimit

// ErrInvalidCost means that the search met a negative or NaN cost, or a
// NaN estimate. It comes wrapped in an error that names the place, so
// test for it with [errors.Is]. Every query returns it until the next Start.
var ErrInvalidCost = errors.New("statespace: invalid cost")

// ErrOverflow means that the search ran out of states, except for some
// whose cost is too great for the cost type.
var ErrOverflow = cost.ErrOverflow

// ErrZeroCycle means that paths cannot be counted, because a cycle that costs
// nothing lies on one of them.
var ErrZeroCycle = tied.ErrZeroCycle
