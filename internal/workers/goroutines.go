package workers

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// goroutines runs the workers other than the first, which is the caller's own goroutine.
type goroutines struct {
	tasks     []chan func() // one for each goroutine
	running   sync.WaitGroup
	working   sync.WaitGroup
	busy      atomic.Int32 // the count of working, for the caller to spin on
	isCrowded atomic.Bool  // there are more workers than cores
	exited    atomic.Bool  // a task has called runtime.Goexit
}

// run calls task with each number below n, with 0 on the caller's goroutine, and waits
// until all calls have ended. If any of them ends its goroutine, so does the caller.
func (g *goroutines) run(n int, task func(i int)) {
	g.isCrowded.Store(n > runtime.NumCPU())
	for i := 1; i < n; i++ {
		if i > len(g.tasks) {
			g.start()
		}
		g.busy.Add(1)
		g.working.Add(1)
		g.tasks[i-1] <- func() { task(i) }
	}
	begin := time.Now()
	task(0)
	g.spin(time.Since(begin), func() bool { return g.busy.Load() == 0 })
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
			begin := time.Now()
			g.perform(task)
			g.spin(time.Since(begin), func() bool { return len(tasks) > 0 })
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

// spin returns once ready is true, or when the goroutine should sleep instead.
//
// Waking a goroutine can take as long as a whole round, and the pause between two rounds
// is mostly short. But spinning pays only on a free core, and in a container even that
// uses up a quota. So it lasts no more than a share of the work just done.
func (g *goroutines) spin(worked time.Duration, ready func() bool) {
	if g.isCrowded.Load() {
		return
	}
	limit := min(worked/3, time.Millisecond)
	for begin := time.Now(); !ready() && time.Since(begin) < limit; {
		runtime.Gosched()
	}
}
