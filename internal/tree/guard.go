package tree

import (
	"context"

	"github.com/statespace/statespace/internal/index"
)

// ReportEvery is the number of expansions between two reports of progress.
var ReportEvery int64 = 4096

type phase uint8

const (
	unstarted phase = iota
	idle
	busy
	broken // a callback panicked, perhaps in the middle of an update
)

// A Guard watches over the calls on one search: it catches those made at the
// wrong time, and says when the running one is cancelled or should report.
type Guard struct {
	Expanded int64 // states expanded since Start
	reported int64
	phase    phase
	done     <-chan struct{}
}

func (g *Guard) restart() {
	g.MustBeOutside()
	*g = Guard{phase: idle}
}

func (g *Guard) mustBeStarted() {
	if g.phase == unstarted {
		index.Misuse("search used before Start")
	}
}

// MustBeOutside panics if a call on the search is running.
func (g *Guard) MustBeOutside() {
	if g.phase == busy {
		index.Misuse("search used inside its own callback or loop, where only Dist, Path and Stats are allowed")
	}
}

// Do runs a call that works on the search until done is closed.
func (g *Guard) Do(done <-chan struct{}, call func() error) error {
	g.mustBeStarted()
	g.MustBeOutside()
	if g.phase == broken {
		index.Misuse("search used after a callback panicked; call Start first")
	}
	g.phase, g.done = busy, done
	after := broken
	defer func() { g.phase = after }()
	err := call()
	after = idle
	return err
}

// Cancelled reports whether the running call should stop.
func (g *Guard) Cancelled() bool { return g.done != nil && closed(g.done) }

func closed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// Poll reports progress if that is due, and returns why ctx ended, if it has.
func (g *Guard) Poll(ctx context.Context, progress func(int64, int), stored int) error {
	if progress != nil && g.Expanded-g.reported >= ReportEvery {
		g.reported = g.Expanded
		progress(g.Expanded, stored)
	}
	if g.Cancelled() {
		return context.Cause(ctx)
	}
	return nil
}
