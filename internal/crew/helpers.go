package crew

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// patience is how long a goroutine spins before it sleeps. Waking one can take as
// long as a whole round, and the pause between two rounds is mostly shorter than this.
const patience = time.Millisecond

// helpers is the goroutines that work beside the caller's.
type helpers struct {
	all     []*helper
	exited  sync.WaitGroup
	working sync.WaitGroup
	busy    atomic.Int32 // the count of working, for the caller to spin on
}

type helper struct {
	tasks chan func()
	ended atomic.Bool // a task has called runtime.Goexit
}

// run calls task with each number below n, with 0 on the caller's goroutine, and
// waits until all calls have ended.
func (h *helpers) run(n int, task func(i int)) {
	defer h.await() // also if the task ends this goroutine
	for i := 1; i < n; i++ {
		if i > len(h.all) {
			h.all = append(h.all, h.hire())
		} else if h.all[i-1].ended.Load() {
			h.all[i-1] = h.hire()
		}
		h.busy.Add(1)
		h.working.Add(1)
		h.all[i-1].tasks <- func() { task(i) }
	}
	task(0)
}

func (h *helpers) await() {
	spinUntil(func() bool { return h.busy.Load() == 0 })
	h.working.Wait()
}

func (h *helpers) hire() *helper {
	w := &helper{tasks: make(chan func(), 1)}
	h.exited.Add(1)
	go func() {
		defer h.exited.Done()
		for {
			spinUntil(func() bool { return len(w.tasks) > 0 })
			task := <-w.tasks
			if task == nil {
				return
			}
			h.perform(w, task)
		}
	}()
	return w
}

func (h *helpers) perform(w *helper, task func()) {
	returned := false
	defer func() {
		w.ended.Store(!returned)
		h.working.Done()
		h.busy.Add(-1)
	}()
	task()
	returned = true
}

// dismiss ends the goroutines, and waits for that.
func (h *helpers) dismiss() {
	for _, w := range h.all {
		w.tasks <- nil
	}
	h.exited.Wait()
	h.all = h.all[:0]
}

// spinUntil returns once ready is true, or when its patience is at an end.
func spinUntil(ready func() bool) {
	for begin := time.Now(); !ready() && time.Since(begin) < patience; {
		runtime.Gosched()
	}
}
