package grid

import (
	"context"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/statespace/statespace/grid/internal/move"
	st "github.com/statespace/statespace/internal/searchtest"
)

// A meter is a context that counts the slices of work that are done under it. Each asks for the deadline once.
type meter struct {
	context.Context
	slices int
}

func (m *meter) Deadline() (time.Time, bool) {
	m.slices++
	return time.Time{}, false
}

// workOf returns a bound on the steps that a call takes. Such a step takes one cell or area from a queue.
func workOf(call func(context.Context)) int {
	m := &meter{Context: background}
	call(m)
	return m.slices * sliceLength
}

// An answer is the last cell of a path and its cost, or else an error.
func answer(path []image.Point, cost float64, err error) string {
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%v for %.2f", path[len(path)-1], cost)
}

const noPath = "statespace: no path"

// solve checks the answer of a search, and returns its work.
func solve(t *testing.T, s *Search, want string) int {
	t.Helper()
	return workOf(func(ctx context.Context) {
		t.Helper()
		st.Equal(t, "answer", answer(s.Path(ctx)), want)
	})
}

// A countedTerrain counts the cells that the regions flood.
type countedTerrain struct {
	terrain
	flooded int
}

func (c *countedTerrain) Exits(cell int32) move.Set {
	c.flooded++
	return c.terrain.Exits(cell)
}

func countFloods(m *Map) (flooded *int) {
	c := &countedTerrain{terrain: terrain{m: m}}
	m.regions.Reset(c, m.width, m.height)
	return &c.flooded
}

// withRiver returns a map with a wall from top to bottom, at half its width.
func withRiver(m *Map) *Map {
	eachCell(image.Rect(m.width/2, 0, m.width/2+1, m.height), func(p image.Point) { m.Set(p, Wall) })
	return m
}

func TestWorkFollowsTheSmallerSide(t *testing.T) {
	st.Set(t, &sliceLength, 16)
	m, inside, outside := noisyMap(600, 600, Four), image.Pt(302, 302), image.Pt(290, 295)
	wallIn(m, image.Rect(300, 300, 305, 305))
	for _, ends := range [][2]image.Point{{outside, inside}, {inside, outside}, {inside, image.Pt(-1000, 9)}} {
		for _, orClosest := range []bool{false, true} {
			flooded := countFloods(m)
			s := NewSearch(m)
			s.OrClosest = orClosest
			s.Start(ends[0], ends[1])
			work := workOf(func(ctx context.Context) {
				_, _, err := s.Path(ctx)
				st.Equal(t, "there is a path", err == nil, orClosest)
			})
			atMost(t, fmt.Sprint("steps and flooded cells for ", ends), work+*flooded, 1500)
		}
	}
}

func TestWorkFollowsTheSmallerSideOfAPenalty(t *testing.T) {
	goal := image.Pt(500, 500)
	room := image.Rectangle{goal, goal.Add(image.Pt(1, 1))}.Inset(-5)
	for _, m := range []*Map{openMap(1024, 1024, Eight), noisyMap(1024, 1024, Eight)} {
		s := NewSearch(m)
		s.Penalty = func(p image.Point) int {
			if p.In(room.Inset(-1)) && !p.In(room) {
				return Wall
			}
			return 0
		}
		s.Start(image.Pt(480, 500), goal)
		atMost(t, "steps", solve(t, s, noPath), 1500)

		s.OrClosest = true
		s.Start(image.Pt(480, 500), goal)
		atMost(t, "steps with OrClosest", solve(t, s, answer(m.Path(background, image.Pt(480, 500), image.Pt(493, 500)))), 5000)
	}
}

func TestAPenaltyThatIsNotMetKeepsTheJumps(t *testing.T) {
	m, from, to := withRiver(openMap(500, 500, Eight)), image.Pt(10, 10), image.Pt(490, 10)
	m.Set(image.Pt(250, 490), 1)
	s := NewSearch(m)
	s.Start(from, to)
	want := answer(m.Path(background, from, to))
	without := solve(t, s, want)
	s.Penalty = func(p image.Point) int { return 9 * (p.Y / 499) }
	s.Start(from, to)
	atMost(t, "steps", solve(t, s, want), without+sliceLength)
}

