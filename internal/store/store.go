// Package store keeps one record for each distinct state, and finds a state's
// record by a hash table, a key or an array.
package store

import (
	"reflect"

	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/run"
)

// A Record is a state and its link: what the search knows of the way there.
type Record[S, L any] struct {
	Link  L
	State S
}

// An Index gives each distinct state an id. The id 0 means "none". An Index must be Reset before
// its first use.
type Index[S any] interface {
	// Find returns the id of s, or 0 if it has none. It changes nothing.
	Find(s S) int32

	// AddAll sets the ids of a batch of states, which is faster than one by one when the
	// Index does not fit in the cache. New states get zero links. It returns how many of ids
	// it has set, and reports full if it stopped because there are limit states. It may also
	// stop early to keep the call short; calling it again makes progress.
	AddAll(batch []S, ids []int32, limit int32) (n int, full bool)

	// Len returns the number of states.
	Len() int

	// Reset lets go of the states, in time proportional to their number.
	Reset()
}

// A Store is an Index whose ids are 1, 2, 3, ... in order of arrival, with a record for each.
// The record of id 0 is zero.
type Store[S, L any] interface {
	Index[S]

	// Records returns the records by id, always in the same list.
	Records() *paged.List[Record[S, L]]

	// Add returns the id of s. A new state is stored with the given link,
	// unless there are limit states already; then the id is 0.
	Add(s S, link L, limit int32) (id int32, isNew bool)
}

// New returns a Store that tells states apart with ==.
func New[S comparable, L any]() Store[S, L] {
	if l := layoutOf(reflect.TypeFor[S]()); l != nil {
		return &Table[S, L]{hasher: hasher[S]{*l}}
	}
	return &builtin[S, L]{ids: map[S]int32{}}
}

// Number sets the ids of some states, in batches. It stops r if x is full, and returns false
// if r has stopped.
func Number[S any](r *run.Run, x Index[S], states []S, ids []int32) bool {
	for done := 0; done < len(states) && !r.Stopped(); {
		added, full := x.AddAll(states[done:min(done+BatchSize, len(states))], ids[done:], r.Limit())
		done += added
		if full {
			r.Stop(run.ErrLimit)
		}
	}
	return !r.Stopped()
}

// Path returns a new slice with the states from a start to id, or nil if id is 0.
// The function back returns a state and the id of its parent, which is 0 for a start.
func Path[S any](id int32, back func(id int32) (S, int32)) []S {
	if id == 0 {
		return nil
	}
	length := 0
	for i := id; i != 0; _, i = back(i) {
		length++
	}
	path := make([]S, length)
	for i := length - 1; i >= 0; i-- {
		path[i], id = back(id)
	}
	return path
}

// list is the part that all kinds of Store have in common.
type list[S, L any] struct{ records paged.List[Record[S, L]] }

func (l *list[S, L]) Records() *paged.List[Record[S, L]] { return &l.records }

func (l *list[S, L]) Len() int { return max(int(l.records.Len())-1, 0) }

// push adds a record, and returns its id.
func (l *list[S, L]) push(s S, link L) int32 {
	r := l.records.Extend()
	r.Link = link
	r.State = s
	return l.records.Len() - 1
}

// isFull reports whether there are limit states or more.
func (l *list[S, L]) isFull(limit int32) bool { return l.records.Len() > limit }

// addEach is AddAll for a store that gains nothing from batches.
func addEach[S, L any](x Store[S, L], batch []S, ids []int32, limit int32) (n int, full bool) {
	var none L
	for i, s := range batch {
		ids[i], _ = x.Add(s, none, limit)
		if ids[i] == 0 {
			return i, true
		}
	}
	return len(batch), false
}
