package main

import (
	"context"
	"image"
	"math"

	"github.com/statespace/statespace/dijkstra"
)

// Costs are in units of 2⁻³². Sums of integers are exact, so routes of equal
// length tie, and rounding never makes A* expand a cell twice.
const (
	straight int64 = 1 << 32
	diagonal int64 = 6074001000 // √2 in those units
)

type terrain uint8

const (
	blocked terrain = iota
	ground
	swamp // the same as ground, except in a picture
	water // it can be crossed and left, but not entered from land
)

// leadsTo reports whether a straight move may go from t to other.
func (t terrain) leadsTo(other terrain) bool {
	return t != blocked && other != blocked && (other != water || t == water)
}

type grid struct {
	width, height int
	cells         []terrain // row by row
}

type scenario struct{ start, goal image.Point }

func (g *grid) index(p image.Point) int { return p.Y*g.width + p.X }

func (g *grid) contains(p image.Point) bool {
	return uint(p.X) < uint(g.width) && uint(p.Y) < uint(g.height)
}

func (g *grid) at(p image.Point) terrain {
	if g.contains(p) {
		return g.cells[g.index(p)]
	}
	return blocked
}

func (g *grid) free(p image.Point) bool { return g.at(p) != blocked }

// Next visits the eight neighbours. A diagonal move cuts no corner: both ways of
// making it in two straight moves must be allowed.
func (g *grid) Next(p image.Point, visit func(image.Point, int64)) {
	here := g.at(p)
	for _, d := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		ahead, turn := p.Add(d), image.Pt(-d.Y, d.X)
		if !here.leadsTo(g.at(ahead)) {
			continue
		}
		visit(ahead, straight)
		aside, corner := g.at(p.Add(turn)), g.at(ahead.Add(turn))
		if here.leadsTo(aside) && aside.leadsTo(corner) && g.at(ahead).leadsTo(corner) {
			visit(ahead.Add(turn), diagonal)
		}
	}
}

// A router uses one search for all scenarios, so it allocates only once.
type router struct {
	grid   *grid
	search *dijkstra.Search[image.Point, int64]
}

func newRouter(g *grid) router { return router{g, dijkstra.NewDense(g, len(g.cells), g.index)} }

func (r router) route(ctx context.Context, sc scenario) ([]image.Point, error) {
	r.search.Estimate = func(p image.Point) int64 { // the cost on an empty map
		d := p.Sub(sc.goal)
		x, y := int64(max(d.X, -d.X)), int64(max(d.Y, -d.Y))
		return max(x, y)*straight + min(x, y)*(diagonal-straight)
	}
	if !r.grid.free(sc.start) || !r.grid.free(sc.goal) {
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
