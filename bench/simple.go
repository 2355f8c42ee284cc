package main

import "github.com/statespace/statespace/dijkstra"

// simpleWorkloads time SimplePaths against one plain search.
func simpleWorkloads() []workload {
	return []workload{{name: "simple/grid", sides: []side{gridRoutes("statespace, ten paths", tenPaths), gridRoutes("statespace, To", onePath)}}}
}

// gridRoutes asks for the least cost across the field of the cart.
func gridRoutes(name string, ask func(s *dijkstra.Search[point, int], end point) int) side {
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
			best := ask(s, end)
			return func() answer { return answer{path: int64(best)} }
		}
	}}
}

func onePath(s *dijkstra.Search[point, int], end point) int {
	best, err := s.To(background, end)
	check(err)
	return best
}

func tenPaths(s *dijkstra.Search[point, int], end point) int {
	var costs []int
	for _, cost := range s.SimplePaths(background, func(p point) bool { return p == end }) {
		costs = append(costs, cost)
		if len(costs) == 10 {
			break
		}
	}
	check(s.Err())
	return costs[0]
}
