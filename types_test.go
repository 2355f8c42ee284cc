//go:build alltypes

package statespace_test

import (
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

// The pool keeps a search through one collection, so what that frees, the search has let go of.
func TestOneCallsKeepNothingOfTheUser(t *testing.T) {
	type parcel = *[4]int
	for name, call := range oneCalls[parcel]() {
		t.Run(name, func(t *testing.T) {
			var live atomic.Int64
			wrap := func(n int) parcel {
				p := &[4]int{n}
				live.Add(1)
				runtime.SetFinalizer(p, func(parcel) { live.Add(-1) })
				return p
			}
			for _, fail := range []func() error{nil, func() error { return heldError{wrap(0)} }} {
				step, goal := wrap(1), wrap(50)
				call(func(p parcel, visit func(parcel)) { visit(wrap(p[0] + step[0])) }, fail, wrap(0), func(p parcel) bool { return p[0] == goal[0] })
				runtime.GC()
				st.AwaitFinalizers(t, &live)
			}
		})
	}
}

type heldError struct{ parcel *[4]int }

func (heldError) Error() string { return "held" }

func TestASearchOfLargeStatesIsNotKept(t *testing.T) {
	type large [64]int64
	before := heap()
	_, err := bfs.ShortestPath(bfs.Func(func(s large, visit func(large)) {
		visit(large{2*s[0] + 1})
		visit(large{2*s[0] + 2})
	}), large{}, func(s large) bool { return s[0] == 100_000 })
	if held := heap() - before; err != nil || held > 1<<20 {
		t.Errorf("it holds %d bytes, and the error is %v", held, err)
	}
}
