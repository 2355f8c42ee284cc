package main

import (
	"image"
	"path/filepath"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
)

// The lengths of moves that package grid uses, as integers.
const gridStraight, gridDiagonal = 1 << 23, int64(grid.Diagonal * (1 << 23))

// A terrain is the input of a grid workload: a cost for each cell, in a frame of walls.
type terrain struct {
	width, height int // with the frame
	moves         grid.Moves
	costs         []int32
}

type gridRouter func(from, to image.Point) (cells int, cost float64)

func gridWorkloads() (list []workload) {
	add := func(name string, needs []*string, load func() (*terrain, []trip), peer string, newPeer func(*terrain) gridRouter) {
		list = append(list, workload{name: "grid/" + name, needs: needs, sides: []side{
			gridSide("statespace", load, mapRouter), gridSide(peer, load, newPeer),
		}})
	}
	for _, file := range []string{
		"grids/32room_000", "grids/Aftershock", "grids/brc202d", "grids/maze512-8-0", "grids/Paris_1_512",
		"movingai/8room_000", "movingai/random512-10-0",
	} {
		load := func(moves grid.Moves, dearest int) func() (*terrain, []trip) {
			return func() (*terrain, []trip) {
				path := filepath.Join(*dataDir, file+".map")
				trips := readTrips(path + ".scen")
				return newTerrain(readMap(path), moves, dearest), everyNth(trips, len(trips)/45)
			}
		}
		name, needs := filepath.Base(file), []*string{dataDir}
		add(name+"-eight", needs, load(grid.Eight, 1), "statespace, dense A*", denseGridRouter)
		add(name+"-four", needs, load(grid.Four, 1), "statespace, dense A*", denseGridRouter)
		add(name+"-mixed", needs, load(grid.Eight, 3), "arrays, typed heap", arrayGridRouter)
		add(name+"-cutting", needs, load(grid.EightCutting, 1), "arrays, typed heap", arrayGridRouter)
	}
	add("near-open", nil, func() (*terrain, []trip) { return nearTrips(&floor{2048, make([]bool, 2048*2048)}) }, "statespace, dense A*", denseGridRouter)
	add("near-scattered", nil, func() (*terrain, []trip) { return nearTrips(newFloor(2048)) }, "statespace, dense A*", denseGridRouter)
	return list
}

// gridSide times the routes alone. The map and the search are made before, and have had a first route.
func gridSide(name string, load func() (*terrain, []trip), newRouter func(*terrain) gridRouter) side {
	return side{name: name, prepare: func() job {
		t, trips := load()
		route := newRouter(t)
		routeAll := func(trips []trip) (a answer) {
			for _, trip := range trips {
				cells, cost := route(image.Pt(int(trip.start.x), int(trip.start.y)), image.Pt(int(trip.goal.x), int(trip.goal.y)))
				a.sum += int64(cost * gridStraight)
				a.path += int64(min(cells, 1))
			}
			return a
		}
		routeAll(trips[:1])
		return func() func() answer {
			a := routeAll(trips)
			return func() answer { return a }
		}
	}}
}

// newTerrain gives the open cells of a floor random costs from 1 to dearest.
func newTerrain(f *floor, moves grid.Moves, dearest int) *terrain {
	width := int(f.n)
	t := &terrain{width: width + 2, height: len(f.wall)/width + 2, moves: moves}
	t.costs = make([]int32, t.width*t.height)
	r := random(3)
	for i, isWall := range f.wall {
		if !isWall {
			t.costs[t.index(image.Pt(i%width, i/width))] = int32(1 + r.below(dearest))
		}
	}
	return t
}

// nearTrips returns 50,000 routes whose ends are ten cells apart, and joined by a short path.
func nearTrips(f *floor) (*terrain, []trip) {
	t, r := newTerrain(f, grid.Eight, 1), random(5)
	search := dijkstra.New(dijkstra.Func(f.nextEight))
	search.MaxStates = 500
	var trips []trip
	for len(trips) < 50_000 {
		start := point{int32(r.below(int(f.n))), int32(r.below(int(f.n)))}
		goal := point{start.x + 10, start.y + int32(r.below(21)) - 10}
		search.Estimate = func(p point) int64 { return octile(p, goal) }
		search.Start(start)
		if !f.open(start) || !f.open(goal) {
			continue
		}
		if _, err := search.To(background, goal); err == nil {
			trips = append(trips, trip{start, goal})
		}
	}
	return t, trips
}