func TestAllKindsOfMovesKeepTheJumps(t *testing.T) {
	st.Set(t, &sliceLength, 16)
	for moves := range KingNoCutting + 1 {
		m := withRiver(openMap(200, 200, moves))
		m.Set(image.Pt(100, 199), 1)
		work := workOf(func(ctx context.Context) {
			_, _, err := m.Path(ctx, image.Pt(10, 10), image.Pt(190, 10))
			st.Equal(t, "error", err, nil)
		})
		atMost(t, fmt.Sprint("steps with moves ", moves), work, m.Len()/50)
	}
}

func TestStraightLooksAtEachCellAFewTimes(t *testing.T) {
	const length = 20_000
	s, calls := NewSearch(noisyMap(length, 3, Eight)), 0
	s.Straight = true
	s.Penalty = func(image.Point) int {
		calls++
		return 0
	}
	s.Start(image.Pt(0, 1), image.Pt(length-1, 1))
	solve(t, s, answer(s.m.Path(background, image.Pt(0, 1), image.Pt(length-1, 1))))
	atMost(t, "calls of Penalty", calls, 40*length)
}

func TestUnitsShareOneFlood(t *testing.T) {
	for _, m := range []*Map{withRiver(openMap(200, 200, Eight)), withRiver(noisyMap(200, 200, Eight))} {
		for range 600 { // each has time for little
			m.Path(newFuse(2), image.Pt(0, 0), image.Pt(199, 199))
			m.Path(newFuse(20), image.Pt(0, 0), image.Pt(199, 199))
		}
		s := NewSearch(m)
		s.Start(image.Pt(150, 7), image.Pt(20, 80))
		st.Equal(t, "the steps of another unit", solve(t, s, noPath), 0)
	}
}

func TestWhatIsApartStaysKnown(t *testing.T) {
	m, west, east := withRiver(openMap(400, 400, Eight)), image.Pt(100, 100), image.Pt(300, 100)
	doors := []image.Point{{49, 310}, {349, 310}}
	for _, door := range doors {
		wallIn(m, image.Rect(door.X+1, 300, door.X+41, 340))
	}
	flooded, s := countFloods(m), NewSearch(m)
	s.Start(west, east)
	solve(t, s, noPath)
	for _, cost := range []int{1, Wall, 1, Wall} {
		for _, p := range append(doors, image.Pt(5, 5), image.Pt(395, 5), image.Pt(199, 5), image.Pt(201, 5)) {
			*flooded = 0
			m.Set(p, cost)
			s.Start(west, east)
			st.Equal(t, fmt.Sprint("steps after a change at ", p), solve(t, s, noPath), 0)
			atMost(t, "flooded cells", *flooded, 3*40*40)
		}
	}
	m.Set(image.Pt(200, 100), 1)
	s.Start(west, east)
	solve(t, s, "(300,100) for 200.00")
}

func TestClosestAmongManyRooms(t *testing.T) {
	const side = 300
	m, _ := New(side, side, Eight, func(p image.Point) int {
		if p.X >= side/3 && (p.X%3 == 1 || p.Y%3 == 1) {
			return Wall
		}
		return 1
	})
	flooded, s := countFloods(m), NewSearch(m)
	s.OrClosest = true
	s.Start(image.Pt(0, 150), image.Pt(side-1, 150))
	work := solve(t, s, "(99,150) for 99.00")
	const canBeReached = side * side / 3
	atMost(t, "steps", work, 2*canBeReached)
	atMost(t, "flooded cells", *flooded, 3*canBeReached)
}

// Wherever the context ends, few more cells are looked at, and no route takes in many ends at once.
func TestOrClosestWithManyGoalsStopsPromptly(t *testing.T) {
	var goals []image.Point
	m, _ := New(400, 401, Four, func(p image.Point) int {
		switch {
		case p.Y == 0 && p.X%2 == 1:
			return maxCost // so that every cell beside a goal could be as cheap as the nearest
		case p.Y > 0 && p.X%4 == 1 && p.Y%4 == 2:
			goals = append(goals, p)
			return Wall
		}
		return 1
	})
	eachCell(image.Rect(0, 0, 2, 2), func(p image.Point) { m.Set(p, 1000) })
	ctx, calls := newFuse(0), 0
	s := NewSearch(m)
	s.OrClosest = true
	s.Penalty = func(image.Point) int {
		ctx.burn()
		calls++
		return 0
	}
	s.Start(image.Pt(0, 0), goals...)
	got := context.Canceled.Error()
	for got == context.Canceled.Error() {
		ctx, calls = newFuse(50), 0
		got = answer(s.Path(ctx))
		atMost(t, "calls of Penalty", calls, 250)
		atMost(t, "listed ends", len(s.route.ends.list), maxTies)
	}
	st.Equal(t, "answer", []any{len(goals), got}, []any{10_000, "(0,2) for 1001.00"})
}

