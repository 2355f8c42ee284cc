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
	penalties     []int32 // the part of each cost that comes from a crowd, if there is one
}

var movesNames = []string{grid.Four: "four", grid.Eight: "eight"}

func randomCosts(side int, moves grid.Moves) *terrain {
	r := random(3)
	return newTerrain(side, side, moves, func(int) int32 { return int32(1 + r.below(9)) })
}

// addCrowd raises the cost of one cell in 200, as units that stand there would.
func (t *terrain) addCrowd() {
	r := random(7)
	t.penalties = make([]int32, len(t.costs))
	for i, cost := range t.costs {
		if cost != 0 && r.below(200) == 0 {
			t.penalties[i] = 12
			t.costs[i] += t.penalties[i]
		}
	}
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
	rows := readRows(filepath.Join(*dataDir, file+".map"))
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

func (t *terrain) ways() []point {
	if t.moves == grid.Four {
		return eightWays[:4]
	}
	return eightWays[:]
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

func (t *terrain) newMap() *grid.Map {
	m, err := grid.New(t.width-2, t.height-2, t.moves, func(p image.Point) int {
		if cost := t.costs[t.index(p)]; cost != 0 {
			return int(cost)
		}
		return grid.Wall
	})
	check(err)
	return m
}
