package main

import (
	"image"
	"path/filepath"

	"github.com/statespace/statespace/grid"
)

// A gridRouter returns the number of cells of a cheapest path, and its cost.
type gridRouter func(from, to image.Point) (cells int, cost float64)

var movingAIMaps = []string{
	"grids/32room_000", "grids/Aftershock", "grids/brc202d", "grids/maze512-8-0", "grids/Paris_1_512", "movingai/random512-10-0",
	"terrain/battleground", "terrain/divideandconquer", "terrain/swampofsorrows", "terrain/theglaive",
}

func gridWorkloads() (list []workload) {
	type loader = func() (*terrain, []trip)
	add := func(name string, needs []*string, sides ...side) {
		list = append(list, workload{name: "grid/" + name, needs: needs, sides: sides})
	}
	library := func(load loader) side { return gridSide("statespace", load, mapRouter) }
	arrays := func(load loader) side { return gridSide("arrays, typed heap", load, arrayGridRouter) }
	addRoutes := func(name string, needs []*string, count int, newTerrain func() *terrain) {
		load := func() (*terrain, []trip) {
			t := newTerrain()
			return t, t.randomTrips(count, t.width)
		}
		add(name, needs, library(load), arrays(load), gridSide("statespace, prepared", load, preparedRouter))
		list = append(list, workload{name: "prepare/" + name, needs: needs, sides: []side{prepareSide(newTerrain)}})
	}
	data := []*string{dataDir}
	for moves, movesName := range movesNames {
		moves := grid.Moves(moves)
		for _, file := range movingAIMaps {
			addRoutes(filepath.Base(file)+"-"+movesName, data, 100, func() *terrain { return readTerrain(file, moves) })
		}
		addRoutes("random-costs-"+movesName, nil, 20, func() *terrain { return randomCosts(512, moves) })
		addRoutes("smooth-costs-"+movesName, nil, 20, func() *terrain {
			return newTerrain(512, 512, moves, func(i int) int32 { return hills(i%512, i/512) })
		})

		const side = 4000
		cornerToCorner := func() (*terrain, []trip) {
			return randomCosts(side, moves), []trip{{point{0, 0}, point{side - 1, side - 1}}}
		}
		add("first-query-"+movesName, nil, library(cornerToCorner), arrays(cornerToCorner))

		crowded := func() (*terrain, []trip) {
			t := readTerrain("terrain/battleground", moves)
			t.addCrowd()
			return t, t.randomTrips(100, t.width)
		}
		add("crowd-"+movesName, data, gridSide("statespace", crowded, penaltyRouter), arrays(crowded), gridSide("statespace, by Set", crowded, mapRouter))
	}
	near := func() (*terrain, []trip) {
		t := readTerrain("terrain/battleground", grid.Eight)
		return t, t.randomTrips(20_000, 10)
	}
	add("near", data, library(near), arrays(near))
	return list
}

// gridSide times the routes alone. The map and the search are made before, and have had a tenth of the routes.
func gridSide(name string, load func() (*terrain, []trip), newRouter func(*terrain) gridRouter) side {
	return side{name: name, prepare: func() job {
		t, trips := load()
		route := newRouter(t)
		routeAll := func(trips []trip) (a answer) {
			for _, trip := range trips {
				cells, cost := route(trip.start.imagePoint(), trip.goal.imagePoint())
				a.sum += int64(cost * gridStraight)
				a.path += int64(min(cells, 1))
			}
			return a
		}
		routeAll(trips[:len(trips)/10])
		return func() func() answer {
			a := routeAll(trips)
			return func() answer { return a }
		}
	}}
}

// prepareSide times Prepare alone.
func prepareSide(newTerrain func() *terrain) side {
	return solving("statespace", func() *grid.Map { return newTerrain().newMap() }, func(m *grid.Map) answer {
		check(m.Prepare(background))
		return answer{}
	})
}

func (p point) imagePoint() image.Point { return image.Pt(int(p.x), int(p.y)) }

func mapRouter(t *terrain) gridRouter { return routerOn(t.newMap()) }

func preparedRouter(t *terrain) gridRouter {
	m := t.newMap()
	check(m.Prepare(background))
	return routerOn(m)
}

func routerOn(m *grid.Map) gridRouter {
	return func(from, to image.Point) (int, float64) {
		path, cost, _ := m.Path(background, from, to)
		return len(path), cost
	}
}

// penaltyRouter leaves the crowd out of the map, and gives it as a Penalty.
func penaltyRouter(t *terrain) gridRouter {
	m := t.newMap()
	for i, penalty := range t.penalties {
		if penalty != 0 {
			m.Set(t.point(int32(i)), int(t.costs[i]-penalty))
		}
	}
	s := grid.NewSearch(m)
	s.Penalty = func(p image.Point) int { return int(t.penalties[t.index(p)]) }
	return func(from, to image.Point) (int, float64) {
		s.Start(from, to)
		path, cost, _ := s.Path(background)
		return len(path), cost
	}
}

// arrayGridRouter is hand-written A* on arrays. Its heap orders by cost
// plus estimate, and among equals puts first the cell that is nearest to the goal.
func arrayGridRouter(t *terrain) gridRouter {
	type label struct {
		cost          int64
		parent, stamp int32
	}
	labels := make([]label, len(t.costs))
	var queue typedHeap
	var waiting int32 // this trip's stamp; one more means settled
	width, ways := int32(t.width), t.ways()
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
			for k, d := range ways {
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
