package workers

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// maxSpin is the longest that a goroutine spins before it sleeps. Waking one can take as
// long as a whole round, and the pause between two rounds is mostly shorter than this.
const maxSpin = time.Millisecond

// goroutines runs the workers other than the first, which is the caller's own goroutine.
type goroutines struct {
	tasks   []chan func() // one for each goroutine
	running sync.WaitGroup
	working sync.WaitGroup
	busy    atomic.Int32 // the count of working, for the caller to spin on
	exited  atomic.Bool  // a task has called runtime.Goexit
}

// run calls task with each number below n, with 0 on the caller's goroutine, and waits
// until all calls have ended. If any of them ends its goroutine, so does the caller.
func (g *goroutines) run(n int, task func(i int)) {
	for i := 1; i < n; i++ {
		if i > len(g.tasks) {
			g.start()
		}
		g.busy.Add(1)
		g.working.Add(1)
		g.tasks[i-1] <- func() { task(i) }
	}
	task(0)
	spin(maxSpin, func() bool { return g.busy.Load() == 0 })
	g.working.Wait()
	if g.exited.Load() {
		runtime.Goexit()
	}
}

func (g *goroutines) start() {
	tasks := make(chan func(), 1)
	g.tasks = append(g.tasks, tasks)
	g.running.Add(1)
	go func() {
		defer g.running.Done()
		for task := <-tasks; task != nil; task = <-tasks {
			g.perform(task)
			spin(maxSpin, func() bool { return len(tasks) > 0 })
		}
	}()
}

func (g *goroutines) perform(task func()) {
	returned := false
	defer func() {
		if !returned {
			g.exited.Store(true)
		}
		g.working.Done()
		g.busy.Add(-1)
	}()
	task()
	returned = true
}

// stop ends the goroutines, and waits for that.
func (g *goroutines) stop() {
	for _, tasks := range g.tasks {
		tasks <- nil
	}
	g.running.Wait()
	g.tasks = g.tasks[:0]
	g.exited.Store(false)
}

// spin returns once ready is true, or the limit has passed.
func spin(limit time.Duration, ready func() bool) {
	for begin := time.Now(); !ready() && time.Since(begin) < limit; {
		runtime.Gosched()
	}
}
