package bfs_test

import (
	"testing"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

// depthCounts counts the states of a puzzle at each depth. A state has four bits to a piece.
func depthCounts(start uint64, next func(uint64, func(uint64))) (counts []int) {
	s := bfs.New(bfs.Func(next))
	s.Start(start)
	for _, d := range s.All(background) {
		if d == len(counts) {
			counts = append(counts, 0)
		}
		counts[d]++
	}
	return counts
}

func pancakes(count int) func(uint64, func(uint64)) {
	return func(stack uint64, visit func(uint64)) {
		for top, n := stack&15, 8; n <= 4*count; n += 4 {
			top = top<<4 | stack>>(n-4)&15
			visit(stack>>n<<n | top)
		}
	}
}

func slide(board uint64, visit func(uint64)) {
	blank := 0
	for board>>(4*blank)&15 != 0 {
		blank++
	}
	for _, to := range []int{blank - 3, blank + 3, blank - 1, blank + 1} {
		if 0 <= to && to < 9 && (to/3 == blank/3 || to%3 == blank%3) {
			tile := board >> (4 * to) & 15
			visit(board ^ tile<<(4*to) ^ tile<<(4*blank))
		}
	}
}

func TestPublishedCounts(t *testing.T) {
	for name, count := range map[string]func() []int{
		"slide3x3_corner": func() []int { return depthCounts(0x876543210, slide) },
		"slide3x3_centre": func() []int { return depthCounts(0x876504321, slide) },
		"pancake8":        func() []int { return depthCounts(0x76543210, pancakes(8)) },
		"pancake10":       func() []int { return depthCounts(0x9876543210, pancakes(10)) },
		"pancake11":       func() []int { return depthCounts(0xa9876543210, pancakes(11)) },
	} {
		t.Run(name, func(t *testing.T) {
			if name == "pancake10" || name == "pancake11" {
				st.Long(t)
			}
			want := st.DepthCounts(t, name)
			st.Equal(t, "counts", count(), want)
		})
	}
}
