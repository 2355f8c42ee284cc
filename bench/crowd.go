package main

import (
	"image"
	"path/filepath"

	"github.com/statespace/statespace/grid"
)

// unitPenalty is what a unit adds to the cost of its cell, where ground costs 2.
const unitPenalty = 12

// A crowd is the cells that have a penalty: some during all trips, and some during one.
type crowd struct {
	always []image.Point
	during map[image.Point][]image.Point // by the start of the trip
}

var crowdKinds = []struct {
	name string
	make func(*grid.Map, []trip) crowd
}{
	{"none", func(*grid.Map, []trip) crowd { return crowd{} }},
	{"few", unitsAcrossTheWay},
	{"1-in-2000", func(m *grid.Map, _ []trip) crowd { return patches(m, m.Len()/2000, 1, 1) }},
	{"1-in-200", func(m *grid.Map, _ []trip) crowd { return patches(m, m.Len()/200, 1, 1) }},
	{"squads", func(m *grid.Map, _ []trip) crowd { return patches(m, 25, 8, 20) }},
	{"zones", func(m *grid.Map, _ []trip) crowd { return patches(m, 8, 41, 41*41) }},
}

func crowdWorkloads() (list []workload) {
	for _, kind := range crowdKinds {
		for moves, movesName := range movesNames {
			for _, file := range []string{"grids/Aftershock", "grids/Paris_1_512", "terrain/battleground", "terrain/theglaive"} {
				var c crowd
				load := func() (*terrain, []trip) {
					t := readTerrain(file, grid.Moves(moves))
					trips := t.randomTrips(50, t.width)
					c = kind.make(t.newMap(), trips)
					return t, trips
				}
				list = append(list, workload{name: "crowd/" + kind.name + "-" + filepath.Base(file) + "-" + movesName, needs: []*string{dataDir}, sides: []side{
					gridSide("statespace", load, func(t *terrain) gridRouter { return c.byPenalty(t.newMap()) }),
					gridSide("statespace, by Set", load, func(t *terrain) gridRouter { return c.bySet(t.newMap()) }),
				}})
			}
		}
	}
	return list
}

// unitsAcrossTheWay puts five units in a plus sign on the middle of each trip's path.
func unitsAcrossTheWay(m *grid.Map, trips []trip) crowd {
	c := crowd{during: map[image.Point][]image.Point{}}
	for _, trip := range trips {
		path, _, err := m.Path(background, trip.start.imagePoint(), trip.goal.imagePoint())
		check(err)
		middle := path[len(path)/2]
		c.during[path[0]] = []image.Point{middle}
		for _, d := range compass {
			c.during[path[0]] = append(c.during[path[0]], middle.Add(d.imagePoint()))
		}
	}
	return c
}

// patches returns so many squares at random, in each of which about so many cells have a penalty.
func patches(m *grid.Map, count, side, cells int) (c crowd) {
	r, isTaken := random(7), map[image.Point]bool{}
	for range count {
		corner := image.Pt(r.below(m.Bounds().Dx()), r.below(m.Bounds().Dy()))
		for i := range side * side {
			if p := corner.Add(image.Pt(i%side, i/side)); r.below(side*side) < cells && !isTaken[p] {
				isTaken[p] = true
				c.always = append(c.always, p)
			}
		}
	}
	return c
}

func (c crowd) byPenalty(m *grid.Map) gridRouter {
	s, penalties := grid.NewSearch(m), make([]int8, m.Len())
	if c.always != nil || c.during != nil {
		s.Penalty = func(p image.Point) int { return int(penalties[m.Index(p)]) }
	}
	return c.router(m, s, func(p image.Point, change int) { penalties[m.Index(p)] += int8(change) })
}

func (c crowd) bySet(m *grid.Map) gridRouter {
	return c.router(m, grid.NewSearch(m), func(p image.Point, change int) { m.Set(p, m.Cost(p)+change) })
}

func (c crowd) router(m *grid.Map, s *grid.Search, add func(p image.Point, change int)) gridRouter {
	addAll := func(cells []image.Point, change int) {
		for _, p := range cells {
			if m.Cost(p) != grid.Wall {
				add(p, change)
			}
		}
	}
	addAll(c.always, unitPenalty)
	return func(from, to image.Point) (int, float64) {
		addAll(c.during[from], unitPenalty)
		defer addAll(c.during[from], -unitPenalty)
		s.Start(from, to)
		path, cost, _ := s.Path(background)
		return len(path), cost
	}
}
