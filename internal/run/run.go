// Package run controls the calls on a search. It answers two questions for the
// search's loop: may I go on, and why did I stop?
package run

import (
	"context"
	"math"
	"sync"
)

// Thresholds, which tests lower so that tiny inputs take every path.
var (
	MaxStates   int32 = math.MaxInt32 - 1 // the most states in any search
	Stride            = 64                // the most states expanded in one step of a search
	ReportEvery int64 = 4096              // expansions between two reports of progress
)

// A phase says which calls a search allows.
type phase uint8

const (
	unmade phase = iota // the zero value, which no constructor has seen
	unstarted
	idle
	busy
	broken // a callback panicked, perhaps in the middle of an update
)

// A Run is the control of one search.
type Run = control[struct{}]

// A control is generic only so that the compiler can inline its methods into generic callers.
type control[T any] struct {
	_        [0]sync.Mutex // makes go vet warn of a copy
	original *control[T]   // itself, unless it is a copy
	phase    phase
	report   func()
	isLazy   bool  // Next must not be called ahead of need
	expanded int64 // calls of Next since Restart
	reportAt int64 // the value of expanded at which report is due
	pollAt   int64 // the value of expanded from which Poll has something to do
	failure  error // stops every call until Restart
	loopErr  error // what ended the last loop over an iterator

	// The running call.
	ctx        context.Context
	watch      Watch
	limit      int32
	err        error // why it must stop
	nextFailed bool  // err is that of the last call of Next
}

// Init prepares a run that calls report after every few thousand expansions.
func (r *control[T]) Init(report func()) {
	r.original = r
	r.phase = unstarted
	r.report = report
}

// SetLazy records whether Next must never be called ahead of need.
func (r *control[T]) SetLazy(isLazy bool) { r.isLazy = isLazy }

// IsLazy returns what SetLazy recorded.
func (r *control[T]) IsLazy() bool { return r.isLazy }

// Restart forgets the counters and errors, for a new search.
func (r *control[T]) Restart() {
	if r.phase == unmade {
		Misuse("a Search must come from New, NewKeyed, NewDense or NewInts")
	}
	r.mustBeOutside()
	r.phase = idle
	r.expanded = 0
	r.reportAt = ReportEvery
	r.err = nil
	r.failure = nil
	r.loopErr = nil
}

// MustBeStarted panics if Restart has never been called.
func (r *control[T]) MustBeStarted() {
	if r.phase == unmade || r.phase == unstarted {
		panic("statespace: search used before Start")
	}
	r.mustBeOriginal()
}

// A copy shares its states with the original, and its visit functions still work on that.
func (r *control[T]) mustBeOriginal() {
	if r.original != r && r.phase != unmade {
		panic("statespace: this Search is a copy; use the pointer that its constructor returned")
	}
}

func (r *control[T]) mustBeOutside() {
	r.mustBeOriginal()
	if r.phase == busy {
		panic("statespace: search used inside its own callback or loop")
	}
}

// Do makes a call that works on the search, and panics if now is the wrong time.
// If the search has failed, it returns the failure instead.
func (r *control[T]) Do(ctx context.Context, maxStates int, call func() error) error {
	r.MustBeStarted()
	r.mustBeOutside()
	if r.phase == broken {
		panic("statespace: search used after a callback panicked; call Start first")
	}
	if maxStates < 0 {
		panic("statespace: MaxStates is negative")
	}
	if r.failure != nil {
		return r.failure
	}
	r.ctx = ctx
	r.watch = NewWatch(ctx)
	r.err = nil
	r.nextFailed = false
	r.pollAt = 0
	r.limit = MaxStates
	if maxStates != 0 && maxStates < int(MaxStates) {
		r.limit = int32(maxStates)
	}

	r.phase = busy
	phaseAfter := broken
	defer func() {
		r.phase = phaseAfter
		r.ctx = nil
	}()
	err := call()
	phaseAfter = idle
	return err
}

// Once makes a call under a Run of its own, for a search that keeps nothing.
func Once(ctx context.Context, call func(*Run) error) error {
	r := new(Run)
	r.Init(func() {})
	r.Restart()
	return r.Do(ctx, 0, func() error { return call(r) })
}

// Inspect makes a call that only reads the search, at any time after Restart.
// Meanwhile, no call may change the search.
func (r *control[T]) Inspect(call func()) {
	r.MustBeStarted()
	if before := r.phase; before != busy { // a callback may be on any goroutine, and must not write
		r.phase = busy
		defer func() { r.phase = before }()
	}
	call()
}

// Context returns the context of the running call.
func (r *control[T]) Context() context.Context { return r.ctx }

// Limit returns the most states that the running call may store.
func (r *control[T]) Limit() int32 { return r.limit }

// CountExpansion records one call of Next.
func (r *control[T]) CountExpansion() { r.expanded++ }

// CountExpansions records n calls of Next.
func (r *control[T]) CountExpansions(n int64) { r.expanded += n }

// Expanded returns the number of calls of Next.
func (r *control[T]) Expanded() int64 {
	r.mustBeOriginal()
	return r.expanded
}

// Stopped reports whether the running call must stop, because of an error or
// because its context has ended.
func (r *control[T]) Stopped() bool { return r.err != nil || r.watch.done != nil && r.watch.HasEnded() }

// MayGoOn reports progress if it is time to, and returns false if the running
// call must stop.
func (r *control[T]) MayGoOn() bool { return r.expanded < r.pollAt || r.poll() }

func (r *control[T]) poll() bool {
	if r.expanded >= r.reportAt {
		r.reportAt = r.expanded + ReportEvery
		r.report()
	}
	if r.err == nil && r.watch.done == nil {
		r.pollAt = r.reportAt
	}
	return !r.Stopped()
}

// HasError reports whether Stop or Fail has stopped the running call.
func (r *control[T]) HasError() bool { return r.err != nil }

// Stop stops the running call with err, unless it has an error already.
func (r *control[T]) Stop(err error) {
	if r.err == nil {
		r.err = err
		r.pollAt = 0
	}
}

// StopForNext stops the running call because the moves of a state could not be listed.
func (r *control[T]) StopForNext(state any, err error) {
	r.Stop(NextError(r.ctx, state, err))
	r.nextFailed = true
}

// NextFailed reports whether the last expansion failed, and must be made again.
func (r *control[T]) NextFailed() bool { return r.nextFailed }

// Fail is like Stop, but every later call returns the error too.
func (r *control[T]) Fail(err error) {
	if r.failure == nil {
		r.failure = err
		r.err = err
		r.pollAt = 0
	}
}

// Err returns why the running call has stopped, or nil if it has not.
func (r *control[T]) Err() error {
	if r.err == nil && r.Stopped() {
		return Cause(r.ctx)
	}
	return r.err
}

// EndLoop records the error that ended a loop over an iterator.
func (r *control[T]) EndLoop(err error) { r.loopErr = err }

// LoopErr returns what EndLoop recorded.
func (r *control[T]) LoopErr() error {
	r.mustBeOutside()
	return r.loopErr
}
