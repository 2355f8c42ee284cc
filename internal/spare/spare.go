// Package spare keeps the searches of functions such as ShortestPath between calls, so that
// a call can use the memory of an earlier one.
package spare

import "sync"

// Limits on what is kept, so that no large search stays for ever. One that is not used at
// all is freed by the garbage collector.
const (
	maxBytes      = 32 << 20 // of records, beside which a search has a table and a queue
	maxSmallCalls = 16       // in a row, that used little of the memory
	alwaysKept    = 1 << 12
)

// pools holds a *sync.Pool for each type of search T, under the key (*T)(nil).
var pools sync.Map

// An Entry holds a search of type T that one call has to itself.
type Entry[T any] struct {
	Search *T // nil at first, for the caller to make

	pool       *sync.Pool
	peak       int // the most states that it has held
	smallCalls int
}

// Get returns an entry that was put back, or a new one.
func Get[T any]() *Entry[T] {
	pool := poolFor((*T)(nil))
	if entry, ok := pool.Get().(*Entry[T]); ok {
		return entry
	}
	return &Entry[T]{pool: pool}
}

// poolFor is not inlined, or each package that calls Get would compile a sync.Map.
//
//go:noinline
func poolFor(key any) *sync.Pool {
	known, ok := pools.Load(key)
	if !ok {
		known, _ = pools.LoadOrStore(key, new(sync.Pool))
	}
	return known.(*sync.Pool)
}

// Put ends a call that stored so many states, in a search that has so many bytes for records.
// If the search is worth keeping, it calls empty, which must make it let go of all that belongs to
// the call.
//
// A call that panics must not put its entry back.
func (e *Entry[T]) Put(stored, bytes int, empty func(*T)) {
	e.peak = max(e.peak, stored)
	if e.peak > alwaysKept && stored < e.peak/16 {
		e.smallCalls++
	} else {
		e.smallCalls = 0
	}
	if bytes <= maxBytes && e.smallCalls < maxSmallCalls {
		empty(e.Search)
		e.pool.Put(e)
	}
}
