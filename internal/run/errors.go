package run

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// The errors that the public packages export.
var (
	ErrNoPath      = errors.New("statespace: no path")
	ErrLimit       = errors.New("statespace: limit reached")
	ErrInvalidCost = errors.New("statespace: invalid cost")
	ErrOverflow    = errors.New("statespace: cost overflows its type")
	ErrZeroCycle   = errors.New("statespace: a cycle of zero cost lies on a shortest path")
	ErrCycle       = errors.New("statespace: cycle")
	ErrUnbounded   = errors.New("statespace: a negative cycle makes the cost unbounded")
)

var ownErrors = []error{ErrNoPath, ErrLimit, ErrInvalidCost, ErrOverflow, ErrZeroCycle, ErrCycle, ErrUnbounded}

// holdsOwnError reports whether err is or wraps one of the library's errors. If
// it comes from outside a search, then it is another search's error, and must not
// be taken for this one's.
func holdsOwnError(err error) bool {
	return slices.ContainsFunc(ownErrors, func(own error) bool { return errors.Is(err, own) })
}

// Cause returns why ctx ended. That is never nil, whatever a hand-written context says,
// because a query that stops with no error takes its search for complete.
func Cause(ctx context.Context) error {
	if cause := context.Cause(ctx); cause != nil && !holdsOwnError(cause) {
		return cause
	}
	if err := ctx.Err(); err != nil && !holdsOwnError(err) {
		return err
	}
	return context.Canceled
}

// NextError returns the error for a state whose moves could not be listed.
func NextError(ctx context.Context, state any, err error) error {
	if holdsOwnError(err) {
		if ctx.Err() != nil {
			err = ctx.Err()
		} else {
			err = foreignError{err}
		}
	}
	return fmt.Errorf("statespace: listing the moves from %v: %w", state, err)
}

// A foreignError is like the error that it holds, but matches none of ownErrors.
type foreignError struct{ err error }

func (f foreignError) Error() string { return f.err.Error() }

func (f foreignError) Is(target error) bool {
	return !slices.Contains(ownErrors, target) && errors.Is(f.err, target)
}

func (f foreignError) As(target any) bool { return errors.As(f.err, target) }

// InvalidMove returns the error for a move whose cost is negative or NaN.
func InvalidMove(from, to, cost any) error {
	return fmt.Errorf("%w %v from %v to %v", ErrInvalidCost, cost, from, to)
}

// InvalidEstimate returns the error for a state whose estimate is NaN.
func InvalidEstimate(state any) error {
	return fmt.Errorf("%w: the estimate for %v is NaN", ErrInvalidCost, state)
}

// Misuse panics with a message about a mistake in the calling program.
func Misuse(format string, args ...any) {
	panic(fmt.Sprintf("statespace: "+format, args...))
}
