package grid_test

import (
	"context"
	"fmt"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid"
	st "github.com/statespace/statespace/internal/searchtest"
)

// eachRoughMap calls check for small maps of every kind of moves, with three cells of each.
func eachRoughMap(check func(m *grid.Map, moves grid.Moves, a, b, c image.Point)) {
	r := rand.New(rand.NewPCG(1, 2))
	someCell := func() image.Point { return image.Pt(r.IntN(6), r.IntN(6)) }
	for range st.Rounds(300) {
		moves := grid.Moves(r.IntN(6))
		m, _ := grid.New(6, 6, moves, func(image.Point) int { return []int{grid.Wall, grid.Free, 1, 1, 9}[r.IntN(5)] })
		check(m, moves, someCell(), someCell(), someCell())
	}
}

func TestAFleeMapLeadsAway(t *testing.T) {
	ctx := context.Background()
	eachRoughMap(func(m *grid.Map, _ grid.Moves, hunter, monster, _ image.Point) {
		flee, err := fleeMap(ctx, m, hunter)
		st.Equal(t, "error", err, nil)
		_, before, err := m.Path(ctx, hunter, monster)
		if err != nil || hunter == monster {
			return
		}
		way := flee.Path(monster)
		_, after, _ := m.Path(ctx, hunter, way[len(way)-1])
		st.Equal(t, m.Draw(way), []bool{after >= before, slices.Contains(way, hunter)}, []bool{true, false})
	})
}

// hasWay reports whether a cell can get beside the castle, on a fresh map with a tower.
func hasWay(m *grid.Map, moves grid.Moves, tower, from, castle image.Point) bool {
	built, _ := grid.New(6, 6, moves, func(p image.Point) int {
		if p == tower {
			return grid.Wall
		}
		return m.Cost(p)
	})
	f := grid.NewField(built)
	f.Toward(castle)
	f.Run(context.Background())
	_, ok := f.Cost(from)
	return ok
}

func TestTowersThatBlockAreRefused(t *testing.T) {
	ctx := context.Background()
	eachRoughMap(func(m *grid.Map, moves grid.Moves, tower, gate, castle image.Point) {
		m.Set(castle, grid.Wall)
		if m.Cost(gate) == grid.Wall {
			return
		}
		ground, isAllowed := m.Cost(tower), hasWay(m, moves, tower, gate, castle)
		blocks, err := wouldBlock(ctx, m, tower, gate, []image.Point{castle})
		st.Equal(t, m.Draw(nil), []any{blocks, err, m.Cost(tower)}, []any{!isAllowed, nil, ground})

		d := &defence{m: m, castle: []image.Point{castle}, field: grid.NewField(m), spare: grid.NewField(m)}
		over, cancel := context.WithCancel(ctx)
		cancel()
		d.build(tower)
		got := []bool{d.update(over, nil), d.update(ctx, []image.Point{gate}), m.Cost(tower) == ground}
		st.Equal(t, m.Draw(nil), got, []bool{false, isAllowed, !isAllowed || ground == grid.Wall})
	})
}

// cheapest is the brute force for the recipes. It returns the least cost of each state that some moves reach.
func cheapest[S comparable](start S, next func(S, func(S, float64))) map[S]float64 {
	costs := map[S]float64{start: 0}
	for queue := []S{start}; len(queue) > 0; queue = queue[1:] {
		next(queue[0], func(to S, cost float64) {
			if known, ok := costs[to]; !ok || costs[queue[0]]+cost < known {
				costs[to] = costs[queue[0]] + cost
				queue = append(queue, to)
			}
		})
	}
	return costs
}

var steps = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}}

func TestWideUnitAgainstABruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	someCell := func() image.Point { return image.Pt(r.IntN(9), r.IntN(9)) }
	for range st.Rounds(1000) {
		moves, size := []grid.Moves{grid.Four, grid.King}[r.IntN(2)], image.Pt(1+r.IntN(3), 1+r.IntN(2))
		m, _ := grid.New(9, 9, moves, func(image.Point) int { return []int{grid.Wall, 3, 1}[min(r.IntN(14), 2)] })
		from, target := someCell(), someCell()
		penalties := map[image.Point]int{someCell(): 5, someCell(): grid.Wall, target: []int{0, grid.Wall}[r.IntN(2)]}
		ways := steps[:map[grid.Moves]int{grid.Four: 4, grid.King: 8}[moves]]
		costs := cheapest(from, func(p image.Point, visit func(image.Point, float64)) {
			for _, step := range ways {
				var ground, extra []int
				for i := range size.X * size.Y {
					cell := p.Add(step).Add(image.Pt(i%size.X, i/size.X))
					ground, extra = append(ground, m.Cost(cell)), append(extra, penalties[cell])
				}
				if !slices.Contains(ground, grid.Wall) && !slices.Contains(extra, grid.Wall) {
					visit(p.Add(step), float64(slices.Max(ground)+slices.Max(extra)))
				}
			}
		})
		want := math.Inf(1)
		for p, cost := range costs {
			for _, step := range append(slices.Clone(ways), image.Point{}) {
				if target.In(image.Rectangle{Max: size}.Add(p.Add(step))) {
					want = min(want, cost)
				}
			}
		}
		u := wideUnit{size}
		wide, err := u.mapOf(m, moves)
		st.Equal(t, "error", err, nil)
		_, got, err := u.walkUpTo(context.Background(), wide, from, target, func(p image.Point) int { return penalties[p] })
		if err == grid.ErrNoPath {
			got = math.Inf(1)
		}
		st.Equal(t, fmt.Sprint(size, " from ", from, " to ", target, penalties, " with ", moves, " on\n", m.Draw(nil)), got, want)
	}
}

func TestHexagons(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range st.Rounds(100) {
		isOpenGround := round%4 == 0
		m, _ := grid.New(7, 7, grid.King, func(image.Point) int { return []int{2, 2, 5, grid.Wall}[r.IntN(4)*min(round%4, 1)] })
		from := image.Pt(r.IntN(7), r.IntN(7))
		m.Set(from, 2)
		for to, want := range cheapest(from, func(p image.Point, visit func(image.Point, float64)) {
			for _, step := range steps[:6] {
				if cost := m.Cost(p.Add(step)); cost != grid.Wall {
					visit(p.Add(step), float64(cost))
				}
			}
		}) {
			_, got, err := hexPath(m, from, to)
			if estimate := hexEstimate(m, to)(from); got != want || err != nil || isOpenGround && estimate != want {
				t.Fatalf("%v to %v costs %v, %v with the estimate %v, want %v", from, to, got, err, estimate, want)
			}
		}
	}
}

// Two flights meet in one cell, and an end of a flight may be a wall.
func TestFloors(t *testing.T) {
	eachRoughMap(func(m *grid.Map, _ grid.Moves, a, b, c image.Point) {
		flights := [][2]spot{{{0, a}, {1, b}}, {{2, c}, {1, b}}}
		_, got, err := dijkstra.ShortestPath(building([]*grid.Map{m, m, m}, flights, 3), spot{0, b}, func(s spot) bool { return s == spot{2, a} })
		_, there, errThere := m.Path(context.Background(), b, a)
		_, back, errBack := m.Path(context.Background(), c, a)
		if errThere != nil || errBack != nil {
			st.Equal(t, m.Draw(nil), err, grid.ErrNoPath)
		} else {
			st.Equal(t, m.Draw(nil), got, there+3+3+back)
		}
	})
}

func TestZonesOfControl(t *testing.T) {
	eachRoughMap(func(m *grid.Map, _ grid.Moves, unit, enemy, other image.Point) {
		want := cheapest(unit, func(p image.Point, visit func(image.Point, float64)) {
			isHeld := false
			m.Neighbors(p, func(q image.Point) { isHeld = isHeld || q == enemy || q == other })
			m.Next(p, func(to image.Point, cost float64) {
				if (p == unit || !isHeld) && to != enemy && to != other {
					visit(to, cost)
				}
			})
		})
		maps.DeleteFunc(want, func(_ image.Point, cost float64) bool { return cost > 4 })
		got, err := rangeAmong(context.Background(), m, unit, []image.Point{enemy, other}, 4)
		st.Equal(t, m.Draw(nil), []any{got, err}, []any{want, nil})
	})
}

