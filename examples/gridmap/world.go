package main

import "image"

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
	water // no move leads between it and land
)

// leadsTo reports whether a straight move may go from t to other. The rule is that of the benchmarks' own code, HOG2.
func (t terrain) leadsTo(other terrain) bool {
	return t != blocked && other != blocked && (t == water) == (other == water)
}

type world struct {
	width, height int
	cells         []terrain // row by row
}

type scenario struct{ start, goal image.Point }

func (g *world) index(p image.Point) int { return p.Y*g.width + p.X }

func (g *world) contains(p image.Point) bool {
	return uint(p.X) < uint(g.width) && uint(p.Y) < uint(g.height)
}

func (g *world) at(p image.Point) terrain {
	if g.contains(p) {
		return g.cells[g.index(p)]
	}
	return blocked
}

func (g *world) free(p image.Point) bool { return g.at(p) != blocked }

// Next visits the eight neighbours. A diagonal move cuts no corner.
func (g *world) Next(p image.Point, visit func(image.Point, int64)) {
	here := g.at(p)
	for _, d := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		ahead, turn := p.Add(d), image.Pt(-d.Y, d.X)
		if !here.leadsTo(g.at(ahead)) {
			continue
		}
		visit(ahead, straight)
		if here.leadsTo(g.at(p.Add(turn))) && here.leadsTo(g.at(ahead.Add(turn))) {
			visit(ahead.Add(turn), diagonal)
		}
	}
}
