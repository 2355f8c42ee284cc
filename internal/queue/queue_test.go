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

func popBucket(q *Radix) (ids []int32) {
	q.PopBucket(&ids)
	return ids
}

func TestRadixAgainstList(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var q Radix
	for range 600 {
		if r.IntN(2) == 0 {
			q = Radix{}
		}
		q.Reset(0)
		var list []entry // in the order in which they must leave
		width := r.IntN(65)
		newKey := func() uint64 { return q.Floor() + min(r.Uint64()>>width, ^q.Floor()) }
		for id := range int32(300) {
			if key := newKey(); q.HasBelow(key) != (len(list) > 0 && list[0].Key < key) {
				t.Fatalf("HasBelow(%d) is wrong for %v", key, list)
			}
			if r.IntN(100) == 0 {
				q.Sweep(func(_ uint64, id int32) bool { return id%3 != 0 })
				list = slices.DeleteFunc(list, func(e entry) bool { return e.ID%3 == 0 })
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
			got := popBucket(&q)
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

// The entries all lie in one list, which is far from the floor.
func TestTakeDealsALongListInSmallSteps(t *testing.T) {
	const entries = 10_000
	var q Radix
	q.Reset(4)
	for id := range int32(entries) {
		q.Push(1<<40+uint64(id%32), id)
	}
	calls := 1
	taken := q.Take()
	for ; len(taken) == 0; calls++ {
		taken = q.Take()
	}
	if calls < entries/100 || len(taken) > 100 || taken[1] != (Entry{1<<40 + 1, 1}) || !q.IsMidBucket() {
		t.Errorf("call %d gave %v", calls, taken)
	}
	q.Reset(0)
	q.Push(3, 7)
	if diff := cmp.Diff([]any{[]int32{7}, 0}, []any{popBucket(&q), q.Len()}); diff != "" {
		t.Errorf("after a Reset in the middle of a bucket (-want +got):\n%s", diff)
	}
}

func TestRadixReusesBlocks(t *testing.T) {
	var q Radix
	q.Reset(0)
	for key := range uint64(10_000) {
		q.Push(key*37, 1)
		popBucket(&q)
	}
	if blocks := q.blocks; blocks > 4 {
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
