package bfs_test

import (
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestQueueAgainstSlice(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var q bfs.Queue[int]
		var model []int
		for i := 1; i < 500; i++ {
			switch op := r.IntN(200); {
			case op == 0:
				q.Reset()
				model = nil
			case op < 115:
				q.Push(i)
				model = append(model, i)
			default:
				want := 0
				if len(model) > 0 {
					want, model = model[0], model[1:]
				}
				if got, ok := q.Pop(); got != want || ok != (want != 0) {
					t.Fatalf("Pop = %d, %t, want %d", got, ok, want)
				}
			}
			if q.Len() != len(model) {
				t.Fatalf("Len = %d, want %d", q.Len(), len(model))
			}
		}
	}
}

func TestQueueReusesItsArray(t *testing.T) {
	var q bfs.Queue[int]
	st.Equal(t, "allocations", 0, testing.AllocsPerRun(1, func() {
		for i := range 10_000 {
			q.Push(i)
			q.Pop()
		}
	}))
}

func TestQueueLetsGoOfValues(t *testing.T) {
	var q bfs.Queue[*[4]int]
	var live atomic.Int64
	for range 5 {
		value := new([4]int)
		live.Add(1)
		runtime.SetFinalizer(value, func(*[4]int) { live.Add(-1) })
		q.Push(value)
	}
	q.Pop()
	q.Reset()
	st.AwaitZero(t, &live)
	runtime.KeepAlive(&q)
}