func (t *terrain) index(p image.Point) int32 { return int32((p.Y+1)*t.width + p.X + 1) }

func (t *terrain) point(i int32) image.Point {
	return image.Pt(int(uint32(i)%uint32(t.width))-1, int(uint32(i)/uint32(t.width))-1)
}

// estimate takes the cheapest cell to cost 1.
func (t *terrain) estimate(p, goal image.Point) int64 {
	dx, dy := int64(max(p.X-goal.X, goal.X-p.X)), int64(max(p.Y-goal.Y, goal.Y-p.Y))
	if t.moves == grid.Four {
		return gridStraight * (dx + dy)
	}
	return gridStraight*max(dx, dy) + (gridDiagonal-gridStraight)*min(dx, dy)
}

func mapRouter(t *terrain) gridRouter {
	m, err := grid.New(t.width-2, t.height-2, t.moves, func(p image.Point) int {
		if cost := t.costs[t.index(p)]; cost != 0 {
			return int(cost)
		}
		return grid.Wall
	})
	check(err)
	return func(from, to image.Point) (int, float64) {
		path, cost, _ := m.Path(background, from, to)
		return len(path), cost
	}
}

// denseGridRouter is the library's restarted A*, for cells that all cost 1 and corners that
// are not cut.
func denseGridRouter(t *terrain) gridRouter {
	index := func(p point) int { return int(p.y+1)*t.width + int(p.x) + 1 }
	open := func(x, y int32) bool { return t.costs[index(point{x, y})] != 0 }
	s := dijkstra.NewDense(dijkstra.Func(func(p point, visit func(point, int64)) {
		for k, d := range eightWays[:4] {
			if !open(p.x+d.x, p.y+d.y) {
				continue
			}
			visit(point{p.x + d.x, p.y + d.y}, gridStraight)
			e := eightWays[(k+1)%4]
			if t.moves == grid.Eight && open(p.x+e.x, p.y+e.y) && open(p.x+d.x+e.x, p.y+d.y+e.y) {
				visit(point{p.x + d.x + e.x, p.y + d.y + e.y}, gridDiagonal)
			}
		}
	}), len(t.costs), index)
	var goal image.Point
	s.Estimate = func(p point) int64 { return t.estimate(image.Pt(int(p.x), int(p.y)), goal) }
	return func(from, to image.Point) (int, float64) {
		goal = to
		end := point{int32(to.X), int32(to.Y)}
		s.Start(point{int32(from.X), int32(from.Y)})
		cost, _ := s.To(background, end)
		return len(s.Path(end)), float64(cost) / gridStraight
	}
}

// arrayGridRouter is like arrayRouter, for eight moves on a terrain. Its heap orders by cost
// plus estimate, and among equals puts first the cell that is nearest to the goal.
func arrayGridRouter(t *terrain) gridRouter {
	type label struct {
		cost          int64
		parent, stamp int32
	}
	labels := make([]label, len(t.costs))
	var queue typedHeap
	var waiting int32 // this trip's stamp; one more means settled
	width := int32(t.width)
	return func(from, to image.Point) (int, float64) {
		waiting += 2
		first, last := t.index(from), t.index(to)
		labels[first] = label{0, first, waiting}
		queue = append(queue[:0], heapEntry{0, first})
		for len(queue) > 0 {
			i := queue.pop().node
			if labels[i].stamp != waiting {
				continue
			}
			labels[i].stamp++
			p, spent := t.point(i), labels[i].cost
			if i == last {
				path := rebuild(from, to, func(p image.Point) image.Point { return t.point(labels[t.index(p)].parent) })
				return len(path), float64(spent) / gridStraight
			}
			for k, d := range &eightWays {
				next := i + d.y*width + d.x
				length := int64(gridStraight)
				if k >= 4 {
					length = gridDiagonal
				}
				if t.costs[next] == 0 || k >= 4 && t.moves == grid.Eight && (t.costs[i+d.x] == 0 || t.costs[next-d.x] == 0) {
					continue
				}
				total := spent + length*int64(t.costs[next])
				if l := &labels[next]; l.stamp < waiting || total < l.cost {
					*l = label{total, i, waiting}
					left := t.estimate(image.Pt(p.X+int(d.x), p.Y+int(d.y)), to)
					queue.push(heapEntry{(total+left)<<16 + left>>20, next})
				}
			}
		}
		return 0, 0
	}
}
