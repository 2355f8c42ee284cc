package searchtest

import (
	"context"
	"runtime"
	"sync/atomic"
	"testing"
	"time"
)

// A Parcel is a state with a payload on the heap.
type Parcel struct {
	Node    int
	Payload *[4]int
}

// ParcelNode is the key of a Parcel.
func ParcelNode(p Parcel) int { return p.Node }

// ParcelPayload is a key that itself keeps the payload alive.
func ParcelPayload(p Parcel) *[4]int { return p.Payload }

// Parcels is the number of nodes in the space of Release.
const Parcels = 3000

// Release checks that Start lets go of every state of the search before, however
// that one ended. The space is a tree, so each parcel is a state of its own.
func Release(t *testing.T, newSearch func(next func(Parcel, func(Parcel, int))) Subject[Parcel, int]) {
	var live atomic.Int64
	wrap := func(node int) Parcel {
		p := Parcel{node, new([4]int)}
		live.Add(1)
		runtime.SetFinalizer(p.Payload, func(*[4]int) { live.Add(-1) })
		return p
	}
	s := newSearch(func(p Parcel, visit func(Parcel, int)) {
		for node := 5*p.Node + 1; node <= 5*p.Node+5 && node < Parcels; node++ {
			visit(wrap(node), node%7*100)
		}
	})
	for _, limit := range []int{0, Parcels / 2, 3} {
		*s.MaxStates = limit
		s.Start(wrap(0))
		s.Find(context.Background(), func(p Parcel) bool { return p.Node == Parcels-1 })
		s.Start()
		AwaitZero(t, &live)
	}
	runtime.KeepAlive(s)
}

// AwaitZero collects garbage until finalizers have brought a count of live values to 0,
// and ends the test if they do not.
func AwaitZero(t *testing.T, live *atomic.Int64) {
	t.Helper()
	for tries := 0; live.Load() > 0 && tries < 500; tries++ {
		runtime.GC()
		time.Sleep(time.Millisecond) // for the finalizers
	}
	Equal(t, "values still alive", live.Load(), 0)
}

// AwaitFinalizers is like AwaitZero, but collects no garbage.
func AwaitFinalizers(t *testing.T, live *atomic.Int64) {
	t.Helper()
	for tries := 0; live.Load() > 0 && tries < 5000; tries++ {
		time.Sleep(time.Millisecond)
	}
	Equal(t, "values still alive", live.Load(), 0)
}
