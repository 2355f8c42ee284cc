package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/statespace/statespace/dijkstra"
)

const straightCost, diagonalCost = 1000, 1414

var eightWays = [8]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

// A trip is a route to find.
type trip struct{ start, goal point }

// A router returns the cells and the cost of a cheapest route.
type router func(start, goal image.Point) ([]image.Point, int)

func astarWorkloads() (list []workload) {
	for _, name := range []string{"8room_000", "random512-10-0"} {
		file, needs := filepath.Join(*dataDir, "movingai", name+".map"), []*string{dataDir}
		routed := func(name string, newRouter func(*floor) router) side {
			return side{name: name, prepare: func() job {
				m, trips := readMap(file), everyNth(readTrips(file+".scen"), 10)
				return func() func() answer { return routeAll(newRouter(m), trips) }
			}}
		}
		list = append(list,
			workload{name: "astar/" + name + "-one-call", needs: needs, sides: []side{routed("statespace", oneCallRouter), routed("plain Go", plainRouter)}},
			workload{name: "astar/" + name + "-dense", needs: needs, sides: []side{routed("statespace", denseRouter), cpp("C++ priority_queue", "map", file)}})
	}
	return list
}

func routeAll(route router, trips []trip) func() answer {
	var a answer
	for _, t := range trips {
		path, cost := route(t.start.imagePoint(), t.goal.imagePoint())
		a.sum += int64(cost)
		a.path += int64(path[0].X)
	}
	return func() answer { return a }
}

// readMap reads a Moving AI map. If that is not square, n is its width.
func readMap(file string) *floor {
	rows := readRows(file)
	m := &floor{n: int32(len(rows[0]))}
	for _, cell := range strings.Join(rows, "") {
		m.wall = append(m.wall, cell != '.')
	}
	return m
}

func readRows(file string) []string {
	text, err := os.ReadFile(file)
	check(err)
	_, cells, _ := strings.Cut(string(text), "map")
	return strings.Fields(cells)
}

func everyNth(trips []trip, n int) (some []trip) {
	for i := 0; i < len(trips); i += n {
		some = append(some, trips[i])
	}
	return some
}

// readTrips returns the scenarios of a Moving AI file.
func readTrips(file string) (trips []trip) {
	text, err := os.ReadFile(file)
	check(err)
	lines := slices.Collect(strings.Lines(string(text)))
	for i := 1; i < len(lines); i++ {
		var t trip
		coordinates := strings.Join(strings.Fields(lines[i])[4:], " ")
		_, err := fmt.Sscan(coordinates, &t.start.x, &t.start.y, &t.goal.x, &t.goal.y)
		check(err)
		trips = append(trips, t)
	}
	return trips
}

func (m *floor) isOpen(x, y int) bool { return m.open(point{int32(x), int32(y)}) }

// nextEight moves in eight directions, without cutting corners.
func (m *floor) nextEight(p image.Point, visit func(image.Point, int)) {
	for _, d := range &eightWays {
		switch to := p.Add(d.imagePoint()); {
		case !m.isOpen(to.X, to.Y):
		case d.x == 0 || d.y == 0:
			visit(to, straightCost)
		case m.isOpen(to.X, p.Y) && m.isOpen(p.X, to.Y):
			visit(to, diagonalCost)
		}
	}
}

func octile(p, goal image.Point) int {
	dx, dy := max(p.X-goal.X, goal.X-p.X), max(p.Y-goal.Y, goal.Y-p.Y)
	return straightCost*max(dx, dy) + (diagonalCost-straightCost)*min(dx, dy)
}

func denseRouter(m *floor) router {
	s := dijkstra.NewDense(dijkstra.Func(m.nextEight), len(m.wall), func(p image.Point) int { return p.Y*int(m.n) + p.X })
	return func(start, goal image.Point) ([]image.Point, int) {
		s.Estimate = func(p image.Point) int { return octile(p, goal) }
		s.Start(start)
		cost, err := s.To(background, goal)
		check(err)
		return s.Path(goal), cost
	}
}

func oneCallRouter(m *floor) router {
	space := dijkstra.Func(m.nextEight)
	return func(start, goal image.Point) ([]image.Point, int) {
		isGoal := func(p image.Point) bool { return p == goal }
		path, cost, err := dijkstra.AStar(space, start, isGoal, func(p image.Point) int { return octile(p, goal) })
		check(err)
		return path, cost
	}
}

func plainRouter(m *floor) router {
	search := newPlainAStar(m.nextEight)
	return func(start, goal image.Point) ([]image.Point, int) {
		return search.route(start, goal, func(p image.Point) int { return octile(p, goal) })
	}
}
