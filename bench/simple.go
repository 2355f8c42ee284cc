package main

import "github.com/statespace/statespace/dijkstra"

// simpleWorkloads time SimplePaths against one plain search.
func simpleWorkloads() []workload {
	return []workload{{name: "simple/grid", sides: []side{solving("statespace, ten paths", newCrossField, tenPaths), solving("statespace, To", newCrossField, onePath)}}}
}

var fieldEnd = point{fieldSize - 1, fieldSize - 1}

// newCrossField returns a search that has been started in a corner of the field of the cart.
func newCrossField() *dijkstra.Search[point, int] {
	f := newField(smallCost)
	s := dijkstra.New(dijkstra.Func(func(p point, visit func(point, int)) {
		for _, d := range &compass {
			if to := (point{p.x + d.x, p.y + d.y}); uint32(to.x) < fieldSize && uint32(to.y) < fieldSize {
				visit(to, f[to.y][to.x])
			}
		}
	}))
	s.Start(point{})
	return s
}

func onePath(s *dijkstra.Search[point, int]) answer {
	best, err := s.To(background, fieldEnd)
	check(err)
	return answer{path: int64(best)}
}

func tenPaths(s *dijkstra.Search[point, int]) answer {
	var costs []int
	for _, cost := range s.SimplePaths(background, func(p point) bool { return p == fieldEnd }) {
		costs = append(costs, cost)
		if len(costs) == 10 {
			break
		}
	}
	check(s.Err())
	return answer{path: int64(costs[0])}
}
