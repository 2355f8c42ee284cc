package main

import (
	"math"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
)

// cartGraph gives gonum the cart's moves on demand, with the state packed in
// the node's id, so that gonum pays for no graph and no table of states.
type cartGraph struct{ *field[int] }

func (c cart) node() simple.Node { return simple.Node(((c.y*fieldSize+c.x)*4+c.heading)*4 + c.run) }

func cartOf(id int64) cart {
	return cart{int(id / 16 % fieldSize), int(id / 16 / fieldSize), int(id / 4 % 4), int(id % 4)}
}

func (g cartGraph) From(id int64) gonum.Nodes {
	nodes := make([]gonum.Node, 0, 3)
	g.next(cartOf(id), func(to cart, _ int) { nodes = append(nodes, to.node()) })
	return iterator.NewOrderedNodes(nodes)
}

func (g cartGraph) Edge(from, to int64) gonum.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}

func (g cartGraph) Weight(_, to int64) (float64, bool) {
	c := cartOf(to)
	return float64(g.field[c.y][c.x]), true
}

func gonumCart() job {
	g := cartGraph{newField(smallCost)}
	return func() func() answer {
		tree := path.DijkstraFrom(cart{}.node(), g)
		_, cost := tree.To(cartEnd.node().ID())
		return func() answer {
			a := answer{path: int64(cost)}
			for id := range int64(fieldSize * fieldSize * 16) {
				if d := tree.WeightTo(id); !math.IsInf(d, 1) {
					a.states++
					a.sum += int64(d)
				}
			}
			return a
		}
	}
}
