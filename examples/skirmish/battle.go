package main

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"

	"github.com/statespace/statespace/grid"
)

const (
	units      = 50
	fullHealth = 30
	crowding   = 12 // the penalty for a cell that another unit stands on
)

type unit struct {
	at     image.Point
	team   int
	health int
	rest   int           // frames until it can move again
	path   []image.Point // the cells that it is about to enter
}

// A battle is two teams on a map. The units take turns to use one search.
type battle struct {
	m        *grid.Map
	units    []*unit // those that are alive
	occupant map[image.Point]*unit

	search  *grid.Search
	turn    int   // the position in units of the next to have the search
	planner *unit // whose search is unfinished, if any
	paths   int   // found so far
}

// newBattle puts the teams on random cells in the left and right thirds of the map.
func newBattle(m *grid.Map) (*battle, error) {
	b := &battle{m: m, occupant: map[image.Point]*unit{}, search: grid.NewSearch(m)}
	b.search.Beside = true
	b.search.OrClosest = true
	b.search.Penalty = func(p image.Point) int {
		if b.occupant[p] != nil {
			return crowding
		}
		return 0
	}
	random, size := rand.New(rand.NewPCG(1, 2)), m.Bounds().Size()
	for tries := 0; len(b.units) < units; tries++ {
		if tries == 1_000_000 {
			return nil, errors.New("the sides of the map have too few open cells for the units")
		}
		u := &unit{team: len(b.units) % 2, health: fullHealth}
		u.at = image.Pt(random.IntN(1+size.X/3)+u.team*(size.X*2/3), random.IntN(size.Y))
		if m.Cost(u.at) != grid.Wall && b.occupant[u.at] == nil {
			b.occupant[u.at] = u
			b.units = append(b.units, u)
		}
	}
	return b, nil
}

// set changes the map, after which an unfinished search must start again.
func (b *battle) set(p image.Point, cost int) {
	b.m.Set(p, cost)
	b.planner = nil
}

// plan finds paths for the units that need one, until all have had a turn or the frame ends.
func (b *battle) plan(frame context.Context) {
	for range b.units {
		if b.planner == nil {
			b.turn = (b.turn + 1) % len(b.units)
			u := b.units[b.turn]
			if len(u.path) > 0 || b.foeBeside(u) != nil {
				continue
			}
			b.planner = u
			b.search.Start(u.at, b.foesOf(u)...)
		}
		path, _, err := b.search.Path(frame)
		if errors.Is(err, context.DeadlineExceeded) {
			return // the next frame resumes it
		}
		if err == nil {
			b.planner.path = path[1 : 1+len(path)/2] // the enemy moves too, so ask again halfway
			b.paths++
		}
		b.planner = nil
	}
}

func (b *battle) foesOf(u *unit) (cells []image.Point) {
	for _, other := range b.units {
		if other.team != u.team {
			cells = append(cells, other.at)
		}
	}
	return cells
}

func (b *battle) foeBeside(u *unit) (foe *unit) {
	b.m.Neighbors(u.at, func(p image.Point) {
		if other := b.occupant[p]; other != nil && other.team != u.team {
			foe = other
		}
	})
	return foe
}

// act lets each unit strike or move, and then removes the fallen.
func (b *battle) act() {
	for _, u := range b.units {
		if foe := b.foeBeside(u); foe != nil {
			foe.health--
		} else if u.rest > 0 {
			u.rest--
		} else if len(u.path) > 0 {
			b.move(u)
		}
	}
	alive := b.units[:0]
	for _, u := range b.units {
		if u.health > 0 {
			alive = append(alive, u)
		} else {
			delete(b.occupant, u.at)
		}
	}
	b.units = alive
}

// move takes the next step of a path, or drops the path if a unit or a door is now in the way.
func (b *battle) move(u *unit) {
	to, isLegal := u.path[0], false
	b.m.Neighbors(u.at, func(p image.Point) { isLegal = isLegal || p == to })
	if !isLegal || b.occupant[to] != nil {
		u.path = nil
		return
	}
	delete(b.occupant, u.at)
	b.occupant[to] = u
	u.at, u.path, u.rest = to, u.path[1:], b.m.Cost(to)-1
}

func (b *battle) survivors() (teams [2]int) {
	for _, u := range b.units {
		teams[u.team]++
	}
	return teams
}
