// Package alias helps with states that differ but have one key, such as a position and its mirror
// image. A search knows the moves of only one of them. A path that reaches another must make its
// next move again from there, so that each state is one that Next gave for the state before it.
package alias

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// Equal reports whether two states have the same value.
func Equal[S any](a, b *S) bool { return reflect.DeepEqual(a, b) }

// A Move leads to a state that has an id.
type Move[S any] struct {
	To   S
	ID   int32
	Cost uint64 // as from cost.Key
}

// Moves holds the moves of one state.
type Moves[S any] struct {
	all  []Move[S] // by id, then by cost, and then in the order of Next
	next func(S)
}

// NewMoves returns a Moves for a space whose states have ids in an index. It counts its calls of next in r.
func NewMoves[S any, C cost.Number](r *run.Run, next func(S, func(S, C)), index store.Index[S]) *Moves[S] {
	m := new(Moves[S])
	visit := func(to S, c C) {
		if cost.IsInf(c) {
			return
		}
		if id := index.Find(to); id != 0 {
			m.all = append(m.all, Move[S]{to, id, cost.Key(max(c, 0))})
		}
	}
	m.next = func(from S) {
		r.CountExpansion()
		next(from, visit)
	}
	return m
}

// From calls Next for a state, and holds its moves in the place of any others.
func (m *Moves[S]) From(state S) {
	m.all = m.all[:0]
	m.next(state)
	slices.SortStableFunc(m.all, func(a, b Move[S]) int { return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Cost, b.Cost)) })
}

// CopyTo gives the moves to a Moves that only holds them.
func (m *Moves[S]) CopyTo(other *Moves[S]) { other.all = append(other.all[:0], m.all...) }

// To returns move number rank to an id, counting from 0, if there is one.
func (m *Moves[S]) To(id int32, rank int) (Move[S], bool) {
	first, _ := slices.BinarySearchFunc(m.all, id, func(a Move[S], id int32) int { return cmp.Compare(a.ID, id) })
	if i := first + rank; i < len(m.all) && m.all[i].ID == id {
		return m.all[i], true
	}
	return Move[S]{}, false
}
