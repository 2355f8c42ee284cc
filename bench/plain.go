package main

import (
	"container/heap"
	"slices"

	"github.com/statespace/statespace/dijkstra"
)

// plainBFS keeps the least that can rebuild a path: a map to parents, and two
// levels of the queue.
func plainBFS[S comparable](next func(S, func(S)), start, end S) func() answer {
	parent := map[S]S{start: start}
	var from S
	var level, deeper []S
	visit := func(to S) {
		if _, seen := parent[to]; !seen {
			parent[to] = from
			deeper = append(deeper, to)
		}
	}
	var sum int64
	level = append(level, start)
	for depth := 0; len(level) > 0; depth++ {
		sum += int64(depth) * int64(len(level))
		for _, from = range level {
			next(from, visit)
		}
		level, deeper = deeper, level[:0]
	}
	path := rebuild(start, end, func(s S) S { return parent[s] })
	return func() answer { return answer{int64(len(parent)), sum, int64(len(path) - 1)} }
}

func rebuild[S comparable](start, end S, parent func(S) S) []S {
	path := []S{end}
	for end != start {
		end = parent(end)
		path = append(path, end)
	}
	slices.Reverse(path)
	return path
}

type item[S any, C dijkstra.Cost] struct {
	state S
	cost  C
}

type itemHeap[S any, C dijkstra.Cost] []item[S, C]

func (h itemHeap[S, C]) Len() int           { return len(h) }
func (h itemHeap[S, C]) Less(i, j int) bool { return h[i].cost < h[j].cost }
func (h itemHeap[S, C]) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *itemHeap[S, C]) Push(x any)        { *h = append(*h, x.(item[S, C])) }
func (h *itemHeap[S, C]) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// plainDijkstra keeps cost and parent in one map, and skips stale heap entries.
func plainDijkstra[S comparable, C dijkstra.Cost](next func(S, func(S, C)), start, end S) func() answer {
	best, queue := map[S]item[S, C]{}, new(itemHeap[S, C]) // an item of best is the parent and the cost
	best[start] = item[S, C]{start, 0}
	*queue = append(*queue, best[start])
	var from item[S, C]
	visit := func(to S, step C) {
		if old, seen := best[to]; !seen || from.cost+step < old.cost {
			best[to] = item[S, C]{from.state, from.cost + step}
			heap.Push(queue, item[S, C]{to, from.cost + step})
		}
	}
	var sum int64
	for queue.Len() > 0 {
		if from = heap.Pop(queue).(item[S, C]); from.cost == best[from.state].cost {
			sum += int64(from.cost)
			next(from.state, visit)
		}
	}
	path := rebuild(start, end, func(s S) S { return best[s].state })
	return func() answer { return answer{int64(len(best)), sum, int64(best[path[len(path)-1]].cost)} }
}
