package main

import "github.com/statespace/statespace/bfs"

// A crossing returns a shortest path between two corners of an 8×8 maze.
type crossing func() []point

func isFarCorner(p point) bool { return p == point{7, 7} }

// crossings is a side that crosses the maze 100,000 times.
func crossings(name string, newCrossing func(*maze) crossing) side {
	return side{name: name, prepare: func() job {
		m := newMaze(8)
		return func() func() answer {
			cross := newCrossing(m)
			var a answer
			for range 100_000 {
				a.sum += int64(len(cross()))
			}
			return func() answer { return a }
		}
	}}
}

func freshCrossing(m *maze) crossing {
	space := bfs.Func(m.next)
	return func() []point {
		path, err := bfs.ShortestPath(space, point{}, isFarCorner)
		check(err)
		return path
	}
}

func restartedCrossing(m *maze) crossing {
	s := bfs.New(bfs.Func(m.next))
	return func() []point {
		s.Start(point{})
		end, _, err := s.Find(background, isFarCorner)
		check(err)
		return s.Path(end)
	}
}

func plainCrossing(m *maze) crossing {
	return func() []point {
		parent := map[point]point{{}: {}}
		queue := make([]point, 1, 64)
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
}
