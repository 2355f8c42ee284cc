//go:build go1.25

package bfs_test

import (
	"testing"
	"testing/synctest"
	"time"

	st "github.com/statespace/statespace/internal/searchtest"
)

// A fake clock moves only while every goroutine is blocked.
func TestWorkersUnderAFakeClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const n, workers = 640, 4
		s := onStates(st.Hashed, 0, workers, fan(n, func(int) { time.Sleep(time.Second) }))
		s.Start(0)
		begin := time.Now()
		st.Equal(t, "Run", s.Run(background), nil)
		if elapsed := time.Since(begin); elapsed > n*time.Second/(workers-1) {
			t.Errorf("%d workers took %v for %d states of a second each", workers, elapsed, n)
		}
	})
}
