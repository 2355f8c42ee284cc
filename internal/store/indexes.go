package store

import (
	"math"

	"golang.org/x/exp/constraints"

	"github.com/statespace/statespace/internal/run"
)

// CheckSize panics unless a dense search can have so many indexes.
func CheckSize(size int) {
	if size < 0 || size > math.MaxInt32-1 {
		run.Misuse("size %d is out of range [0, 2147483646]", size)
	}
}

// IndexOf returns index(s), and panics if that is not in [0, size).
func IndexOf[S any](s S, index func(S) int, size int) int {
	i := index(s)
	if uint(i) >= uint(size) {
		OutOfRange(s, i, size)
	}
	return i
}

// OutOfRange panics because the index i of s is not in [0, size).
//
//go:noinline
func OutOfRange[S any](s S, i, size int) {
	run.Misuse("index %d of state %v is out of range [0, %d)", i, s, size)
}

// OwnIndex returns an integer state as an index. A state that does not fit in
// an int gives an index that is out of every range.
func OwnIndex[S constraints.Integer](s S) int {
	if S(int(s)) != s {
		return -1
	}
	return int(s)
}

// Filled returns a slice with one value for each index of a dense search, and panics if it cannot have so many.
func Filled[T any](size int, value T) []T {
	CheckSize(size)
	values := make([]T, size)
	for i := range values {
		values[i] = value
	}
	return values
}

// PathByParents returns the indexes from a root down to one. A root has the parent -1.
func PathByParents(parents []int, to int) []int {
	return Path(int32(to+1), func(id int32) (int, int32) { return int(id - 1), int32(parents[id-1] + 1) })
}
