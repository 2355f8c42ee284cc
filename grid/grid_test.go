package grid

import (
	"context"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

var background = context.Background()

// A plain is the brute force's map.
type plain struct {
	size  image.Point
	moves Moves
	costs map[image.Point]int // of the open cells
}

func (g plain) isOpen(p image.Point) bool {
	_, ok := g.costs[p]
	return ok
}

func (g plain) cost(p image.Point) int {
	if !g.isOpen(p) {
		return Wall
	}
	return g.costs[p]
}

func (g plain) move(a, b image.Point) (cost float64, ok bool) {
	d := b.Sub(a)
	if !g.isOpen(a) || !g.isOpen(b) {
		return 0, false
	}
	switch d.X*d.X + d.Y*d.Y {
	case 1:
		return float64(g.costs[b]), true
	case 2:
		isRoomy := g.isOpen(image.Pt(a.X, b.Y)) && g.isOpen(image.Pt(b.X, a.Y))
		return float64(g.costs[b]) * Diagonal, g.moves == EightCutting || g.moves == Eight && isRoomy
	}
	return 0, false
}

func (g plain) flood(from image.Point) map[image.Point]float64 {
	if !g.isOpen(from) {
		return nil
	}
	dist := map[image.Point]float64{from: 0}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for k := range 9 {
			to := queue[0].Add(image.Pt(k%3-1, k/3-1))
			cost, ok := g.move(queue[0], to)
			if old, isKnown := dist[to]; ok && (!isKnown || dist[queue[0]]+cost < old) {
				dist[to] = dist[queue[0]] + cost
				queue = append(queue, to)
			}
		}
	}
	return dist
}

// sees tests the segment against the square of each wall, in half cells.
func (g plain) sees(a, b image.Point) bool {
	sees := true
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			offLine := 2 * ((x-a.X)*(b.Y-a.Y) - (y-a.Y)*(b.X-a.X))
			if abs(offLine) <= abs(b.X-a.X)+abs(b.Y-a.Y) && !g.isOpen(image.Pt(x, y)) {
				sees = false
			}
		}
	}
	return sees
}

func (g plain) somePoint(r *rand.Rand) image.Point {
	if r.IntN(30) == 0 {
		return image.Pt(r.IntN(g.size.X+8)-4, r.IntN(g.size.Y+8)-4)
	}
	return image.Pt(r.IntN(g.size.X), r.IntN(g.size.Y))
}

// eachMap calls check for small maps, and again after each few calls of Set. Some of those
// make one cell dearer, and later cheap again.
func eachMap(t *testing.T, count int, check func(r *rand.Rand, g plain, m *Map)) {
	r := rand.New(rand.NewPCG(1, 2))
	for range count {
		g := plain{image.Pt(1+r.IntN(12), 1+r.IntN(12)), Moves(r.IntN(5) % 3), map[image.Point]int{}}
		switch r.IntN(16) {
		case 0:
			g.size = image.Pt(60+r.IntN(80), 1+r.IntN(4))
		case 1:
			g.size = image.Pt(1+r.IntN(4), 60+r.IntN(80))
		}
		walls, usual, isMixed := r.IntN(2+r.IntN(50)), []int{1, 1, 0, 65535}[r.IntN(4)], r.IntN(5) == 0
		put := func(p image.Point, cost int) {
			g.costs[p] = cost
			if cost == Wall {
				delete(g.costs, p)
			}
		}
		pick := func() int {
			if r.IntN(100) < walls {
				return Wall
			} else if isMixed {
				return r.IntN(5)
			}
			return usual
		}
		m, err := New(g.size.X, g.size.Y, g.moves, func(p image.Point) int {
			put(p, pick())
			return g.cost(p)
		})
		st.Equal(t, "New", err, nil)
		set := func(p image.Point, cost int) {
			put(p, cost)
			m.Set(p, cost)
		}
		inside := func() image.Point { return image.Pt(r.IntN(g.size.X), r.IntN(g.size.Y)) }
		special := inside()
		for round := range 4 {
			check(r, g, m)
			set(special, []int{7, usual, Wall, usual}[round])
			for range r.IntN(3) {
				set(inside(), []int{Wall, pick()}[r.IntN(2)])
			}
		}
	}
}

func TestPathAgainstAFlood(t *testing.T) {
	st.Set(t, &nearGoal, nearGoal)
	st.Set(t, &maxFan, maxFan)
	eachMap(t, 2000+st.Rounds(200), func(r *rand.Rand, g plain, m *Map) {
		nearGoal = []int{-1, -1, -1, 16}[r.IntN(4)]
		maxFan = []int32{1, 2, 3, 32}[r.IntN(4)]
		from := g.somePoint(r)
		dist := g.flood(from)
		fresh, _ := New(g.size.X, g.size.Y, g.moves, g.cost)
		for _, to := range []image.Point{g.somePoint(r), g.somePoint(r), g.somePoint(r), g.somePoint(r), from} {
			path, cost, err := m.Path(background, from, to)
			want, exists := dist[to]
			isRight := cost == want && err == ErrNoPath && path == nil
			if exists {
				total := 0.0
				isRight = err == nil && path[0] == from && path[len(path)-1] == to
				for i := 1; i < len(path); i++ {
					step, ok := g.move(path[i-1], path[i])
					total += step
					isRight = isRight && ok
				}
				isRight = isRight && cost == want && total == want
			}
			if again, _, _ := fresh.Path(background, from, to); !isRight || !slices.Equal(path, again) {
				t.Fatalf("%v to %v with moves %d: %v, %v, %v; want %v, and %v on a new map\n%s", from, to, g.moves, path, cost, err, want, again, m.Draw(nil))
			}
		}
	})
}

