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

// A plainAStar is A* with a map and container/heap, which it clears for each route.
type plainAStar[S comparable] struct {
	next  func(S, func(S, int))
	best  map[S]item[S, int] // the parent and the cost
	queue itemHeap[S, int]
}

func newPlainAStar[S comparable](next func(S, func(S, int))) *plainAStar[S] {
	return &plainAStar[S]{next: next, best: map[S]item[S, int]{}}
}

// priority orders the heap by cost plus estimate, and among equals puts the state that is farthest along first, as a tuned A* does.
func priority(spent, left int) int { return (spent+left)<<24 - spent }

// route returns a path that must exist, and its cost.
func (a *plainAStar[S]) route(start, goal S, estimate func(S) int) ([]S, int) {
	clear(a.best)
	a.queue = a.queue[:0]
	from := item[S, int]{start, 0}
	visit := func(to S, weight int) {
		if old, seen := a.best[to]; !seen || from.cost+weight < old.cost {
			a.best[to] = item[S, int]{from.state, from.cost + weight}
			heap.Push(&a.queue, item[S, int]{to, priority(from.cost+weight, estimate(to))})
		}
	}
	visit(start, 0)
	for {
		top := heap.Pop(&a.queue).(item[S, int])
		from = item[S, int]{top.state, a.best[top.state].cost}
		if from.state == goal {
			return rebuild(start, goal, func(s S) S { return a.best[s].state }), from.cost
		}
		if top.cost == priority(from.cost, estimate(from.state)) {
			a.next(from.state, visit)
		}
	}
}
