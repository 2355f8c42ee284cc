package main

import (
	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dijkstra"
)

// A room is 8×8 cells of a large floor. Each search crosses another room, and
// reaches about 50 states.
type room struct {
	floor  *floor
	corner point
}

func (r *room) open(p point) bool {
	return uint32(p.x) < 8 && uint32(p.y) < 8 && !r.floor.wall[r.floor.index(point{r.corner.x + p.x, r.corner.y + p.y})]
}

func (r *room) next(p point, visit func(point)) {
	for _, d := range &compass {
		if to := (point{p.x + d.x, p.y + d.y}); r.open(to) {
			visit(to)
		}
	}
}

func (r *room) nextCosts(p point, visit func(point, int)) {
	for _, d := range &compass {
		if to := (point{p.x + d.x, p.y + d.y}); r.open(to) {
			visit(to, int(1+(3*to.x+5*to.y+r.corner.x)&7))
		}
	}
}

var roomCentre = point{4, 4}

// rooms is a side that runs 100,000 searches, each returning how many states it
// reached.
func rooms(name string, searcher func(*room) func() int) side {
	return side{name: name, prepare: func() job {
		r := &room{floor: newFloor(400)}
		return func() func() answer {
			search, a := searcher(r), answer{}
			for i := range int32(100_000) {
				r.corner = point{i % 390, i / 390}
				a.sum += int64(search())
			}
			return func() answer { return a }
		}
	}}
}

func smallWorkloads() []workload {
	runBFS := func(s *bfs.Search[point]) int {
		s.Start(roomCentre)
		check(s.Run(background))
		return s.Stats().Stored
	}
	runDijkstra := func(s *dijkstra.Search[point, int]) int {
		s.Start(roomCentre)
		check(s.Run(background))
		return s.Stats().Stored
	}
	plain := rooms("plain Go", func(r *room) func() int {
		return func() int { return r.plain(map[point]point{}, make([]point, 0, 64)) }
	})
	plainCosts := rooms("plain Go", func(r *room) func() int {
		return func() int { return int(plainDijkstra(r.nextCosts, roomCentre, roomCentre)().states) }
	})
	return []workload{
		{name: "small/path-one-call", sides: []side{
			crossings("statespace", oneCallCrossing),
			crossings("statespace, new Search", freshCrossing),
			crossings("plain Go", freshPlainCrossing),
		}},
		{name: "small/path-restarted", sides: []side{crossings("statespace", restartedCrossing), crossings("plain Go, map reused", reusedPlainCrossing)}},
		{name: "small/bfs-fresh", sides: []side{rooms("statespace", func(r *room) func() int {
			return func() int { return runBFS(bfs.New(bfs.Func(r.next))) }
		}), plain}},
		{name: "small/bfs-restarted", sides: []side{rooms("statespace", func(r *room) func() int {
			s := bfs.New(bfs.Func(r.next))
			return func() int { return runBFS(s) }
		}), rooms("plain Go, map reused", func(r *room) func() int {
			parent, queue := map[point]point{}, make([]point, 0, 64)
			return func() int { clear(parent); return r.plain(parent, queue) }
		})}},
		{name: "small/dijkstra-fresh", sides: []side{rooms("statespace", func(r *room) func() int {
			return func() int { return runDijkstra(dijkstra.New(dijkstra.Func(r.nextCosts))) }
		}), plainCosts}},
		{name: "small/dijkstra-restarted", sides: []side{rooms("statespace", func(r *room) func() int {
			s := dijkstra.New(dijkstra.Func(r.nextCosts))
			return func() int { return runDijkstra(s) }
		}), rooms("plain Go, map reused", func(r *room) func() int {
			best, queue := map[point]item[point, int]{}, new(itemHeap[point, int])
			return func() int {
				clear(best)
				return int(plainDijkstraIn(best, queue, r.nextCosts, roomCentre, roomCentre)().states)
			}
		})}},
	}
}

// plain has the moves written into the loop, as calls would show at this size.
func (r *room) plain(parent map[point]point, queue []point) int {
	parent[roomCentre], queue = roomCentre, append(queue, roomCentre)
	for head := 0; head < len(queue); head++ {
		p := queue[head]
		for _, d := range &compass {
			if to := (point{p.x + d.x, p.y + d.y}); r.open(to) {
				if _, seen := parent[to]; !seen {
					parent[to], queue = p, append(queue, to)
				}
			}
		}
	}
	return len(parent)
}
