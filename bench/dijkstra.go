package main

import "github.com/statespace/statespace/dijkstra"

func dijkstraWorkloads() []workload {
	return []workload{
		{name: "dijkstra/cart", sides: append(hashedDijkstra(smallCost), side{name: "gonum", prepare: gonumCart})},
		{name: "dijkstra/cart-wide", sides: hashedDijkstra(func(r *random) int { return 1 + r.below(1e6) })},
		{name: "dijkstra/cart-float", sides: hashedDijkstra(func(r *random) float64 { return 1 + float64(r.below(8e9))/1e9 })},
	}
}

// A cart pays for each cell that it enters, must turn within three cells, and
// cannot reverse.
type cart struct{ x, y, heading, run int }

const fieldSize = 400

var cartEnd = cart{fieldSize - 1, fieldSize - 1, 0, 1}

type field[C dijkstra.Cost] [fieldSize][fieldSize]C

func smallCost(r *random) int { return 1 + r.below(9) }

func newField[C dijkstra.Cost](cost func(*random) C) *field[C] {
	f, r := new(field[C]), random(1)
	for i := range fieldSize * fieldSize {
		f[i/fieldSize][i%fieldSize] = cost(&r)
	}
	return f
}

func (f *field[C]) next(c cart, visit func(cart, C)) {
	for heading, d := range &compass {
		to := cart{c.x + int(d.x), c.y + int(d.y), heading, 1}
		if heading == c.heading {
			to.run = c.run + 1
		}
		if heading != c.heading^2 && to.run <= 3 && uint(to.x) < fieldSize && uint(to.y) < fieldSize {
			visit(to, f[to.y][to.x])
		}
	}
}

func hashedDijkstra[C dijkstra.Cost](cost func(*random) C) []side {
	return []side{
		{name: "statespace", prepare: func() job {
			f := newField(cost)
			return func() func() answer { return exhaust(dijkstra.New(dijkstra.Func(f.next)), cart{}, cartEnd) }
		}},
		{name: "plain Go", prepare: func() job {
			f := newField(cost)
			return func() func() answer { return plainDijkstra(f.next, cart{}, cartEnd) }
		}},
	}
}
