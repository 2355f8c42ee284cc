package bfs_test

import (
	"testing"

	"github.com/statespace/statespace/bfs"
)

func BenchmarkPancakes(b *testing.B) {
	s := bfs.New(bfs.Func(pancakes(8)))
	for range b.N {
		s.Start(0x76543210)
		s.Run(background)
	}
}

func BenchmarkShortestPath(b *testing.B) {
	b.ReportAllocs()
	for range b.N {
		bfs.ShortestPath(numbers, 1, func(n int) bool { return n == 100 })
	}
}
