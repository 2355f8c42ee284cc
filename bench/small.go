package main

import "github.com/statespace/statespace/bfs"

// A crossing returns a shortest path between two corners of an 8×8 floor.
type crossing func() []point

func isFarCorner(p point) bool { return p == point{7, 7} }

func smallWorkloads() []workload {
	return []workload{{name: "small/path-one-call", sides: []side{crossings("statespace", oneCallCrossing), crossings("plain Go", plainCrossing)}}}
}

// crossings is a side that crosses the floor 100,000 times.
func crossings(name string, newCrossing func(*floor) crossing) side {
	return solving(name, func() crossing { return newCrossing(newFloor(8)) }, func(cross crossing) (a answer) {
		for range 100_000 {
			a.sum += int64(len(cross()))
		}
		return a
	})
}

func oneCallCrossing(m *floor) crossing {
	space := bfs.Func(m.next)
	return func() []point {
		path, err := bfs.ShortestPath(space, point{}, isFarCorner)
		check(err)
		return path
	}
}

// plainCrossing reuses its map, and has the moves written into its loop.
func plainCrossing(m *floor) crossing {
	parent, queue := map[point]point{}, make([]point, 0, 64)
	return func() []point {
		clear(parent)
		return m.plainCross(parent, queue)
	}
}

func (m *floor) plainCross(parent map[point]point, queue []point) []point {
	parent[point{}] = point{}
	queue = append(queue, point{})
	for head := 0; ; head++ {
		p := queue[head]
		if isFarCorner(p) {
			return rebuild(point{}, p, func(p point) point { return parent[p] })
		}
		for _, d := range &compass {
			if to := (point{p.x + d.x, p.y + d.y}); m.open(to) {
				if _, seen := parent[to]; !seen {
					parent[to] = p
					queue = append(queue, to)
				}
			}
		}
	}
}
