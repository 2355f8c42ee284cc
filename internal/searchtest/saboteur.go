package searchtest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/statespace/statespace/internal/run"
)

var (
	errStopped = errors.New("stopped by the test")
	errFlaky   = errors.New("failed for the test")
)

// ownErrors are those that only the search itself may give.
var ownErrors = []error{run.ErrNoPath, run.ErrLimit, run.ErrOverflow, run.ErrInvalidCost, run.ErrZeroCycle}

// cutShort reports whether an error says that a query gave up.
func cutShort(err error) bool {
	return err == run.ErrLimit || err == errStopped || err == context.Canceled || errors.Is(err, errFlaky)
}

// A plan says how one query is interrupted. Its counts begin at 1, so 0 is never.
type plan struct {
	cancelAt   int   // at this callback of any kind,
	cause      error // with this cause
	truncateAt int   // this call of Next cancels and gives no moves
	failAt     int   // this call of Next fails,
	failure    error // with this error
}

// A saboteur interrupts queries from inside their callbacks.
type saboteur struct {
	canFail   bool // the searches are on a TryFunc
	callbacks int  // so far, of all queries
	failures  int

	left   plan // what remains of the running one
	ctx    context.Context
	cancel context.CancelCauseFunc
}

func (s *saboteur) randomPlan(r *rand.Rand) plan {
	own := ownErrors[r.IntN(len(ownErrors))]
	return plan{
		cancelAt: r.IntN(2) * r.IntN(4<<r.IntN(5)),
		cause:    []error{errStopped, own, fmt.Errorf("another search: %w", own), nil}[r.IntN(4)],
		failAt:   r.IntN(2) * r.IntN(8),
		failure:  []error{errFlaky, errors.Join(errFlaky, own)}[r.IntN(2)],
	}
}

// tick is called from every callback.
func (s *saboteur) tick() {
	s.callbacks++
	if countDown(&s.left.cancelAt) {
		s.cancel(s.left.cause)
	}
}

// enterNext is tick for Next. It reports whether Next should give its moves.
func (s *saboteur) enterNext() bool {
	s.tick()
	if countDown(&s.left.truncateAt) {
		s.cancel(s.left.cause)
		return false
	}
	return true
}

func (s *saboteur) failNow(ctx context.Context) error {
	if s.ctx != nil && ctx != s.ctx {
		panic("TryFunc did not get the context of the query")
	}
	if ctx.Err() == nil && countDown(&s.left.failAt) {
		s.failures++
		return s.left.failure
	}
	return nil
}

// spare makes a call that is no query, and so cannot be interrupted.
func (s *saboteur) spare(call func()) {
	left, ctx := s.left, s.ctx
	s.left, s.ctx = plan{}, nil
	call()
	s.left, s.ctx = left, ctx
}

func countDown(n *int) (reachedZero bool) {
	if *n == 0 {
		return false
	}
	*n--
	return *n == 0
}

// sabotage runs a query under a plan, and checks that if it gave up, it says why.
func (s *saboteur) sabotage(t *testing.T, p plan, query func(context.Context) error) error {
	s.left = p
	s.ctx, s.cancel = context.WithCancelCause(context.Background())
	failuresBefore := s.failures
	err := query(s.ctx)
	cancelled, failed := s.ctx.Err() != nil, s.failures > failuresBefore
	s.cancel(nil)
	s.left = plan{}
	s.ctx = nil

	wantCause := context.Canceled
	if p.cause == errStopped {
		wantCause = errStopped
	}
	if failed != errors.Is(err, errFlaky) || (err == errStopped || err == context.Canceled) && (!cancelled || err != wantCause) {
		t.Fatalf("error %v under the plan %+v (cancelled %t, failed %t)", err, p, cancelled, failed)
	}
	for _, own := range ownErrors {
		if failed && errors.Is(err, own) {
			t.Fatalf("the error of Next reads as the search's own: %v", err)
		}
	}
	return err
}
