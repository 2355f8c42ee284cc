package main

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
)

// A router returns a shortest path for a scenario.
type router func(context.Context, scenario) ([]image.Point, error)

// Scenarios are answered as they are read, so their number is not known in advance. The map is prepared
// once the routes so far have taken about as long as that does. Tests lower the number.
var prepareAt = 1000

// maxPreparedCells keeps the memory for preparing under 200 MB.
const maxPreparedCells = 1 << 22

// newRouter returns a router on package grid, unless the world has water. A grid.Map cannot keep two kinds of open cell apart.
func newRouter(g *world) (router, error) {
	if slices.Contains(g.cells, water) {
		return newExplorer(g).route, nil
	}
	m, err := grid.New(g.width, g.height, grid.Eight, func(p image.Point) int {
		if g.free(p) {
			return 1
		}
		return grid.Wall
	})
	routes := 0
	return func(ctx context.Context, sc scenario) ([]image.Point, error) {
		if routes++; routes == prepareAt && m.Len() <= maxPreparedCells {
			if err := m.Prepare(ctx); err != nil {
				return nil, err
			}
		}
		path, _, err := m.Path(ctx, sc.start, sc.goal)
		return path, err
	}, err
}

// An explorer is plain A* on a world. Afterward its search can tell which cells it explored.
type explorer struct {
	world  *world
	search *dijkstra.Search[image.Point, int64]
}

func newExplorer(g *world) explorer { return explorer{g, dijkstra.NewDense(g, len(g.cells), g.index)} }

func (r explorer) route(ctx context.Context, sc scenario) ([]image.Point, error) {
	r.search.Estimate = func(p image.Point) int64 { // the cost on an empty map
		d := p.Sub(sc.goal)
		x, y := int64(max(d.X, -d.X)), int64(max(d.Y, -d.Y))
		return max(x, y)*straight + min(x, y)*(diagonal-straight)
	}
	if !r.world.free(sc.start) || !r.world.free(sc.goal) {
		r.search.Start()
		return nil, dijkstra.ErrNoPath
	}
	r.search.Start(sc.start)
	_, err := r.search.To(ctx, sc.goal)
	return r.search.Path(sc.goal), err
}

// length counts the moves of each kind, which is more precise than the cost.
func length(path []image.Point) float64 {
	diagonals := 0
	for i, p := range path[1:] {
		if p.X != path[i].X && p.Y != path[i].Y {
			diagonals++
		}
	}
	return float64(len(path)-1-diagonals) + float64(float64(diagonals)*math.Sqrt2)
}
