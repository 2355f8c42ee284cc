package grid

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/statespace/statespace/grid/internal/prune"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestMovesAgainstTheRules(t *testing.T) {
	eachMap(t, st.Rounds(100), func(r *rand.Rand, g plain, m *Map) {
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
	})
}

func TestSetGivesWhatNewDoes(t *testing.T) {
	eachMap(t, st.Rounds(50), func(_ *rand.Rand, g plain, m *Map) {
		describe := func(m *Map) []any {
			var successors []prune.Successors
			for i := range int32(m.Len()) {
				successors = append(successors, *m.successorsOf(i))
			}
			return []any{fmt.Sprint(successors), m.tally.open, m.tally.borders, m.tally.cheapest * min(m.tally.open, 1), fmt.Sprint(m.stops)}
		}
		fresh, _ := New(g.size.X, g.size.Y, g.moves, g.cost)
		if !reflect.DeepEqual(describe(m), describe(fresh)) {
			st.Equal(t, fmt.Sprint(g), describe(m), describe(fresh))
		}
	})
}

// look tests the segment against the square of each cell, in half cells. It returns whether it
// touches no wall, and the highest cost that it crosses after a.
func (g judge) look(a, b image.Point) (sees bool, highest int) {
	sees = true
	eachCell(image.Rect(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X)+1, max(a.Y, b.Y)+1), func(p image.Point) {
		offLine, width := abs(2*((p.X-a.X)*(b.Y-a.Y)-(p.Y-a.Y)*(b.X-a.X))), abs(b.X-a.X)+abs(b.Y-a.Y)
		sees = sees && (offLine > width || g.isOpen(p))
		if offLine < width && p != a {
			highest = max(highest, g.cost(p)+max(g.penalties[p], 0))
			sees = sees && g.penalties[p] != Wall
		}
	})
	return sees, highest
}

// isShortcut reports whether a straight stretch may replace the moves of a path.
func (g judge) isShortcut(path []image.Point) bool {
	a, b := path[0], path[len(path)-1]
	length := math.Hypot(float64(b.X-a.X), float64(b.Y-a.Y))
	if g.isKing() {
		length = float64(max(abs(b.X-a.X), abs(b.Y-a.Y)))
	}
	sees, highest := g.look(a, b)
	moves, _ := g.score(path)
	return sees && length*float64(highest) <= moves.Cost*math.Sqrt2/Diagonal*(1+1e-12)
}

func (g judge) isStraightRun(path []image.Point) bool {
	a, b := path[0], path[len(path)-1]
	sees, _ := g.look(a, b)
	for i, p := range path {
		sees = sees && p == a.Add(path[1].Sub(a).Mul(i))
	}
	return sees
}

func TestSightAndSmoothing(t *testing.T) {
	eachMap(t, st.Rounds(300), func(r *rand.Rand, plain plain, m *Map) {
		g := judge{plain: plain}
		a, b := g.somePoint(r), g.somePoint(r)
		if want, _ := g.look(a, b); m.Sees(a, b) != want || m.Sees(b, a) != want {
			t.Fatalf("sight between %v and %v is not %t on\n%s", a, b, want, m.Draw(nil))
		}
		path, _, _ := m.Path(background, a, b)
		smooth := m.Smooth(path)
		if r.IntN(2) == 0 && g.isOpen(a) {
			g.penalties = g.somePenalties(r)
			s := query{from: a, goals: []image.Point{b}, maxCost: math.Inf(1), penalties: g.penalties}.start(NewSearch(m))
			path, _, _ = s.Path(background)
			smooth = s.Smooth(path)
		}
		isRight := path == nil && smooth == nil || smooth[0] == a && smooth[len(smooth)-1] == b && (!g.isShortcut(path) || len(smooth) <= 2)
		for i := 1; i < len(smooth); i++ {
			first, last := slices.Index(path, smooth[i-1]), slices.Index(path, smooth[i])
			isRight = isRight && first < last && (last == first+1 || g.isShortcut(path[first:last+1]) || g.isStraightRun(path[first:last+1]))
		}
		if !isRight {
			t.Fatalf("smoothed to %v on %v:\n%s", smooth, g, m.Draw(path))
		}
	})
	m := parse(t, "S~~~E\n.....", Four)
	path, _, _ := m.Path(background, image.Pt(0, 0), image.Pt(4, 0))
	st.Equal(t, "round a swamp", fmt.Sprint(m.Smooth(path)), "[(0,0) (1,1) (4,1) (4,0)]")
	slope, _ := New(6, 1, Eight, func(p image.Point) int { return 1 + p.X })
	path, _, _ = slope.Path(background, image.Pt(0, 0), image.Pt(5, 0))
	st.Equal(t, "up a slope", fmt.Sprint(slope.Smooth(path)), "[(0,0) (5,0)]")
}

