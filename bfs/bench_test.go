package bfs_test

import (
	"testing"

	"github.com/statespace/statespace/bfs"
)

func BenchmarkRun(b *testing.B) {
	const n = 40_000
	s := bfs.New(bfs.Func(func(i int, visit func(int)) {
		for k := range 7 {
			visit((i*31 + k*k*977) % n)
		}
	}))
	for range b.N {
		s.Start(0)
		s.Run(background)
	}
}

func BenchmarkShortestPath(b *testing.B) {
	b.ReportAllocs()
	for range b.N {
		bfs.ShortestPath(numbers, 1, func(n int) bool { return n == 100 })
	}
}
