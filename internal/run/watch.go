package run

import (
	"context"
	"runtime"
	"time"
)

// A Watch tells one goroutine whether a context has ended.
//
// A deadline ends a context by a timer, which cannot fire while a search holds the only
// thread: never in WebAssembly, and late if GOMAXPROCS is 1. So a Watch also reads the
// clock now and then, and gives way to the timer once the deadline has passed. It is still
// the context that decides, which matters if that goes by a fake clock.
type Watch struct {
	done     <-chan struct{}
	deadline time.Time

	timeLeft  time.Duration // at the last reading
	stride    int           // the number of looks from that reading to the next
	looksLeft int           // until then; 0 if there is no deadline
}

// NewWatch returns a Watch on ctx.
func NewWatch(ctx context.Context) Watch {
	w := Watch{done: ctx.Done()}
	if deadline, ok := ctx.Deadline(); ok {
		w.deadline = deadline
		w.looksLeft = 1
	}
	return w
}

// HasEnded reports whether the context has ended.
func (w *Watch) HasEnded() bool { return w.done != nil && w.look() }

func (w *Watch) look() bool {
	if w.looksLeft > 1 {
		w.looksLeft--
	} else if w.looksLeft == 1 {
		w.readClock()
	}
	select {
	case <-w.done:
		return true
	default:
		return false
	}
}

// readClock also sets the next reading, which comes sooner if the looks are far apart.
func (w *Watch) readClock() {
	const longGap = 100 * time.Microsecond
	maxStride := 256
	if runtime.GOARCH == "wasm" { // nothing else can end the context there, and the next looks may be slow
		maxStride = 4
	}
	timeLeft := time.Until(w.deadline)
	if timeLeft <= 0 {
		runtime.Gosched()
	}
	if w.timeLeft-timeLeft > longGap {
		w.stride = 0
	}
	w.timeLeft = timeLeft
	w.stride = min(2*w.stride+1, maxStride)
	w.looksLeft = w.stride
}
