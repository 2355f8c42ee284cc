package tree

import "context"

// A phase says which calls a search allows.
type phase uint8

const (
	unstarted phase = iota
	idle
	busy
	broken // a callback panicked, perhaps in the middle of an update
)

// Reset empties the tree, for Start.
func (t *Tree[S, C]) Reset() {
	if t.Index == nil {
		panic("statespace: a Search must come from New, NewKeyed or NewDense")
	}
	t.MustBeOutside()
	t.Index.Reset()
	t.Links.Reset()
	t.to, t.via, t.taken = t.to[:0], t.via[:0], 0
	t.phase, t.Expanded, t.reported = idle, 0, 0
}

func (t *Tree[S, C]) mustBeStarted() {
	if t.phase == unstarted {
		panic("statespace: search used before Start")
	}
}

// MustBeOutside panics if a call on the search is running.
func (t *Tree[S, C]) MustBeOutside() {
	if t.phase == busy {
		panic("statespace: search used inside its own callback or loop")
	}
}

// Do runs a call that works on the search, and panics if now is the wrong time.
func (t *Tree[S, C]) Do(ctx context.Context, maxStates int, call func() error) error {
	t.mustBeStarted()
	t.MustBeOutside()
	if t.phase == broken {
		panic("statespace: search used after a callback panicked; call Start first")
	}
	if maxStates < 0 {
		panic("statespace: MaxStates is negative")
	}
	t.ctx, t.done, t.limit = ctx, ctx.Done(), MaxID
	if maxStates != 0 {
		t.limit = int32(min(maxStates, int(MaxID)))
	}
	if t.Direct = min(t.direct, t.limit); t.Pending() > 0 || t.Links.Len() > t.Direct {
		t.Direct = 0
	}
	after := broken
	t.phase = busy
	defer func() { t.phase, t.ctx = after, nil }()
	err := call()
	after = idle
	return err
}

// Limit returns the most states that the running call may store.
func (t *Tree[S, C]) Limit() int32 { return t.limit }

// Cancelled reports whether the running call should stop.
func (t *Tree[S, C]) Cancelled() bool { return t.done != nil && closed(t.done) }

func closed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// Due reports whether Poll may have something to do. It inlines; Poll does not.
func (t *Tree[S, C]) Due() bool { return t.done != nil || t.Expanded-t.reported >= ReportEvery }

// Poll reports progress if it is time to, and returns why the context of the
// running call ended, if it has.
func (t *Tree[S, C]) Poll() error {
	if t.Expanded-t.reported >= ReportEvery {
		t.reported = t.Expanded
		t.report()
	}
	if t.Cancelled() {
		return context.Cause(t.ctx)
	}
	return nil
}
