// Package index numbers states. It is the only part of a search that knows
// whether states are hashed, keyed or dense.
package index

import (
	"fmt"

	"github.com/statespace/statespace/internal/paged"
)

// An Index stores distinct states and gives them the ids 1, 2, 3, ... in order
// of arrival. It must be Reset before its first use.
type Index[S any] interface {
	// Add sets ids[i] to the id of batch[i], storing the states that are new,
	// and returns how many of the batch it dealt with. It reports full if it
	// stopped at a new state whose id would pass limit. It may also stop early
	// to keep the call short; calling again makes progress.
	Add(batch []S, ids []int32, limit int32) (n int, full bool)

	// Find returns the id of s, or 0.
	Find(s S) int32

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
		return newTable[S](l)
	}
	return &builtin[S]{ids: map[S]int32{}}
}
