package dijkstra

import "github.com/statespace/statespace/internal/run"

// ErrNoPath means that no goal can be reached.
// It is the same value as in package bfs.
var ErrNoPath = run.ErrNoPath

// ErrLimit means that the search stopped at a limit, such as
// [Search.MaxStates], before it had an answer.
// It is the same value as in package bfs.
var ErrLimit = run.ErrLimit

// ErrInvalidCost means that the search met a negative or NaN cost, or a
// NaN estimate. It comes wrapped in an error that names the place, so
// test for it with [errors.Is]. Every query returns it until the next Start.
var ErrInvalidCost = run.ErrInvalidCost

// ErrOverflow means that the only states left to search cost more than the cost
// type can hold. A wider type may find a path.
var ErrOverflow = run.ErrOverflow

// ErrZeroCycle means that paths cannot be counted, because a cycle that costs
// nothing lies on one of them.
var ErrZeroCycle = run.ErrZeroCycle
