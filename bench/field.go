package main

import (
	"image"
	"math"
	"path/filepath"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
)

// A fieldFiller finds the cost from every cell to a goal, and returns a function that reads those.
type fieldFiller func(goal image.Point) (costAt func(image.Point) (float64, bool))

func fieldWorkloads() (list []workload) {
	for moves, movesName := range movesNames {
		for _, file := range movingAIMaps {
			name, data := filepath.Base(file)+"-"+movesName, []*string{dataDir}
			load := func() *terrain { return readTerrain(file, grid.Moves(moves)) }
			list = append(list, workload{name: "field/" + name, needs: data, sides: []side{
				fieldSide("statespace", load, libraryFiller),
				fieldSide("arrays, typed heap", load, arrayFiller),
				fieldSide("dijkstra.NewDense", load, denseFiller),
			}})
		}
	}
	return list
}

// fieldSide times ten fields, after one that is not timed.
func fieldSide(name string, load func() *terrain, newFiller func(*terrain) fieldFiller) side {
	return side{name: name, prepare: func() job {
		t := load()
		trips, fill := t.randomTrips(10, t.width), newFiller(t)
		costAt := fill(trips[0].start.imagePoint())
		return func() func() answer {
			for _, trip := range trips {
				costAt = fill(trip.goal.imagePoint())
			}
			return func() (a answer) {
				for i := range t.costs {
					if cost, ok := costAt(t.point(int32(i))); ok {
						a.states++
						a.sum += int64(cost * gridStraight)
					}
				}
				return a
			}
		}
	}}
}

func libraryFiller(t *terrain) fieldFiller {
	f := grid.NewField(t.newMap())
	return func(goal image.Point) func(image.Point) (float64, bool) {
		f.Toward(goal)
		check(f.Run(background))
		return f.Cost
	}
}

func denseFiller(t *terrain) fieldFiller {
	m := t.newMap()
	s := dijkstra.NewDense(dijkstra.Func(m.Prev), m.Len(), m.Index)
	return func(goal image.Point) func(image.Point) (float64, bool) {
		s.Start(goal)
		check(s.Run(background))
		return s.Dist
	}
}

// arrayFiller is Dijkstra's algorithm, written by hand on arrays. Like a Field, it keeps the next step from each cell.
func arrayFiller(t *terrain) fieldFiller {
	costs, steps := make([]int64, len(t.costs)), make([]uint8, len(t.costs))
	var queue typedHeap
	width, ways := int32(t.width), t.ways()
	return func(goal image.Point) func(image.Point) (float64, bool) {
		for i := range costs {
			costs[i] = math.MaxInt64
		}
		costs[t.index(goal)] = 0
		queue = append(queue[:0], heapEntry{0, t.index(goal)})
		for len(queue) > 0 {
			e := queue.pop()
			if e.key != costs[e.node] {
				continue
			}
			for k, d := range ways {
				next := e.node + d.y*width + d.x
				length := int64(gridStraight)
				if k >= 4 {
					length = gridDiagonal
				}
				if t.costs[next] == 0 || k >= 4 && (t.costs[e.node+d.x] == 0 || t.costs[next-d.x] == 0) {
					continue
				}
				if total := e.key + length*int64(t.costs[e.node]); total < costs[next] {
					costs[next], steps[next] = total, uint8(k)
					queue.push(heapEntry{total, next})
				}
			}
		}
		return func(p image.Point) (float64, bool) {
			return float64(costs[t.index(p)]) / gridStraight, costs[t.index(p)] != math.MaxInt64
		}
	}
}
