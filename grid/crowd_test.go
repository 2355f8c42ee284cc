package grid

import (
	"context"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

// someCrowd returns units that stand alone, in a squad or in a ring round a cell, or a zone of danger.
func (g plain) someCrowd(r *rand.Rand, ringed image.Point) map[image.Point]int {
	penalties := map[image.Point]int{}
	for range 1 + r.IntN(3) {
		penalty := []int{Wall, Wall, 1, 12, maxCost}[r.IntN(5)]
		area, oneIn := image.Rectangle{Max: image.Pt(2+r.IntN(8), 2+r.IntN(8))}.Add(g.someCell(r)), 1
		var hole image.Rectangle
		switch r.IntN(4) {
		case 0:
			area, oneIn = image.Rectangle{Max: g.size}, 10+r.IntN(60)
		case 1:
			oneIn = 3
		case 2:
			hole = image.Rectangle{ringed, ringed.Add(image.Pt(1, 1))}.Inset(-r.IntN(3))
			area, oneIn = hole.Inset(-1), 1
		}
		eachCell(area, func(p image.Point) {
			if !p.In(hole) && r.IntN(oneIn) == 0 && r.IntN(20) != 0 {
				penalties[p] = penalty
			}
		})
	}
	return penalties
}

// eachMapForCrowds calls check for maps that suit jumps, and varies the thresholds.
func eachMapForCrowds(t *testing.T, count int, check func(r *rand.Rand, g plain, m *Map)) {
	for _, threshold := range []*int{&budgetPerCellJumped, &maxEarlyJump, &sliceLength, &leastPatience} {
		st.Set(t, threshold, *threshold)
	}
	st.Set(t, &maxBordersPerCell, 4)
	r := rand.New(rand.NewPCG(1, 40))
	for range count {
		budgetPerCellJumped, maxEarlyJump, sliceLength = []int{0, 12, 1e6, 1e6, 1e6}[r.IntN(5)], 1<<r.IntN(4), 1<<r.IntN(8)
		leastPatience = -r.IntN(400)
		g := plain{image.Pt(8+r.IntN(20), 4+r.IntN(24)), Moves(r.IntN(6)), map[image.Point]int{}}
		swamp, walls := image.Rectangle{g.someCell(r), g.someCell(r)}.Canon(), r.IntN(25)
		eachCell(image.Rectangle{Max: g.size}, func(p image.Point) {
			if r.IntN(100) >= walls {
				g.costs[p] = map[bool]int{false: 2, true: 3}[p.In(swamp)]
			}
		})
		m, _ := New(g.size.X, g.size.Y, g.moves, g.cost)
		if r.IntN(4) == 0 {
			m.Prepare(background)
		}
		check(r, g, m)
	}
}

func TestCrowdsAgainstAFlood(t *testing.T) {
	withRounds, retried, count := 0, 0, st.Rounds(500)
	eachMapForCrowds(t, count, func(r *rand.Rand, g plain, m *Map) {
		s := NewSearch(m)
		for range 2 {
			q := someQuery(r, g)
			q.goals = append(q.goals, g.someCell(r))
			q.penalties = g.someCrowd(r, q.goals[len(q.goals)-1])
			j := q.judge(g)
			path, cost, err := q.start(s).Path(background)
			if got, want := q.got(j, path, cost, err), q.want(j); got != want {
				st.Equal(t, fmt.Sprintf("%+v on %v\n%s", q, g, m.Draw(path)), got, want)
			}
			if s.route.astar.stops != nil {
				withRounds++
			}
			if s.route.crowd.isRetried {
				retried++
			}
			st.Equal(t, "in pieces", fmt.Sprint(pathInPieces(r, s, q)), fmt.Sprint(path, cost, err))
			st.Equal(t, "on a new Search", fmt.Sprint(q.start(NewSearch(m)).Path(background)), fmt.Sprint(path, cost, err))
		}
	})
	if withRounds < count/5 || retried < count/50 {
		t.Errorf("of %d searches, only %d jumped round a penalty, and %d went back to that", 2*count, withRounds, retried)
	}
}

func TestAWayThatNoUnitHasTouchedIsFound(t *testing.T) {
	eachMapForCrowds(t, st.Rounds(600), func(r *rand.Rand, g plain, m *Map) {
		q := query{from: g.someCell(r), goals: []image.Point{g.someCell(r)}, orClosest: r.IntN(2) == 0, straight: r.IntN(4) == 0, maxCost: math.Inf(1)}
		firstWay, _, _ := m.Path(background, q.from, q.goals[0])
		if len(firstWay) < 3 {
			return
		}
		units := []image.Point{g.someCell(r)}
		for range 1 + r.IntN(3) {
			units = append(units, firstWay[1+r.IntN(len(firstWay)-2)])
		}
		s, touched, calls, callsPerFrame := NewSearch(m), map[image.Point]int{}, 0, 1+r.IntN(30)
		s.OrClosest, s.Straight = q.orClosest, q.straight
		s.Penalty = func(p image.Point) int {
			calls++
			for i := range units {
				if calls%callsPerFrame == 0 && calls < 60 {
					units[i] = units[i].Add(image.Pt(r.IntN(3)-1, r.IntN(3)-1))
				}
				touched[units[i]] = Wall
			}
			return map[bool]int{true: Wall}[slices.Contains(units, p)]
		}
		s.Start(q.from, q.goals...)
		path, cost, err := s.Path(background)
		if best, exists := g.judge(touched).flood(q.from)[q.goals[0]]; exists {
			_, isLegal := g.judge(nil).score(path)
			if err != nil || !isLegal || path[len(path)-1] != q.goals[0] || cost > best.Cost {
				t.Fatalf("%+v with %v among %v: cost %v, want at most %v; error %v\n%s", q, g.moves, touched, cost, best.Cost, err, m.Draw(path))
			}
		}
	})
}

func TestAUnitThatStepsAsideShutsNoOtherWay(t *testing.T) {
	m, goal := parse(t, "....#.#.##.#\n..#.#.......\n....#...#..#\n..#.........", Four), image.Pt(11, 1)
	for stepAfter := range 40 {
		for _, orClosest := range []bool{false, true} {
			s, calls := NewSearch(m), 0
			s.OrClosest = orClosest
			s.Penalty = func(p image.Point) int {
				calls++
				unit := map[bool]image.Point{false: {2, 2}, true: {1, 2}}[calls > stepAfter]
				return map[bool]int{true: Wall}[p == unit]
			}
			s.Start(image.Pt(0, 3), goal)
			path, _, err := s.Path(background)
			st.Equal(t, fmt.Sprint("a step after call ", stepAfter), []any{err, slices.Contains(path, goal)}, []any{nil, true})
		}
	}
}

func TestUnitsOnTheWayKeepTheJumps(t *testing.T) {
	st.Set(t, &sliceLength, 16)
	for moves := range KingNoCutting + 1 {
		m, from, to := withRiver(openMap(300, 300, moves)), image.Pt(10, 10), image.Pt(290, 10)
		eachCell(image.Rect(150, 280, 151, 300), func(p image.Point) { m.Set(p, 1) })
		s := NewSearch(m)
		s.Penalty = func(p image.Point) int {
			if p.In(image.Rect(149, 275, 152, 285)) {
				return Wall
			}
			return 0
		}
		search := func() {
			s.Start(from, to)
			s.Path(background)
		}
		st.Equal(t, "allocations once warm", testing.AllocsPerRun(20, search), 1)

		walled, _ := New(300, 300, moves, func(p image.Point) int { return map[bool]int{true: m.Cost(p), false: maxCost}[s.Penalty(p) == 0] })
		s.Start(from, to)
		atMost(t, fmt.Sprint("steps with ", moves), solve(t, s, answer(walled.Path(background, from, to))), m.Len()/10)
	}
}

func TestACostlyGoalDoesNotFloodTheMap(t *testing.T) {
	st.Set(t, &sliceLength, 16)
	from, goal := image.Pt(200, 200), image.Pt(220, 200)
	for _, moves := range []Moves{Four, Eight} {
		for _, spread := range []int{1, 3} {
			s, calls := NewSearch(openMap(400, 400, moves)), 0
			s.Penalty = func(p image.Point) int {
				if calls++; p == goal {
					return 1000
				}
				return (7*p.X + 13*p.Y + p.X*p.Y) % spread
			}
			s.Start(from, goal)
			_, cost, err := s.Path(background)
			st.Equal(t, "Path", []any{cost >= 1020, err}, []any{true, nil})
			atMost(t, "calls of Penalty", calls, 5000)
		}
		m := noisyMap(400, 400, moves)
		m.Set(goal, 1000)
		atMost(t, "steps to a costly cell of the map", workOf(func(ctx context.Context) { m.Path(ctx, from, goal) }), 1000)
	}
}

func TestACostlyZoneDoesNotFloodTheMap(t *testing.T) {
	from := image.Pt(500, 500)
	for _, moves := range []Moves{Four, Eight} {
		s, calls, zone := NewSearch(openMap(1024, 1024, moves)), 0, image.Rectangle{}
		s.Penalty = func(p image.Point) int {
			calls++
			return map[bool]int{true: 1000}[p.In(zone)]
		}
		check := func(want string, goals ...image.Point) {
			calls = 0
			s.Start(from, goals...)
			solve(t, s, want)
			atMost(t, fmt.Sprint("calls of Penalty for ", zone), calls, 20_000)
		}
		for _, radius := range []int{1, 2, 10} {
			for _, gap := range []int{0, 1, 4, 19} {
				goal := from.Add(image.Pt(radius+gap, 0))
				zone = image.Rectangle{goal, goal.Add(image.Pt(1, 1))}.Inset(-radius)
				check(answer([]image.Point{goal}, float64(radius+gap+1000*(radius+min(gap, 1))), nil), goal)
			}
		}
		zone = image.Rect(505, 500, 506, 501)
		check("(500,1000) for 500.00", zone.Min, image.Pt(500, 1000))
	}
}

func TestOrClosestFloodsAFenceOnce(t *testing.T) {
	goal := image.Pt(500, 500)
	for _, moves := range []Moves{Four, Eight} {
		m := openMap(1024, 1024, moves)
		for _, radius := range []int{20, 60} {
			for _, from := range []image.Point{{490 - radius, 500}, {200, 500}} {
				s, yard := NewSearch(m), image.Rectangle{goal, goal.Add(image.Pt(1, 1))}.Inset(-radius)
				s.OrClosest = true
				s.Penalty = func(p image.Point) int { return map[bool]int{true: Wall}[p.In(yard) && !p.In(yard.Inset(1))] }
				s.Start(from, goal)
				end := image.Pt(yard.Min.X-1, 500)
				work := solve(t, s, answer([]image.Point{end}, float64(end.X-from.X), nil))
				atMost(t, fmt.Sprint("steps to ", yard, " from ", from), work, 10*yard.Dx()*yard.Dy())
			}
		}
	}
}
