package main

import (
	"container/heap"
	"fmt"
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
type router func(trip) ([]point, int64)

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
		path, cost := route(t)
		a.sum += cost
		a.path += int64(path[0].x)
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

// nextEight moves in eight directions, without cutting corners.
func (m *floor) nextEight(p point, visit func(point, int64)) {
	for _, d := range &eightWays {
		switch to := (point{p.x + d.x, p.y + d.y}); {
		case !m.open(to):
		case d.x == 0 || d.y == 0:
			visit(to, straightCost)
		case m.open(point{to.x, p.y}) && m.open(point{p.x, to.y}):
			visit(to, diagonalCost)
		}
	}
}

func octile(p, goal point) int64 {
	dx := int64(max(p.x-goal.x, goal.x-p.x))
	dy := int64(max(p.y-goal.y, goal.y-p.y))
	return straightCost*max(dx, dy) + (diagonalCost-straightCost)*min(dx, dy)
}

func denseRouter(m *floor) router {
	s := dijkstra.NewDense(dijkstra.Func(m.nextEight), len(m.wall), m.index)
	var goal point
	s.Estimate = func(p point) int64 { return octile(p, goal) }
	return func(t trip) ([]point, int64) {
		goal = t.goal
		s.Start(t.start)
		cost, err := s.To(background, goal)
		check(err)
		return s.Path(goal), cost
	}
}

func oneCallRouter(m *floor) router {
	space := dijkstra.Func(m.nextEight)
	return func(t trip) ([]point, int64) {
		isGoal := func(p point) bool { return p == t.goal }
		path, cost, err := dijkstra.AStar(space, t.start, isGoal, func(p point) int64 { return octile(p, t.goal) })
		check(err)
		return path, cost
	}
}

// priority orders the peers' heaps by cost plus estimate, and among equals puts
// the cell that is farthest along first, as a tuned A* does.
func priority(spent, left int64) int64 { return (spent+left)<<24 - spent }

type plainLabel struct {
	parent point
	cost   int64
}

// plainRouter is A* with a map and container/heap, which it clears for each trip.
func plainRouter(m *floor) router {
	best := map[point]plainLabel{}
	queue := new(itemHeap[point, int64])
	return func(t trip) ([]point, int64) {
		clear(best)
		*queue = (*queue)[:0]
		return m.plainRoute(t, best, queue)
	}
}

func (m *floor) plainRoute(t trip, best map[point]plainLabel, queue *itemHeap[point, int64]) ([]point, int64) {
	best[t.start] = plainLabel{t.start, 0}
	heap.Push(queue, item[point, int64]{t.start, priority(0, octile(t.start, t.goal))})
	var from point
	var spent int64
	visit := func(to point, step int64) {
		if old, seen := best[to]; !seen || spent+step < old.cost {
			best[to] = plainLabel{from, spent + step}
			heap.Push(queue, item[point, int64]{to, priority(spent+step, octile(to, t.goal))})
		}
	}
	for queue.Len() > 0 {
		top := heap.Pop(queue).(item[point, int64])
		from = top.state
		spent = best[from].cost
		if from == t.goal {
			return rebuild(t.start, from, func(p point) point { return best[p].parent }), spent
		}
		if top.cost == priority(spent, octile(from, t.goal)) {
			m.nextEight(from, visit)
		}
	}
	return []point{t.start}, 0
}
