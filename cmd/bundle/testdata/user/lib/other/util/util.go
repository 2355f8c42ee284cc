// Package util has the name of another package, and so have its functions.
package util

import (
	"math/rand/v2"

	"golang.org/x/exp/constraints"
)

type Pair struct{ left, right int }

func Describe[N constraints.Integer](n N) N { return n + N(rand.IntN(1)) }
func NewPair() Pair                         { return Pair{1, 2} }
func Dotted() string                        { return "dotted" }
