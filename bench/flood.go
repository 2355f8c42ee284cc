package main

import "github.com/statespace/statespace/bfs"

// The flood workload reaches all of a 300×300 floor 50 times. The floor has a frame
// of walls, so a cell is a number and a move is an addition.
const (
	floodWidth  = 302
	floodStart  = floodWidth + 1
	floodRounds = 50
)

func floodWorkload() workload {
	return workload{name: "bfs/ints-flood", sides: []side{
		{name: "statespace", prepare: libraryFlood},
		{name: "array loop", prepare: arrayFlood},
	}}
}

func framedWalls() []bool {
	m, wall := newFloor(floodWidth-2), make([]bool, floodWidth*floodWidth)
	for i := range int32(len(wall)) {
		wall[i] = !m.open(point{i%floodWidth - 1, i/floodWidth - 1})
	}
	return wall
}

func libraryFlood() job {
	wall := framedWalls()
	space := bfs.Func(func(p int32, visit func(int32)) {
		for _, to := range [4]int32{p + 1, p + floodWidth, p - 1, p - floodWidth} {
			if !wall[to] {
				visit(to)
			}
		}
	})
	return func() func() answer {
		s := bfs.NewInts(space, len(wall))
		var a answer
		for range floodRounds {
			s.Start(floodStart)
			check(s.Run(background))
			a.sum += int64(s.Stats().Stored)
		}
		return func() answer { return a }
	}
}

func arrayFlood() job {
	wall := framedWalls()
	return func() func() answer {
		parent := make([]int32, len(wall)) // 0 until a cell is reached
		queue := make([]int32, 0, len(wall))
		var a answer
		for range floodRounds {
			clear(parent)
			parent[floodStart] = floodStart
			queue = append(queue[:0], floodStart)
			for head := 0; head < len(queue); head++ {
				p := queue[head]
				for _, to := range [4]int32{p + 1, p + floodWidth, p - 1, p - floodWidth} {
					if !wall[to] && parent[to] == 0 {
						parent[to] = p
						queue = append(queue, to)
					}
				}
			}
			a.sum += int64(len(queue))
		}
		return func() answer { return a }
	}
}
