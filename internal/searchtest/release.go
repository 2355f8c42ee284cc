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
	wrap := wrapper(&live)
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

type heldError struct{ parcel Parcel }

func (heldError) Error() string { return "held" }

// KeepsNothing checks that a function such as ShortestPath lets go of the states, the callbacks and the error of a call.
// Its pool keeps a search through one collection, so what that frees, the search has let go of.
//
// The function call must search a Func if fail is nil, and otherwise a TryFunc that fails with its result.
func KeepsNothing(t *testing.T, call func(next func(Parcel, func(Parcel)), fail func() error, start Parcel, goal func(Parcel) bool)) {
	var live atomic.Int64
	wrap := wrapper(&live)
	for _, fail := range []func() error{nil, func() error { return heldError{wrap(0)} }} {
		step, goal := wrap(1), wrap(50)
		next := func(p Parcel, visit func(Parcel)) { visit(wrap(p.Node + step.Node + step.Payload[0])) }
		call(next, fail, wrap(0), func(p Parcel) bool { return p.Node == goal.Node+goal.Payload[0] })
		runtime.GC()
		AwaitFinalizers(t, &live)
	}
}

// wrapper returns a maker of parcels, which counts those that have not been collected.
func wrapper(live *atomic.Int64) func(node int) Parcel {
	return func(node int) Parcel {
		p := Parcel{node, new([4]int)}
		live.Add(1)
		runtime.SetFinalizer(p.Payload, func(*[4]int) { live.Add(-1) })
		return p
	}
}
