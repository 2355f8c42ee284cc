package queue

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRadixAgainstList(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var q Radix
	for range 500 {
		q.Reset()
		var list []entry
		width := r.IntN(64)
		for id := range int32(200) {
			if len(list) == 0 || r.IntN(3) > 0 {
				key := q.Floor() + min(r.Uint64()>>width, ^q.Floor())
				q.Push(key, id)
				list = append(list, entry{key: key, id: id})
				continue
			}
			least := ^uint64(0)
			for _, e := range list {
				least = min(least, e.key)
			}
			var want []int32
			list = slices.DeleteFunc(list, func(e entry) bool {
				if e.key == least {
					want = append(want, e.id)
				}
				return e.key == least
			})
			got := q.PopTies(nil)
			if !slices.Equal(got, want) || q.Floor() != least || q.Len() != len(list) {
				t.Fatalf("popped %v at %d leaving %d, want %v at %d leaving %d", got, q.Floor(), q.Len(), want, least, len(list))
			}
		}
	}
}

func TestRadixReusesEntries(t *testing.T) {
	var q Radix
	for key := range uint64(1000) {
		q.Push(key, 1)
		q.PopTies(nil)
	}
	if len(q.entries) != 1 {
		t.Errorf("%d entries for a queue of one", len(q.entries))
	}
}

func TestHeapSorts(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var h Heap[uint64]
	for n := range 200 {
		var got, want []uint64
		for range n {
			key := r.Uint64N(50)
			h.Push(key, key)
			want = append(want, key, key)
		}
		for h.Len() > 0 {
			got = append(got, h.Min())
			got = append(got, h.Pop())
		}
		slices.Sort(want)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
	}
}

func TestHeapPutsTheNewestFirst(t *testing.T) {
	var h Heap[int]
	for i := range 30 {
		h.Push(7, i)
	}
	if got := h.Pop(); got != 29 {
		t.Errorf("Pop = %d, want 29", got)
	}
}
