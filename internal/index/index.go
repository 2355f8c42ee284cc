// Package index numbers states. It is the only part of a search that knows
// whether states are hashed, keyed or dense.
package index

import (
	"fmt"
	"math/rand/v2"

	"github.com/statespace/statespace/internal/paged"
)

// An Index stores distinct states and gives them the ids 1, 2, 3, ... in order
// of arrival. It must be Reset before its first use.
type Index[S any] interface {
	// ID returns the id of s. If s is new it stores it, unless the id would
	// pass limit; then it returns 0. So a limit of 0 only looks s up.
	ID(s S, limit int32) int32

	// Add is ID for a batch, and is faster when states do not fit in the cache.
	// It returns how many of ids it has set, and reports full if it stopped at
	// the limit. It may also stop early to keep the call short; calling again
	// makes progress.
	Add(batch []S, ids []int32, limit int32) (n int, full bool)

	// States returns the stored states by id, always in the same list.
	States() *paged.List[S]

	// Reset forgets the states, in time proportional to their number.
	Reset()
}

// Misuse panics with a message about a mistake in the calling program.
func Misuse(format string, args ...any) {
	panic(fmt.Sprintf("statespace: "+format, args...))
}

// store holds the states of an Index.
type store[S any] struct{ states paged.List[S] }

func (s *store[S]) States() *paged.List[S] { return &s.states }

// New returns an Index that tells states apart with ==.
func New[S comparable]() Index[S] {
	if l := layoutOf[S](); l != nil {
		return &table[S]{layout: l, seed: rand.Uint64()}
	}
	return &builtin[S]{ids: map[S]int32{}}
}

// addEach is Add for an Index that gains nothing from batches.
func addEach[S any](x Index[S], batch []S, ids []int32, limit int32) (int, bool) {
	for k, s := range batch {
		if ids[k] = x.ID(s, limit); ids[k] == 0 {
			return k, true
		}
	}
	return len(batch), false
}
