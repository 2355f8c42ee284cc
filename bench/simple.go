package main

import "github.com/statespace/statespace/dijkstra"

// simpleWorkloads time SimplePaths: on a grid against one plain search, and on a
// fan at two sizes.
func simpleWorkloads() []workload {
	return []workload{
		{name: "simple/grid", sides: []side{gridRoutes("statespace, ten paths", 10), gridRoutes("statespace, To", 0)}},
		fanRoutes("simple/fan-1000", 1000, ""),
		fanRoutes("simple/fan-10000", 10_000, "simple/fan-1000"),
	}
}

// gridRoutes lists paths across the field of the cart, or with a count of 0 only
// finds the cost of the best.
func gridRoutes(name string, count int) side {
	return side{name: name, prepare: func() job {
		f, end := newField(smallCost), point{fieldSize - 1, fieldSize - 1}
		space := dijkstra.Func(func(p point, visit func(point, int)) {
			for _, d := range &compass {
				if to := (point{p.x + d.x, p.y + d.y}); uint32(to.x) < fieldSize && uint32(to.y) < fieldSize {
					visit(to, f[to.y][to.x])
				}
			}
		})
		return func() func() answer {
			s := dijkstra.New(space)
			s.Start(point{})
			var costs []int
			if count == 0 {
				best, err := s.To(background, end)
				check(err)
				costs = append(costs, best)
			} else {
				costs = listCosts(s, end, count)
			}
			return func() answer { return answer{path: int64(costs[0])} }
		}
	}}
}

// fanRoutes lists all the paths from 0 through one of 1 to n to -1.
func fanRoutes(name string, n int, tenth string) workload {
	space := dijkstra.Func(func(s int, visit func(int, int)) {
		if s > 0 {
			visit(-1, 1)
		}
		for to := 1; s == 0 && to <= n; to++ {
			visit(to, to*7919%n)
		}
	})
	list := func() func() answer {
		s := dijkstra.New(space)
		s.Start(0)
		costs := listCosts(s, -1, n)
		return func() answer { return answer{path: int64(len(costs))} }
	}
	return workload{name: name, tenth: tenth, sides: []side{{name: "statespace", prepare: func() job { return list }}}}
}

func listCosts[S comparable](s *dijkstra.Search[S, int], end S, count int) (costs []int) {
	for _, cost := range s.SimplePaths(background, func(state S) bool { return state == end }) {
		costs = append(costs, cost)
		if len(costs) == count {
			break
		}
	}
	check(s.Err())
	return costs
}
