package queue

import (
	stdcmp "cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type entry struct {
	Key uint64
	ID  int32
}

func byKey(a, b entry) int { return stdcmp.Compare(a.Key, b.Key) }

func TestRadixAgainstList(t *testing.T) {
	defer func(old int) { WidenAfter = old }(WidenAfter)
	r := rand.New(rand.NewPCG(1, 2))
	var q Radix
	for range 600 {
		if r.IntN(2) == 0 {
			q = Radix{}
		}
		q.Reset()
		WidenAfter = r.IntN(400)
		var list []entry // in the order in which they must leave
		width := r.IntN(65)
		newKey := func() uint64 { return q.Floor() + min(r.Uint64()>>width, ^q.Floor()) }
		for id := range int32(300) {
			if key := newKey(); q.HasBelow(key) && list[0].Key >= key {
				t.Fatalf("HasBelow(%d), but the least key is %d", key, list[0].Key)
			}
			if len(list) == 0 || r.IntN(5) > 0 {
				list = append(list, entry{newKey(), id})
				q.Push(list[len(list)-1].Key, id)
				slices.SortStableFunc(list, byKey)
				continue
			}
			least := list[0].Key
			var want []int32
			for ; len(list) > 0 && list[0].Key == least; list = list[1:] {
				want = append(want, list[0].ID)
			}
			got := q.PopTies(nil)
			if !slices.Equal(got, want) || q.Floor() != least || q.Len() != len(list) {
				t.Fatalf("popped %v at %d leaving %d, want %v at %d leaving %d", got, q.Floor(), q.Len(), want, least, len(list))
			}
		}
		var left []entry
		q.Each(func(key uint64, id int32) { left = append(left, entry{key, id}) })
		slices.SortStableFunc(left, byKey)
		if !slices.Equal(left, list) {
			t.Fatalf("Each gave %v, want %v", left, list)
		}
	}
}

func TestRadixSeesWhatIsWellBelow(t *testing.T) {
	var q Radix
	q.Reset()
	q.Push(5, 1)
	got := []bool{q.HasBelow(5), q.HasBelow(6), q.HasBelow(1 << 40)}
	if diff := cmp.Diff([]bool{false, true, true}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestRadixReusesBlocks(t *testing.T) {
	var q Radix
	q.Reset()
	for key := range uint64(10_000) {
		q.Push(key*37, 1)
		q.PopTies(nil)
	}
	if blocks := q.end/blockSize - 1; blocks > 2 {
		t.Errorf("%d blocks for a queue of one", blocks)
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