func TestBadMaps(t *testing.T) {
	for _, size := range []image.Point{{0, 1}, {1, 0}, {-1, -1}, {8193, 8192}, {1 << 30, 1 << 30}} {
		_, err := New(size.X, size.Y, Four, nil)
		st.Equal(t, "size", fmt.Sprint(err), fmt.Sprintf("grid: a map must have 1 to 67108864 cells, not %d×%d", size.X, size.Y))
	}
	_, err := New(1, 1, KingNoCutting+1, nil)
	st.Equal(t, "moves", fmt.Sprint(err), "grid: the moves are 6, want one of the constants from Four to KingNoCutting")
	m := openMap(3, 2, Four)
	for _, cost := range []int{-2, -3, Free + 1, 65536} {
		want := fmt.Sprint("grid: the cell (2,1) costs ", cost, ", want Wall, Free or 0 to 65535")
		_, err := New(3, 2, Four, func(p image.Point) int { return cost * (p.X / 2 * p.Y) })
		st.Equal(t, "cost", fmt.Sprint(err), want)
		st.Panics(t, want, func() { m.Set(image.Pt(2, 1), cost) })
	}
	st.Panics(t, "Set of the cell (3,0), which is outside the bounds", func() { m.Set(image.Pt(3, 0), 1) })
	st.Equal(t, "after the panics", []int{m.Cost(image.Pt(2, 1)), m.Index(image.Pt(3, 0))}, []int{1, -1})
}

func TestASlipInArithmeticIsNoCost(t *testing.T) {
	m := parse(t, ".#", Four)
	_, err := New(2, 1, Four, func(p image.Point) int { return 2 * m.Cost(p) })
	st.Equal(t, "twice a wall", fmt.Sprint(err), "grid: the cell (1,0) costs -2, want Wall, Free or 0 to 65535")
	_, err = Parse("9.9", Four, func(_ image.Point, r rune) int { return int(r - '0') })
	st.Equal(t, "no digit", fmt.Sprint(err), "grid: line 1 has '.' in column 2, whose cost is -2; want Wall, Free or 1 to 65535")
}

// copyOf hides a copy from go vet.
func copyOf[T any](original *T) *T {
	copied := *original
	return &copied
}

func TestACopyOfAMapPanics(t *testing.T) {
	var p image.Point
	m := copyOf(openMap(3, 2, Four))
	for _, use := range []func(){
		func() { m.Set(p, 2) },
		func() { m.Cost(p) },
		func() { m.Path(background, p, p) },
		func() { m.Closest(p, p) },
		func() { m.Estimate(p, p) },
		func() { m.Next(p, nil) },
		func() { m.Sees(p, p) },
		func() { m.Draw(nil) },
		func() { m.Prepare(background) },
		func() { NewField(m).Toward(p) },
		func() { NewSearch(m).Start(p) },
	} {
		st.Panics(t, "this Map is a copy", use)
	}
}

func TestConnectedAgainstAFlood(t *testing.T) {
	eachMap(t, st.Rounds(150), func(r *rand.Rand, g plain, m *Map) {
		a := g.somePoint(r)
		reached := g.judge(nil).flood(a)
		for _, b := range []image.Point{g.somePoint(r), g.somePoint(r), g.somePoint(r), a} {
			if _, want := reached[b]; m.Connected(a, b) != (want && g.isOpen(a)) {
				t.Fatalf("Connected(%v, %v) is wrong with %v on\n%s", a, b, g.moves, m.Draw(nil))
			}
		}
	})
}

func TestConnectedFloodsOnce(t *testing.T) {
	m := withRiver(openMap(200, 200, Eight))
	flooded := countFloods(m)
	ask := func() {
		if m.Connected(image.Pt(0, 0), image.Pt(199, 0)) || !m.Connected(image.Pt(0, 0), image.Pt(99, 199)) {
			t.Error("wrong answer")
		}
	}
	ask()
	*flooded = 0
	st.Equal(t, "allocations and flooded cells", []any{testing.AllocsPerRun(3, ask), *flooded}, []any{0.0, 0})
}

func TestConnectedJumpsUntilTheFloodsKnow(t *testing.T) {
	m := openMap(500, 500, Eight)
	flooded := countFloods(m)
	floodedByACall := func() int {
		*flooded = 0
		st.Equal(t, "Connected", m.Connected(image.Pt(0, 0), image.Pt(499, 499)), true)
		return *flooded
	}
	atMost(t, "cells that the first call floods", floodedByACall(), 1000)
	for calls := 0; floodedByACall() > 0; calls++ {
		atMost(t, "calls that flood", calls, 500)
	}
	m.Set(image.Pt(7, 9), Wall)
	atMost(t, "cells that are flooded after a Set", floodedByACall(), 1000)
}

func TestMovesString(t *testing.T) {
	st.Equal(t, "names", fmt.Sprint(Four, Eight, EightCutting, King, EightNoSqueezing, KingNoCutting, Moves(6)),
		"Four Eight EightCutting King EightNoSqueezing KingNoCutting Moves(6)")
}
