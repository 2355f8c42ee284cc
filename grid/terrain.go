package grid

import (
	"fmt"
	"image"

	"github.com/statespace/statespace/grid/internal/move"
)

// A terrain is a map as one query sees it, which may be with a penalty.
type terrain struct {
	m       *Map
	penalty func(image.Point) int // or nil
}

// cost returns the cost of an open cell of the map with its penalty, which may make it a Wall.
func (t *terrain) cost(cell int32) int {
	if t.penalty == nil {
		return int(t.m.cells[cell].cost)
	}
	return t.costWithPenalty(cell)
}

func (t *terrain) costWithPenalty(cell int32) int {
	p := t.m.point(cell)
	penalty := t.penalty(p)
	if !isCost(penalty) {
		panic(fmt.Sprintf("grid: the Penalty of the cell %v is %d, want Wall, Free or 0 to %d", p, penalty, maxCost))
	}
	if penalty == Wall {
		return Wall
	}
	return int(t.m.cells[cell].cost) + zeroIfFree(penalty)
}

// canEnter reports whether a cell of the map is open, with its penalty.
func (t *terrain) canEnter(cell int32) bool { return !t.m.cells[cell].isWall() && t.cost(cell) != Wall }

// costAt is like cost, for any point.
func (t *terrain) costAt(p image.Point) int {
	if !t.m.isOpen(p) {
		return Wall
	}
	return t.cost(t.m.cellAt(p))
}

// appendOpenCells appends the cells of an area of the map that are not walls, with the penalty.
func (t *terrain) appendOpenCells(list []int32, area image.Rectangle) []int32 {
	eachCell(area, func(p image.Point) {
		if cell := t.m.cellAt(p); t.canEnter(cell) {
			list = append(list, cell)
		}
	})
	return list
}

// Exits and Admits make a terrain a graph for package regions.

func (t *terrain) Exits(cell int32) move.Set { return t.m.successorsOf(cell).Exits }
func (t *terrain) Admits(cell int32) bool    { return t.penalty == nil || t.costWithPenalty(cell) != Wall }
