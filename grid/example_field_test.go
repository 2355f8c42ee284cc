package grid_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/statespace/statespace/grid"
)

// A flow field for many units with one goal. The goal is a building, so the units stop beside it.
func ExampleField() {
	costs := map[rune]int{'.': 1, '~': 5, '#': grid.Wall}
	m, err := grid.Parse(`
		.~.#
		.#..
		....`, grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	ctx, castle := context.Background(), image.Pt(3, 0)
	field := grid.NewField(m)
	field.Toward(castle)
	if err := field.Run(ctx); err != nil {
		log.Fatal(err)
	}
	for _, unit := range []image.Point{{1, 0}, {0, 1}, {2, 0}, {9, 9}} {
		left, hasWay := field.Cost(unit)
		if next, ok := field.Step(unit); ok {
			fmt.Println(unit, "steps to", next, "with", left, "to go")
		} else if hasWay {
			fmt.Println(unit, "has arrived")
		} else {
			fmt.Println(unit, "has no way there")
		}
	}
	// Output:
	// (1,0) steps to (2,0) with 1 to go
	// (0,1) steps to (0,2) with 5 to go
	// (2,0) has arrived
	// (9,9) has no way there
}

// The cells that a unit can reach with 3 points, and the way to one of them.
func ExampleField_From() {
	costs := map[rune]int{'.': 1, '~': 3, '#': grid.Wall}
	m, err := grid.Parse(`
		.~..
		.#..`, grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	ctx, unit := context.Background(), image.Pt(0, 0)
	reach := grid.NewField(m)
	reach.MaxCost = 3
	reach.From(unit)
	if err := reach.Run(ctx); err != nil {
		log.Fatal(err)
	}
	for p, cost := range reach.Cells() {
		fmt.Println(p, cost, reach.Path(p))
	}
	// Output:
	// (0,0) 0 [(0,0)]
	// (1,0) 3 [(0,0) (1,0)]
	// (0,1) 1 [(0,0) (0,1)]
}

// fleeMap returns a field whose steps lead away from a hunter, and never onto its cell.
func fleeMap(ctx context.Context, m *grid.Map, hunter image.Point) (*grid.Field, error) {
	threat := grid.NewField(m)
	threat.From(hunter)
	if err := threat.Run(ctx); err != nil {
		return nil, err
	}
	flee := grid.NewField(m)
	flee.Penalty = func(p image.Point) int {
		if p == hunter {
			return grid.Wall
		}
		return 0
	}
	flee.Toward()
	for p, cost := range threat.Cells() {
		flee.Add(p, -1.5*cost)
	}
	return flee, flee.Run(ctx)
}

// A flee map. Every cell is a goal, and is the better the farther it is from the hunter. So the
// monster does not back into the corner, but runs past the hunter and down the passage.
func ExampleField_Add() {
	costs := map[rune]int{'.': 1, '#': grid.Wall}
	m, err := grid.Parse(`
		....##########
		..............`, grid.Four, func(_ image.Point, r rune) int { return costs[r] })
	if err != nil {
		log.Fatal(err)
	}
	hunter, monster := image.Pt(2, 0), image.Pt(0, 1)
	flee, err := fleeMap(context.Background(), m, hunter)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Draw(flee.Path(monster)))
	// Output:
	// ....##########
	// S************E
}
