package nodes

import (
	"math/rand/v2"
	"slices"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

func TestFrontierAgainstASortedList(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var pool Pool
	var f Frontier
	for range st.Rounds(300) {
		pool.Reset()
		f.Reset(1<<r.IntN(20), r.IntN(2) == 0)
		var keys, waiting []uint64 // by cell, and in rising order
		for range r.IntN(400) {
			for range r.IntN(3) {
				key := f.Key() + r.Uint64N(1<<r.IntN(28))
				pool.Put(int32(len(keys)), 0, 0, Start)
				f.Push(key, int32(len(keys)))
				keys = append(keys, key)
				waiting = append(waiting, key)
			}
			slices.Sort(waiting)
			cell, ok := f.Pop(&pool)
			for !ok && !f.IsEmpty() {
				cell, ok = f.Pop(&pool)
			}
			if ok != (len(waiting) > 0) || ok && (keys[cell] != waiting[0] || f.Key() != waiting[0] || pool.Close(cell).Entry() == Closed) {
				t.Fatalf("popped %d, %t with the key %d, while %v were waiting", cell, ok, f.Key(), waiting)
			}
			waiting = waiting[min(1, len(waiting)):]
		}
	}
}

func TestAPoolForgetsWhenItsStampsRunOut(t *testing.T) {
	pool := Pool{stamp: 1<<32 - 4*entries}
	for range 6 {
		pool.Reset()
		pool.Put(1, 5, 0, Start)
		st.Equal(t, "totals", []uint64{pool.Total(0), pool.Total(1)}, []uint64{Unreached, 5})
		pool.Put(0, 7, 0, Start)
	}
}

func TestNoPopSortsALargeBucketAtOnce(t *testing.T) {
	const cells = 20_000
	var pool Pool
	var f Frontier
	pool.Reset()
	f.Reset(1, false)
	for cell := range int32(cells) {
		pool.Put(cell, 0, 0, Start)
		f.Push(1<<30, cell)
	}
	pauses := 0
	cell, ok := f.Pop(&pool)
	for ; !ok; cell, ok = f.Pop(&pool) {
		pauses++
	}
	st.Equal(t, "the newest cell, and whether it came in small steps", []any{cell, pauses > cells/1000}, []any{int32(cells - 1), true})
}
