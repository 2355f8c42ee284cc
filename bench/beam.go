package main

import (
	"cmp"
	"slices"

	"github.com/statespace/statespace/beam"
	"github.com/statespace/statespace/dijkstra"
)

const beamWidth, beamDepth = 10_000, 1000

// A rover walks on a torus of 1024×1024 cells. The reward of a cell changes with each turn.
type rover struct{ x, y, turn int32 }

func (r rover) next(visit func(rover, int64)) {
	for _, d := range &compass {
		to := rover{(r.x + d.x) & 1023, (r.y + d.y) & 1023, r.turn + 1}
		seed := random(to.x<<20 | to.y<<10 | to.turn)
		visit(to, -int64(seed.below(1<<40)))
	}
}

func beamWorkloads() []workload {
	return []workload{{name: "beam/rover", sides: []side{
		{name: "statespace", prepare: func() job { return libraryBeam }},
		{name: "plain Go", prepare: func() job { return plainBeam }},
	}}}
}

func libraryBeam() func() answer {
	s := beam.New(dijkstra.Func(rover.next))
	s.Width = beamWidth
	path, cost, err := s.Find(background, rover{}, func(r rover) bool { return r.turn == beamDepth })
	check(err)
	return func() answer { return answer{sum: cost, path: int64(len(path))} }
}

// plainBeam merges states with a map, sorts each depth, and keeps it for the path.
func plainBeam() func() answer {
	type node struct {
		state  rover
		parent int32
		cost   int64
	}
	layers := [][]node{{{}}}
	positions := map[rover]int{}
	var next []node
	var parent int32
	var spent int64
	visit := func(to rover, step int64) {
		if i, seen := positions[to]; !seen {
			positions[to] = len(next)
			next = append(next, node{to, parent, spent + step})
		} else if spent+step < next[i].cost {
			next[i] = node{to, parent, spent + step}
		}
	}
	for range beamDepth {
		clear(positions)
		next = next[:0]
		for i, n := range layers[len(layers)-1] {
			parent, spent = int32(i), n.cost
			n.state.next(visit)
		}
		slices.SortFunc(next, func(a, b node) int { return cmp.Compare(a.cost, b.cost) })
		layers = append(layers, slices.Clone(next[:min(len(next), beamWidth)]))
	}
	path := make([]rover, len(layers))
	for depth, i := beamDepth, int32(0); depth >= 0; depth-- {
		path[depth] = layers[depth][i].state
		i = layers[depth][i].parent
	}
	return func() answer { return answer{sum: layers[beamDepth][0].cost, path: int64(len(path))} }
}
