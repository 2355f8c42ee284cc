package run

import (
	"context"
	"errors"
	"fmt"
)

// The errors that the public packages export.
var (
	ErrNoPath      = errors.New("statespace: no path")
	ErrLimit       = errors.New("statespace: limit reached")
	ErrInvalidCost = errors.New("statespace: invalid cost")
	ErrOverflow    = errors.New("statespace: cost overflows its type")
	ErrZeroCycle   = errors.New("statespace: a cycle of zero cost lies on a shortest path")
)

// Cause returns why ctx ended.
func Cause(ctx context.Context) error { return context.Cause(ctx) }

// InvalidMove returns the error for a move whose cost is negative or NaN.
func InvalidMove[S, C any](from, to S, cost C) error {
	return fmt.Errorf("%w %v from %v to %v", ErrInvalidCost, cost, from, to)
}

// InvalidEstimate returns the error for a state whose estimate is NaN.
func InvalidEstimate[S any](s S) error {
	return fmt.Errorf("%w: the estimate for %v is NaN", ErrInvalidCost, s)
}

// Misuse panics with a message about a mistake in the calling program.
func Misuse(format string, args ...any) {
	panic(fmt.Sprintf("statespace: "+format, args...))
}
