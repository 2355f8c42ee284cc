package main

import (
	"container/heap"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
)

// distsWorkloads time Dists beside the loops that a contestant writes.
func distsWorkloads() []workload {
	maze := func() *floor { return newFloor(2000) }
	return []workload{
		{name: "dists/maze", sides: []side{distsBy("statespace", maze, (*floor).libraryDists), distsBy("loop on slices", maze, (*floor).handDists)}},
		{name: "dists/zero-one", sides: []side{distsBy("statespace", newRoad, road.libraryDists), distsBy("0-1 BFS", newRoad, road.handDists)}},
		{name: "dists/graph", sides: []side{distsBy("statespace", randomGraph, (*graph).libraryDists), distsBy("container/heap", randomGraph, (*graph).handDists)}},
	}
}

func distsBy[In any, C int | int32 | int64](name string, input func() In, solve func(In) []C) side {
	return side{name: name, prepare: func() job {
		in := input()
		return func() func() answer {
			dists := solve(in)
			return func() (a answer) {
				for _, d := range dists {
					a.states += int64(min(d+1, 1))
					a.sum += int64(d)
				}
				return a
			}
		}
	}}
}

func unreached[C int | int32 | int64](size int) []C {
	dists := make([]C, size)
	for i := 1; i < size; i++ {
		dists[i] = -1
	}
	return dists
}

func (m *floor) libraryDists() []int {
	return bfs.Dists(func(cell int, visit func(int)) {
		x, y := int32(cell)%m.n, int32(cell)/m.n
		for _, d := range &compass {
			if to := (point{x + d.x, y + d.y}); m.open(to) {
				visit(m.index(to))
			}
		}
	}, len(m.wall), 0)
}

func (m *floor) handDists() []int {
	dists, queue := unreached[int](len(m.wall)), make([]int32, 1, len(m.wall))
	for head := 0; head < len(queue); head++ {
		cell := queue[head]
		x, y := cell%m.n, cell/m.n
		for _, d := range &compass {
			if to := (point{x + d.x, y + d.y}); m.open(to) && dists[m.index(to)] < 0 {
				dists[m.index(to)] = dists[cell] + 1
				queue = append(queue, int32(m.index(to)))
			}
		}
	}
	return dists
}

// A road holds the places of the 10,000 islands of Codeforces 1340C. A state is an island and the
// seconds of green light that have gone. A move costs 1 if it ends just as the light turns red.
type road []int

const green = 1000

func newRoad() road {
	islands, r := make(road, 10_000), random(1)
	for i := 1; i < len(islands); i++ {
		islands[i] = islands[i-1] + 1 + r.below(20)
	}
	return islands
}

// move returns the state at a neighbouring island and the cost, or false if there is no such move.
func (islands road) move(from, step int) (to int, cost int32, ok bool) {
	i := from/green + step
	if uint(i) >= uint(len(islands)) {
		return 0, 0, false
	}
	gone := from%green + step*(islands[i]-islands[i-step])
	return i*green + gone%green, int32(gone / green), gone <= green
}

func (islands road) libraryDists() []int32 {
	dists, err := dijkstra.Dists(func(from int, visit func(int, int32)) {
		for step := -1; step <= 1; step += 2 {
			if to, cost, ok := islands.move(from, step); ok {
				visit(to, cost)
			}
		}
	}, len(islands)*green, 0)
	check(err)
	return dists
}

// handDists has the deque as two stacks, which is faster than a ring.
func (islands road) handDists() []int32 {
	dists := unreached[int32](len(islands) * green)
	for stacks := [2][]int32{{0}}; len(stacks[0]) > 0; stacks[0], stacks[1] = stacks[1], stacks[0] {
		for len(stacks[0]) > 0 {
			from := stacks[0][len(stacks[0])-1]
			stacks[0] = stacks[0][:len(stacks[0])-1]
			for step := -1; step <= 1; step += 2 {
				if to, cost, ok := islands.move(int(from), step); ok && (dists[to] < 0 || dists[from]+cost < dists[to]) {
					dists[to] = dists[from] + cost
					stacks[cost] = append(stacks[cost], int32(to))
				}
			}
		}
	}
	return dists
}

// randomGraph has 200,000 nodes and five arcs from each, with costs up to a billion.
func randomGraph() *graph {
	r := random(1)
	return r.graph(200_000, 5)
}

func (r *random) graph(nodes, arcsFromEach int) *graph {
	lists := make([][]arc, nodes)
	for i := range nodes * arcsFromEach {
		lists[i/arcsFromEach] = append(lists[i/arcsFromEach], arc{int32(r.below(nodes)), int32(1 + r.below(1e9))})
	}
	return newGraph(lists)
}

func (g *graph) libraryTree() []int64 {
	tree, err := dijkstra.NewTree(func(v int, visit func(int, int64)) {
		for _, a := range g.arcs[g.first[v]:g.first[v+1]] {
			visit(int(a.to), int64(a.cost))
		}
	}, g.size(), 0)
	check(err)
	return tree.Dists
}

func (g *graph) libraryDists() []int64 {
	dists, err := dijkstra.Dists(func(v int, visit func(int, int64)) {
		for _, a := range g.arcs[g.first[v]:g.first[v+1]] {
			visit(int(a.to), int64(a.cost))
		}
	}, g.size(), 0)
	check(err)
	return dists
}

func (g *graph) handDists() []int64 {
	dists := unreached[int64](g.size())
	for queue := (&itemHeap[int32, int64]{{}}); queue.Len() > 0; {
		top := heap.Pop(queue).(item[int32, int64])
		if top.cost > dists[top.state] {
			continue
		}
		for _, a := range g.arcs[g.first[top.state]:g.first[top.state+1]] {
			if total := top.cost + int64(a.cost); dists[a.to] < 0 || total < dists[a.to] {
				dists[a.to] = total
				heap.Push(queue, item[int32, int64]{a.to, total})
			}
		}
	}
	return dists
}
