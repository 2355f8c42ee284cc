package queue

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A Tiered must pop the least key, with the entries of PushLast after all others.
// A sweep must leave each id that it keeps at its best place.
func TestTieredAgainstList(t *testing.T) {
	const last = 1 << 32 // in the list, it is added to the keys given to PushLast
	r := rand.New(rand.NewPCG(3, 4))
	var q Tiered
	for range 300 {
		q.Reset()
		var list []entry
		for range 200 {
			key, id := r.Uint64N(60), 1+r.Int32N(40)
			switch action := r.IntN(40); {
			case action < 22:
				q.Push(key, id)
				list = append(list, entry{key, id})
			case action < 25:
				q.PushLast(key, id)
				list = append(list, entry{last + key, id})
			case action < 26:
				q.Sweep(func(_ uint64, other int32) bool { return other != id })
				seen := map[int32]bool{id: true}
				list = slices.DeleteFunc(list, func(e entry) bool {
					isDropped := seen[e.ID]
					seen[e.ID] = true
					return isDropped
				})
			case len(list) > 0:
				got := entry{list[0].Key, q.PopNewest()[0]}
				i := slices.Index(list, got)
				if i < 0 {
					t.Fatalf("popped %d, which does not have the least key in %v", got.ID, list)
				}
				list = slices.Delete(list, i, i+1)
			}
			slices.SortFunc(list, byKey)
			if q.Len() != len(list) {
				t.Fatalf("Len = %d, want %d", q.Len(), len(list))
			}
		}
	}
}

func TestTieredPutsTheNewestFirst(t *testing.T) {
	var q Tiered
	q.Reset()
	q.Push(7, 1)
	q.Push(7, 2)
	got := []int32{q.PopNewest()[0]}
	q.Push(7, 3)
	got = append(got, q.PopNewest()...)
	got = append(got, q.PopNewest()...)
	if diff := cmp.Diff([]int32{2, 3, 1}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestPopByRankOrdersOnlyTies(t *testing.T) {
	var q Tiered
	for _, e := range []entry{{8, 1}, {7, 5}, {7, 3}, {7, 4}} {
		q.Push(e.Key, e.ID)
	}
	byID := func(id int32) uint64 { return uint64(id) }
	got := []int32{q.PopByRank(byID)[0]}
	q.Push(7, 2)
	q.Push(6, 9)
	q.Sweep(func(uint64, int32) bool { return true })
	for q.Len() > 0 {
		got = append(got, q.PopByRank(byID)...)
	}
	if diff := cmp.Diff([]int32{3, 9, 2, 4, 5, 1}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestPopNewestTakesTheHighestRank(t *testing.T) {
	var q Tiered
	for _, id := range []int32{5, 3, 6, 4} {
		q.Push(7, id)
	}
	got := []int32{q.PopByRank(func(id int32) uint64 { return uint64(id) })[0]}
	q.Push(7, 9)
	for q.Len() > 0 {
		got = append(got, q.PopNewest()...)
	}
	if diff := cmp.Diff([]int32{3, 6, 5, 4, 9}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
