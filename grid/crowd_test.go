package grid

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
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

func TestCrowdsAgainstAFlood(t *testing.T) {
	for _, threshold := range []*int{&budgetPerCellJumped, &maxEarlyJump, &sliceLength} {
		st.Set(t, threshold, *threshold)
	}
	st.Set(t, &maxBordersPerCell, 4)
	r, withRounds, count := rand.New(rand.NewPCG(1, 40)), 0, st.Rounds(500)
	for range count {
		budgetPerCellJumped, maxEarlyJump, sliceLength = []int{12, 1e6, 1e6}[r.IntN(3)], 1<<r.IntN(4), 1<<r.IntN(8)
		g := plain{image.Pt(8+r.IntN(20), 8+r.IntN(20)), Moves(r.IntN(6)), map[image.Point]int{}}
		swamp, walls := image.Rectangle{g.someCell(r), g.someCell(r)}.Canon(), r.IntN(20)
		eachCell(image.Rectangle{Max: g.size}, func(p image.Point) {
			if r.IntN(100) >= walls {
				g.costs[p] = map[bool]int{false: 2, true: 3}[p.In(swamp)]
			}
		})
		m, _ := New(g.size.X, g.size.Y, g.moves, g.cost)
		if r.IntN(4) == 0 {
			m.Prepare(background)
		}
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
			st.Equal(t, "in pieces", fmt.Sprint(pathInPieces(r, s, q)), fmt.Sprint(path, cost, err))
		}
	}
	if withRounds < count/5 {
		t.Errorf("only %d of %d searches jumped round a penalty", withRounds, 2*count)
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
