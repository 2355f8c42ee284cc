package grid_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log"
	"maps"
	"slices"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
)

// rangeAmong returns the cells that a unit can move to and their costs, if it must stop on coming beside an enemy.
func rangeAmong(ctx context.Context, m *grid.Map, unit image.Point, enemies []image.Point, points float64) (map[image.Point]float64, error) {
	isEnemy, isControlled := map[image.Point]bool{}, map[image.Point]bool{}
	for _, enemy := range enemies {
		isEnemy[enemy] = true
		m.Neighbors(enemy, func(p image.Point) { isControlled[p] = true })
	}
	search := dijkstra.New(dijkstra.Func(func(p image.Point, visit func(image.Point, float64)) {
		if isControlled[p] && p != unit {
			return
		}
		m.Next(p, func(to image.Point, cost float64) {
			if !isEnemy[to] {
				visit(to, cost)
			}
		})
	}))
	search.Start(unit)
	cells := maps.Collect(search.Within(ctx, points))
	return cells, search.Err()
}

// Zones of control. A Penalty cannot say that a move ends in a cell, so this takes a Next of your own.
func ExampleMap_Next_zonesOfControl() {
	m, err := grid.New(6, 2, grid.Four, func(image.Point) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rangeAmong(context.Background(), m, image.Pt(0, 0), []image.Point{{2, 1}}, 9))
	// Output: map[(0,0):0 (0,1):1 (1,0):1 (1,1):2 (2,0):2] <nil>
}

// nearestGoals returns the goal that each cell of a field leads to. For a goal that is a wall, that is a cell beside it.
// It follows each step once. For a single cell, take the last of its Path.
func nearestGoals(field *grid.Field) map[image.Point]image.Point {
	nearest := map[image.Point]image.Point{}
	for p := range field.Cells() {
		var way []image.Point
		goal, isKnown := nearest[p]
		for !isKnown {
			way = append(way, p)
			if next, ok := field.Step(p); ok {
				p = next
				goal, isKnown = nearest[p]
			} else {
				goal, isKnown = p, true
			}
		}
		for _, cell := range way {
			nearest[cell] = goal
		}
	}
	return nearest
}

// Which town is the nearest to each cell.
func ExampleField_Step_nearestGoal() {
	m, err := grid.New(4, 1, grid.Four, func(image.Point) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	field := grid.NewField(m)
	field.Toward(image.Pt(0, 0), image.Pt(3, 0))
	if err := field.Run(context.Background()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(nearestGoals(field))
	// Output: map[(0,0):(0,0) (1,0):(0,0) (2,0):(3,0) (3,0):(3,0)]
}

// approach returns the cells that a unit walks in this turn, on its way to the nearest enemy. It may pass an ally, but not stop on one.
func approach(ctx context.Context, m *grid.Map, unit image.Point, enemies, allies []image.Point, points float64) ([]image.Point, error) {
	s := grid.NewSearch(m)
	s.Beside = true
	s.CanEnd = func(p image.Point) bool { return !slices.Contains(allies, p) }
	s.Penalty = func(p image.Point) int {
		if slices.Contains(enemies, p) {
			return grid.Wall
		}
		return 0
	}
	s.Start(unit, enemies...)
	path, _, err := s.Path(ctx)
	if errors.Is(err, grid.ErrNoPath) { // allies may hold every cell beside the enemies, so queue behind them
		s.CanEnd = nil
		s.Start(unit, enemies...)
		path, _, err = s.Path(ctx)
	}
	if err != nil {
		return nil, err
	}
	last := 0
	for i := 1; i < len(path); i++ {
		m.Next(path[i-1], func(to image.Point, cost float64) {
			if to == path[i] {
				points -= cost
			}
		})
		if points >= 0 && !slices.Contains(allies, path[i]) {
			last = i
		}
	}
	return path[:last+1], nil
}

// The enemy is behind a wall, so OrClosest would leave the unit where it is. An ally stands where its points run out.
func ExampleSearch_approach() {
	m, err := grid.Parse(`
		.#.
		.#.
		...`, grid.Four, func(_ image.Point, r rune) int { return map[rune]int{'.': 1, '#': grid.Wall}[r] })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(approach(context.Background(), m, image.Pt(0, 0), []image.Point{{2, 0}}, []image.Point{{1, 2}}, 3))
	// Output: [(0,0) (0,1) (0,2)] <nil>
}
