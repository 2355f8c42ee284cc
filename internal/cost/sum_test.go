package cost

import (
	"math/rand/v2"
	"testing"
)

func TestSharedErrorAgainstAWalk(t *testing.T) {
	const size = 300
	r := rand.New(rand.NewPCG(1, 2))
	parents := make([]int32, size)
	for id := int32(1); id < size; id++ {
		parents[id] = id - 1 - r.Int32N(min(id, 4))
	}
	sums := NewSums(func(id int32) (int32, Term) { return parents[id], TermOf(float64(id) / 7) })
	for a := range int32(size) {
		for b := range int32(size) {
			fork, other := a, b
			for fork != other {
				fork, other = parents[max(fork, other)], min(fork, other)
			}
			if got, want := sharedError(sums.Of(a), sums.Of(b)), sums.Of(fork).errorBound; got != want {
				t.Fatalf("%d and %d share an error of %v, want %v", a, b, got, want)
			}
		}
	}
}

func TestOnlyMovesThatAreNotSharedExcuseAGap(t *testing.T) {
	empty := NewSums(nil).Of(0)
	shared := empty.Plus(TermOf(1e15 + 0.1))
	cheap, costly := shared.Plus(TermOf(0.1)), shared.Plus(TermOf(0.2))
	if !costly.Exceeds(&cheap) || cheap.Exceeds(&costly) {
		t.Error("a shared move hides a gap")
	}
	apart := empty.Plus(TermOf(1e15 + 0.1))
	if costly.Exceeds(&apart) {
		t.Error("a gap within the error bounds counts")
	}
}