func TestNearestGoals(t *testing.T) {
	ctx := context.Background()
	eachRoughMap(func(m *grid.Map, _ grid.Moves, a, b, _ image.Point) {
		m.Set(a, 1)
		m.Set(b, 9)
		field := grid.NewField(m)
		field.Toward(a, b)
		st.Equal(t, "error", field.Run(ctx), nil)
		nearest := nearestGoals(field)
		for p, want := range field.Cells() {
			goal := nearest[p]
			_, got, err := m.Path(ctx, p, goal)
			st.Equal(t, m.Draw(nil), []any{goal == a || goal == b, got, err}, []any{true, want, nil})
		}
	})
}

func TestApproachKeepsToThePointsAndOffOtherUnits(t *testing.T) {
	ctx := context.Background()
	eachRoughMap(func(m *grid.Map, _ grid.Moves, unit, enemy, ally image.Point) {
		m.Set(unit, 1)
		path, err := approach(ctx, m, unit, []image.Point{enemy}, []image.Point{ally}, 3)
		if unit == enemy || unit == ally {
			return
		}
		alone := grid.NewSearch(m)
		alone.Beside = true
		alone.Start(unit, enemy)
		_, _, want := alone.Path(ctx)
		if st.Equal(t, m.Draw(nil), err, want); err != nil {
			return
		}
		end := path[len(path)-1]
		_, cost, _ := m.Path(ctx, unit, end)
		st.Equal(t, m.Draw(path), []bool{cost <= 3, end == ally, slices.Contains(path, enemy)}, []bool{true, false, false})
	})
}

func TestApproachQueuesBehindAnAlly(t *testing.T) {
	m, _ := grid.New(6, 1, grid.Four, func(image.Point) int { return 1 })
	got := fmt.Sprint(approach(context.Background(), m, image.Pt(0, 0), []image.Point{{5, 0}}, []image.Point{{4, 0}, {3, 0}}, 9))
	st.Equal(t, "path", got, "[(0,0) (1,0) (2,0)] <nil>")
}

func TestATowerOffTheMapDoesNothing(t *testing.T) {
	ctx, castle := context.Background(), []image.Point{{2, 0}}
	m, _ := grid.New(3, 1, grid.Four, func(image.Point) int { return 1 })
	st.Equal(t, "wouldBlock", fmt.Sprint(wouldBlock(ctx, m, image.Pt(-1, 7), image.Pt(0, 0), castle)), "false <nil>")
	d := &defence{m: m, castle: castle, field: grid.NewField(m), spare: grid.NewField(m)}
	d.build(image.Pt(-1, 7))
	st.Equal(t, "a tower is finished", d.update(ctx, nil), false)
}

func TestCostmapHasAWhiteBackground(t *testing.T) {
	picture := &image.NRGBA{Rect: image.Rect(5, 5, 9, 6), Stride: 16, Pix: []uint8{0, 0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 55, 255, 255, 255, 9}}
	m, err := costmap(context.Background(), picture)
	st.Equal(t, "error", err, nil)
	var costs []int
	for x := range 4 {
		costs = append(costs, m.Cost(image.Pt(x, 0)))
	}
	st.Equal(t, "costs", costs, []int{1, grid.Wall, 56, 1})
}

func TestMarchTakesTheFewestTurns(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(300) {
		m, _ := grid.New(7, 7, grid.Moves(r.IntN(6)), func(image.Point) int { return []int{grid.Wall, grid.Free, 1, 2, 2, 3, 5}[r.IntN(7)] })
		from, to, points := image.Pt(0, r.IntN(7)), image.Pt(6, r.IntN(7)), float64(3+r.IntN(4))
		want, exists := cheapest(from, func(p image.Point, visit func(image.Point, float64)) {
			for end, cost := range cheapest(p, m.Next) {
				if cost <= points {
					visit(end, min(math.Ceil(cost), 1))
				}
			}
		})[to]
		path, turns, err := march(m, from, to, points)
		walked, left := 0, 0.0
		for i := 1; i < len(path); i++ {
			m.Next(path[i-1], func(next image.Point, cost float64) {
				if next == path[i] {
					if left -= cost; left < 0 {
						walked, left = walked+1, points-cost
					}
				}
			})
		}
		st.Equal(t, m.Draw(path), []any{turns, walked, err == nil}, []any{int(want), int(want), exists})
	}
}
