package bfs_test

import (
	"testing"
	"time"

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

// BenchmarkActionFunc reports the time of a search on an ActionFunc as a multiple of that on a Func.
func BenchmarkActionFunc(b *testing.B) {
	const n = 20_000
	plain := bfs.Func(func(i int, visit func(int)) {
		for k := range 4 {
			visit((i*31 + k*k*977) % n)
		}
	})
	named := bfs.ActionFunc(func(i int, visit func(int, int)) {
		for k := range 4 {
			visit((i*31+k*k*977)%n, k)
		}
	})
	var elapsed [2]time.Duration
	for range b.N {
		for i, space := range []bfs.Space[int]{plain, named} {
			begin := time.Now()
			bfs.ShortestPath(space, 0, func(i int) bool { return i == n })
			elapsed[i] += time.Since(begin)
		}
	}
	b.ReportMetric(elapsed[1].Seconds()/elapsed[0].Seconds(), "×Func")
}
