package main

import "github.com/statespace/statespace/bfs"

// workersWorkloads time two workers against one.
func workersWorkloads() []workload {
	return []workload{
		withWorkers("workers/slow-pancakes", 0x876543210, func() func(uint64, func(uint64)) { return slowed(flipNine, uint64Seed) }),
		withWorkers("workers/slow-grid", point{}, func() func(point, func(point)) {
			return slowed(newFloor(1000).next, func(p point) uint64 { return uint64(p.x) })
		}),
		withWorkers("workers/pancakes", 0x9876543210, func() func(uint64, func(uint64)) { return flipPancakes }),
	}
}

func withWorkers[S comparable](name string, start S, newSpace func() func(S, func(S))) workload {
	staffed := func(name string, workers int) side {
		return side{name: name, prepare: func() job {
			next := newSpace()
			return func() func() answer {
				s := bfs.New(bfs.Func(next))
				s.Workers = workers
				return exhaust(s, start, start)
			}
		}}
	}
	return workload{name: name, sides: []side{staffed("statespace", 2), staffed("statespace, one worker", 1)}}
}

// slowed adds about a microsecond of arithmetic to each call of next: a chain of
// 2,700 processor cycles.
func slowed[S any](next func(S, func(S)), seed func(S) uint64) func(S, func(S)) {
	return func(s S, visit func(S)) {
		x := seed(s) | 1
		for range 900 {
			x *= x
		}
		if x != 0 { // as an odd number's power always is
			next(s, visit)
		}
	}
}

func uint64Seed(s uint64) uint64 { return s }

// flipNine is flipPancakes for a stack of nine.
func flipNine(stack uint64, visit func(uint64)) {
	top := stack & 15
	for n := uint(8); n <= 36; n += 4 {
		top = top<<4 | stack>>(n-4)&15
		visit(stack>>n<<n | top)
	}
}
