package run

import (
	"runtime"
	"sync"
)

// Together calls task concurrently with each number below n, with 0 on the caller's goroutine,
// and waits until all calls have ended. If one panics or calls runtime.Goexit, so does the caller.
func Together(n int, task func(i int)) {
	type outcome struct {
		returned   bool
		panicValue any
	}
	others := make([]outcome, n-1)
	var wg sync.WaitGroup
	defer wg.Wait() // in case this goroutine's own task does not return
	for i := range others {
		wg.Add(1)
		go func() {
			defer wg.Done()
			defer func() { others[i].panicValue = recover() }()
			task(i + 1)
			others[i].returned = true
		}()
	}
	task(0)
	wg.Wait()
	for _, o := range others {
		if o.panicValue != nil {
			panic(o.panicValue)
		}
		if !o.returned {
			runtime.Goexit()
		}
	}
}