func TestMovesAgainstTheRules(t *testing.T) {
	eachMap(t, 300+st.Rounds(20), func(r *rand.Rand, g plain, m *Map) {
		p, goal := g.somePoint(r), g.somePoint(r)
		type moves = map[image.Point]float64
		got, want := [3]moves{{}, {}, {}}, [3]moves{{}, {}, {}}
		m.Next(p, func(to image.Point, cost float64) {
			got[0][to] = cost
			st.Equal(t, "the estimate is consistent", m.Estimate(p, goal) <= cost+m.Estimate(to, goal), true)
		})
		m.Prev(p, func(from image.Point, cost float64) { got[1][from] = cost })
		m.Neighbors(p, func(to image.Point) { got[2][to] = 0 })
		for k := range 9 {
			q := p.Add(image.Pt(k%3-1, k/3-1))
			if cost, ok := g.move(p, q); ok {
				want[0][q], want[2][q] = cost, 0
				want[1][q], _ = g.move(q, p)
			}
		}
		st.Equal(t, fmt.Sprint("at ", p), []any{got, m.Cost(p), m.Estimate(p, p)}, []any{want, g.cost(p), 0.0})

		search := dijkstra.NewDense(m, m.Len(), m.Index)
		if g.isOpen(p) && g.isOpen(goal) {
			search.Start(p)
			_, cost, err := m.Path(background, p, goal)
			st.Equal(t, "a search on Next", fmt.Sprint(search.To(background, goal)), fmt.Sprint(cost, err))
		}
	})
}

func TestClosestAgainstAFlood(t *testing.T) {
	eachMap(t, 1000+st.Rounds(50), func(r *rand.Rand, g plain, m *Map) {
		from, to := g.somePoint(r), g.somePoint(r).Mul([]int{1, 1, 1, -3, 1000}[r.IntN(5)])
		var want image.Point
		least := int64(math.MaxInt64)
		reached := g.flood(from)
		eachCell(m.Bounds(), func(p image.Point) {
			dx, dy := int64(p.X-to.X), int64(p.Y-to.Y)
			if _, ok := reached[p]; ok && dx*dx+dy*dy < least {
				want, least = p, dx*dx+dy*dy
			}
		})
		if got, ok := m.Closest(from, to); got != want || ok != g.isOpen(from) {
			t.Fatalf("%v toward %v: %v, %t; want %v on\n%s", from, to, got, ok, want, m.Draw(nil))
		}
	})
	m := openMap(5, 4, Four)
	st.Equal(t, "far off", fmt.Sprint(m.Closest(image.Pt(1, 1), image.Pt(math.MinInt, math.MaxInt))), "(0,3) true")
}

func TestSightAndSmoothing(t *testing.T) {
	eachMap(t, 1000+st.Rounds(50), func(r *rand.Rand, g plain, m *Map) {
		a, b := g.somePoint(r), g.somePoint(r)
		if want := g.sees(a, b); m.Sees(a, b) != want || m.Sees(b, a) != want {
			t.Fatalf("sight between %v and %v is not %t on\n%s", a, b, want, m.Draw(nil))
		}
		path, _, _ := m.Path(background, a, b)
		smooth := m.Smooth(path)
		isRight := path == nil && smooth == nil || smooth[0] == a && smooth[len(smooth)-1] == b && (!g.sees(a, b) || len(smooth) <= 2)
		for i := 1; i < len(smooth); i++ {
			_, isMove := g.move(smooth[i-1], smooth[i])
			isInOrder := slices.Index(path, smooth[i-1]) < slices.Index(path, smooth[i])
			isRight = isRight && isInOrder && (isMove || g.sees(smooth[i-1], smooth[i]))
		}
		if !isRight {
			t.Fatalf("smoothed to %v:\n%s", smooth, m.Draw(path))
		}
	})
}

func TestQueriesSideBySide(t *testing.T) {
	st.Set(t, &nearGoal, 2)
	eachMap(t, 100, func(r *rand.Rand, g plain, m *Map) {
		from := g.somePoint(r)
		dist := g.flood(from)
		var wg sync.WaitGroup
		for range 4 {
			to := g.somePoint(r)
			wg.Add(1)
			go func() {
				defer wg.Done()
				want, exists := dist[to]
				_, cost, err := m.Path(background, from, to)
				if closest, ok := m.Closest(from, to); cost != want || (err == nil) != exists || (ok && closest == to) != exists {
					t.Errorf("%v to %v: %v, %v and the closest %v; want %v", from, to, cost, err, closest, want)
				}
			}()
		}
		wg.Wait()
	})
}

func openMap(width, height int, moves Moves) *Map {
	m, _ := New(width, height, moves, func(image.Point) int { return 1 })
	return m
}
