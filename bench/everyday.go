package main

import (
	"fmt"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
)

// A puzzle is an everyday problem, whose goal is about as far from the start as any state.
type puzzle[S comparable] struct {
	start, goal S
	unit        func(S, func(S))
	weighted    func(S, func(S, int)) // the same moves, which cost 1 to 9
	estimate    func(S) int
}

// everydayWorkloads are one-call searches on the states that people write.
func everydayWorkloads() (list []workload) {
	for _, states := range []int{60, 20_000, 500_000} {
		list = append(list, everyday("point", states, maze)...)
		list = append(list, everyday("four-ints", states, drive)...)
		list = append(list, everyday("mixed", states, dungeon)...)
		list = append(list, everyday("9-bytes", states, smallLock)...)
		list = append(list, everyday("25-bytes", states, largeLock)...)
		list = append(list, everyday("string", states, letterLock)...)
		list = append(list, everyday("int", states, numberedMaze)...)
	}
	return list
}

// A solver returns a path and its cost.
type solver[S any] func() ([]S, int)

func everyday[S comparable](kind string, states int, newPuzzle func(states int) puzzle[S]) []workload {
	const statesInAll = 1_500_000
	repeated := func(name string, newSolver func(puzzle[S]) solver[S]) side {
		return solving(name, func() solver[S] { return newSolver(newPuzzle(states)) }, func(solve solver[S]) (a answer) {
			for range statesInAll / states {
				path, cost := solve()
				a.sum += int64(cost)
				a.path += int64(min(len(path), 1))
			}
			return a
		})
	}
	beside := func(search string, library, plain func(puzzle[S]) solver[S]) workload {
		name := fmt.Sprintf("everyday/%s-%s-%d", search, kind, states)
		return workload{name: name, sides: []side{repeated("statespace", library), repeated("plain Go", plain)}}
	}
	return []workload{
		beside("bfs", puzzle[S].byBFS, puzzle[S].byPlainBFS),
		beside("dijkstra", puzzle[S].byDijkstra, puzzle[S].byPlainDijkstra),
		beside("astar", puzzle[S].byAStar, puzzle[S].byPlainAStar),
	}
}

func (p puzzle[S]) byBFS() solver[S] {
	goal := p.goal
	return func() ([]S, int) {
		path, err := bfs.ShortestPath(bfs.Func(p.unit), p.start, func(s S) bool { return s == goal })
		check(err)
		return path, len(path) - 1
	}
}

func (p puzzle[S]) byDijkstra() solver[S] {
	goal := p.goal
	return func() ([]S, int) {
		path, cost, err := dijkstra.ShortestPath(dijkstra.Func(p.weighted), p.start, func(s S) bool { return s == goal })
		check(err)
		return path, cost
	}
}

func (p puzzle[S]) byAStar() solver[S] {
	goal := p.goal
	return func() ([]S, int) {
		path, cost, err := dijkstra.AStar(dijkstra.Func(p.weighted), p.start, func(s S) bool { return s == goal }, p.estimate)
		check(err)
		return path, cost
	}
}

// byPlainBFS reuses its map and its queue.
func (p puzzle[S]) byPlainBFS() solver[S] {
	parent := map[S]S{}
	var queue []S
	var from S
	visit := func(to S) {
		if _, seen := parent[to]; !seen {
			parent[to] = from
			queue = append(queue, to)
		}
	}
	return func() ([]S, int) {
		clear(parent)
		queue, from = queue[:0], p.start
		visit(p.start)
		for head := 0; queue[head] != p.goal; head++ {
			from = queue[head]
			p.unit(from, visit)
		}
		path := rebuild(p.start, p.goal, func(s S) S { return parent[s] })
		return path, len(path) - 1
	}
}

func (p puzzle[S]) byPlainDijkstra() solver[S] {
	p.estimate = func(S) int { return 0 }
	return p.byPlainAStar()
}

func (p puzzle[S]) byPlainAStar() solver[S] {
	search := newPlainAStar(p.weighted)
	return func() ([]S, int) { return search.route(p.start, p.goal, p.estimate) }
}