func TestAnEstimateIsCheapWithManyGoals(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	g := plain{image.Pt(101, 101), Eight, map[image.Point]int{}}
	eachCell(image.Rectangle{Max: g.size}, func(p image.Point) { g.costs[p] = 1 + r.IntN(9) })
	m, _ := New(g.size.X, g.size.Y, g.moves, g.cost)
	q := query{from: image.Pt(50, 50), maxCost: math.Inf(1)}
	for i := range 4000 {
		sin, cos := math.Sincos(float64(i))
		q.goals = append(q.goals, image.Pt(int(50.5+50*cos), int(50.5+50*sin)))
	}
	best := g.judge(nil).flood(q.from)
	nearest := slices.MinFunc(q.goals, func(a, b image.Point) int { return best[a].compare(best[b]) })
	s := q.start(NewSearch(m))
	atMost(t, "steps", solve(t, s, answer([]image.Point{nearest}, best[nearest].Cost, nil)), m.Len())
	atMost(t, "boxes in an estimate", len(s.route.astar.heuristic.ends.cover), 8)
}

func TestMaxCostAndManyGoalsBoundTheWork(t *testing.T) {
	st.Set(t, &sliceLength, 4)
	st.Set(t, &scanHeadStart, 32)
	m := noisyMap(500, 500, Eight)
	q := query{from: image.Pt(250, 250), goals: []image.Point{{499, 0}}, orClosest: true, maxCost: 5}
	g := plain{image.Pt(500, 500), Eight, map[image.Point]int{}}
	eachCell(image.Rect(240, 240, 260, 260), func(p image.Point) { g.costs[p] = m.Cost(p) })
	s := q.start(NewSearch(m))
	atMost(t, "steps within MaxCost", workOf(func(ctx context.Context) {
		path, cost, err := s.Path(ctx)
		st.Equal(t, "within MaxCost", q.got(q.judge(g), path, cost, err), q.want(q.judge(g)))
	}), 200)

	var goals []image.Point
	eachCell(image.Rect(460, 470, 500, 495), func(p image.Point) { goals = append(goals, p, image.Pt(499-p.X, p.Y)) })
	s = NewSearch(openMap(500, 500, Eight))
	s.Beside = true
	s.Start(image.Pt(250, 0), goals...)
	want := answer([]image.Point{{459, 469}}, 209*Diagonal+260, nil)
	atMost(t, "steps for many goals", solve(t, s, want), 100)
}

func TestADeadlineEndsALongSearch(t *testing.T) {
	m, goal := noisyMap(400, 400, Eight), image.Pt(399, 200)
	frame, cancel := context.WithCancel(background)
	s, calls := NewSearch(m), 0
	s.Penalty = func(p image.Point) int {
		if calls++; p.X == 100 {
			cancel()
		}
		return 0
	}
	s.Start(image.Point{}, goal)
	_, _, err := s.Path(frame)
	soFar := calls
	st.Equal(t, "cut short", err, context.Canceled)

	late, cancel := context.WithDeadline(background, time.Now())
	defer cancel()
	_, _, err = s.Path(late)
	st.Equal(t, "after the deadline", []any{err, calls}, []any{context.DeadlineExceeded, soFar})
	st.Equal(t, "resumed", answer(s.Path(background)), answer(m.Path(background, image.Point{}, goal)))
	st.Equal(t, "there was more to do", calls > soFar, true)
}

func TestSmoothLooksAtEachCellAFewTimes(t *testing.T) {
	const length = 5000
	r := rand.New(rand.NewPCG(1, 2))
	m, _ := New(length, 5, Eight, func(p image.Point) int { return max(1+r.IntN(9), 200*(p.X/(length*9/10))) })
	path, _, _ := m.Path(background, image.Pt(0, 2), image.Pt(length-1, 2))
	s, calls := NewSearch(m), 0
	s.Penalty = func(image.Point) int {
		calls++
		return 0
	}
	s.Smooth(path)
	atMost(t, "calls of Penalty", calls, 20*length)
}
