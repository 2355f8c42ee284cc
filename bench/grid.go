package main

import (
	"image"
	"math"
	"path/filepath"
	"strings"

	"github.com/statespace/statespace/grid"
)

// The lengths of moves that package grid uses, as integers.
const gridStraight, gridDiagonal = 1 << 23, int64(grid.Diagonal * (1 << 23))

// A terrain is the input of a grid workload: a cost for each cell, in a frame of walls.
type terrain struct {
	width, height int // with the frame
	moves         grid.Moves
	costs         []int32
	cheapest      int64
}

var movesNames = []string{grid.Four: "four", grid.Eight: "eight"}

type gridRouter func(from, to image.Point) (cells int, cost float64)

func gridWorkloads() (list []workload) {
	add := func(name string, needs []*string, load func() (*terrain, []trip)) {
		list = append(list, workload{name: "grid/" + name, needs: needs, sides: []side{
			gridSide("statespace", load, mapRouter), gridSide("arrays, typed heap", load, arrayGridRouter),
		}})
	}
	for _, file := range []string{
		"grids/32room_000", "grids/Aftershock", "grids/brc202d", "grids/maze512-8-0", "grids/Paris_1_512", "movingai/random512-10-0",
		"terrain/battleground", "terrain/divideandconquer", "terrain/swampofsorrows", "terrain/theglaive",
	} {
		for moves, name := range movesNames {
			add(filepath.Base(file)+"-"+name, []*string{dataDir}, func() (*terrain, []trip) {
				t := readTerrain(filepath.Join(*dataDir, file+".map"), grid.Moves(moves))
				return t, t.randomTrips(100, t.width)
			})
		}
	}
	add("random-costs", nil, func() (*terrain, []trip) {
		r := random(3)
		t := newTerrain(512, 512, grid.Eight, func(int) int32 { return int32(1 + r.below(9)) })
		return t, t.randomTrips(20, t.width)
	})
	add("smooth-costs", nil, func() (*terrain, []trip) {
		t := newTerrain(512, 512, grid.Eight, func(i int) int32 { return hills(i%512, i/512) })
		return t, t.randomTrips(20, t.width)
	})
	for moves, name := range movesNames {
		add("first-query-"+name, nil, func() (*terrain, []trip) {
			const side = 4000
			r := random(3)
			t := newTerrain(side, side, grid.Moves(moves), func(int) int32 { return int32(1 + r.below(9)) })
			return t, []trip{{point{0, 0}, point{side - 1, side - 1}}}
		})
	}
	add("near", []*string{dataDir}, func() (*terrain, []trip) {
		t := readTerrain(filepath.Join(*dataDir, "terrain/battleground.map"), grid.Eight)
		return t, t.randomTrips(20_000, 10)
	})
	return list
}

// gridSide times the routes alone. The map and the search are made before, and have had a tenth of the routes.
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
		routeAll(trips[:len(trips)/10])
		return func() func() answer {
			a := routeAll(trips)
			return func() answer { return a }
		}
	}}
}

// hills gives costs from 10 to 110 that change a little from each cell to the next.
func hills(column, row int) int32 {
	x, y := float64(column), float64(row)
	return int32(60 + 25*math.Sin(x/23)*math.Cos(y/31) + 25*math.Sin((x+2*y)/57))
}

func newTerrain(width, height int, moves grid.Moves, cost func(i int) int32) *terrain {
	t := &terrain{width: width + 2, height: height + 2, moves: moves, cheapest: math.MaxInt32}
	t.costs = make([]int32, t.width*t.height)
	for i := range width * height {
		if c := cost(i); c != 0 {
			t.costs[t.index(image.Pt(i%width, i/width))] = c
			t.cheapest = min(t.cheapest, int64(c))
		}
	}
	return t
}

// readTerrain reads a Moving AI map. Ground costs 2, swamp 3 and water 8.
func readTerrain(file string, moves grid.Moves) *terrain {
	rows := readRows(file)
	cells, costs := strings.Join(rows, ""), map[byte]int32{'.': 2, 'G': 2, 'S': 3, 'W': 8}
	return newTerrain(len(rows[0]), len(rows), moves, func(i int) int32 { return costs[cells[i]] })
}

// randomTrips returns routes that have a path, between random cells at most so far apart each way.
func (t *terrain) randomTrips(count, farthest int) (trips []trip) {
	r, route := random(5), mapRouter(t)
	for len(trips) < count {
		start := image.Pt(r.below(t.width-2), r.below(t.height-2))
		goal := start.Add(image.Pt(r.below(2*farthest+1)-farthest, r.below(2*farthest+1)-farthest))
		if cells, _ := route(start, goal); cells > 0 {
			trips = append(trips, trip{point{int32(start.X), int32(start.Y)}, point{int32(goal.X), int32(goal.Y)}})
		}
	}
	return trips
}

func (t *terrain) index(p image.Point) int32 { return int32((p.Y+1)*t.width + p.X + 1) }

func (t *terrain) point(i int32) image.Point {
	return image.Pt(int(uint32(i)%uint32(t.width))-1, int(uint32(i)/uint32(t.width))-1)
}

func (t *terrain) estimate(p, goal image.Point) int64 {
	dx, dy := int64(max(p.X-goal.X, goal.X-p.X)), int64(max(p.Y-goal.Y, goal.Y-p.Y))
	if t.moves == grid.Four {
		return t.cheapest * gridStraight * (dx + dy)
	}
	return t.cheapest * (gridStraight*max(dx, dy) + (gridDiagonal-gridStraight)*min(dx, dy))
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
	width, ways := int32(t.width), eightWays[:]
	if t.moves == grid.Four {
		ways = ways[:4]
	}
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
