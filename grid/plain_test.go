package grid

import (
	"cmp"
	"context"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/grid/internal/regions"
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

// opened returns a copy in which a wall is open.
func (g plain) opened(p image.Point) plain {
	if !g.isOpen(p) {
		g.costs = maps.Clone(g.costs)
		g.costs[p] = 1
	}
	return g
}

// length returns that of the move between two cells, whether or not they are open, or 0 if there is none.
func (g plain) length(a, b image.Point) float64 {
	d := b.Sub(a)
	switch {
	case d.X < -1 || d.X > 1 || d.Y < -1 || d.Y > 1 || a == b:
		return 0
	case d.X == 0 || d.Y == 0:
		return 1
	case g.moves == Four:
		return 0
	}
	oneSide, otherSide := g.isOpen(image.Pt(a.X, b.Y)), g.isOpen(image.Pt(b.X, a.Y))
	switch {
	case g.moves == King, g.moves == KingNoCutting && oneSide && otherSide:
		return 1
	case g.moves == EightCutting, g.moves == Eight && oneSide && otherSide, g.moves == EightNoSqueezing && (oneSide || otherSide):
		return Diagonal
	}
	return 0
}

func (g plain) isKing() bool { return g.moves == King || g.moves == KingNoCutting }

func (g plain) move(a, b image.Point) (cost float64, ok bool) {
	if entry, isOpen := g.costs[b]; isOpen && g.isOpen(a) {
		length := g.length(a, b)
		return float64(entry) * length, length != 0
	}
	return 0, false
}

// A score is what a path is judged by. The counts stay 0 where nothing is promised about them.
type score struct {
	Cost             float64
	Moves, Diagonals int
}

func (s score) compare(t score) int {
	return cmp.Or(cmp.Compare(s.Cost, t.Cost), s.Moves-t.Moves, s.Diagonals-t.Diagonals)
}

// A judge scores the moves on a map, with some penalties.
type judge struct {
	plain
	penalties map[image.Point]int
	hasFree   bool
}

func (g plain) judge(penalties map[image.Point]int) judge {
	return judge{g, penalties, slices.Contains(slices.Collect(maps.Values(g.costs)), 0)}
}

func (j judge) extend(s score, a, b image.Point) (score, bool) {
	cost, ok := j.move(a, b)
	penalty := j.penalties[b]
	if s.Cost += cost; penalty > 0 {
		s.Cost += float64(penalty) * j.length(a, b)
	}
	if j.hasFree {
		s.Moves++
	}
	if j.isKing() && a.X != b.X && a.Y != b.Y {
		s.Diagonals++
	}
	return s, ok && penalty != Wall
}

func (j judge) flood(from image.Point) map[image.Point]score {
	best := map[image.Point]score{from: {}}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		here := best[queue[0]]
		for k := range 9 {
			to := queue[0].Add(image.Pt(k%3-1, k/3-1))
			old, isKnown := best[to]
			if isKnown && old.compare(here) <= 0 {
				continue
			}
			if s, ok := j.extend(here, queue[0], to); ok && (!isKnown || s.compare(old) < 0) {
				best[to] = s
				queue = append(queue, to)
			}
		}
	}
	return best
}

func (j judge) score(path []image.Point) (s score, isLegal bool) {
	isLegal = true
	for i := 1; i < len(path) && isLegal; i++ {
		s, isLegal = j.extend(s, path[i-1], path[i])
	}
	return s, isLegal
}

func (g plain) somePoint(r *rand.Rand) image.Point {
	if r.IntN(30) == 0 {
		return image.Pt(r.IntN(g.size.X+8)-4, r.IntN(g.size.Y+8)-4)
	}
	return g.someCell(r)
}

func (g plain) someCell(r *rand.Rand) image.Point {
	return image.Pt(r.IntN(g.size.X), r.IntN(g.size.Y))
}

// eachMap calls check for small maps with walls and patches of terrain, and again after each few
// calls of Set. It prepares some of them, and varies the thresholds, so that those maps take the rare paths.
func eachMap(t *testing.T, count int, check func(r *rand.Rand, g plain, m *Map)) {
	for _, threshold := range []*int{&maxEarlyJump, &maxLateJump, &sliceLength, &scanHeadStart, &maxTies, &regions.MaxRoom, &budgetPerCellJumped} {
		st.Set(t, threshold, *threshold)
	}
	st.Set(t, &maxBordersPerCell, 0)
	st.Set(t, &maxDistance, 0)
	r := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...int) int { return choices[r.IntN(len(choices))] }
	for range count {
		maxEarlyJump, maxLateJump, maxBordersPerCell = pick(1, 2, 3, 8), pick(4, 1024), float64(pick(0, 4, 4, 4))
		sliceLength, scanHeadStart, maxTies, regions.MaxRoom = pick(1, 4, 128), pick(-1, 30, 1e6), pick(1, 1024), pick(0, 1000)
		budgetPerCellJumped = pick(12, 1e6, 1e6)
		maxDistance = uint64(pick(math.MaxInt32, math.MaxInt32, 1<<r.IntN(31)))

		g := plain{image.Pt(1+r.IntN(14), 1+r.IntN(14)), Moves(r.IntN(6)), map[image.Point]int{}}
		switch r.IntN(16) {
		case 0:
			g.size = image.Pt(60+r.IntN(80), 1+r.IntN(5))
		case 1:
			g.size = image.Pt(1+r.IntN(5), 60+r.IntN(80))
		}
		put := func(p image.Point, cost int) {
			g.costs[p] = max(cost, 0)
			if cost == Wall {
				delete(g.costs, p)
			}
		}
		usual := pick(1, 1, 2, 2, 3, 65535, Free)
		terrain := func() int { return pick(Wall, 1, 2, 3, 4, 7, usual, pick(1, 1, 1000, 65534, 0)) }
		bounds := image.Rectangle{Max: g.size}
		eachCell(bounds, func(p image.Point) { put(p, usual) })
		for range pick(0, 1, 3, 6) {
			corner, cost := g.someCell(r), terrain()
			eachCell(image.Rectangle{corner, corner.Add(g.someCell(r))}.Intersect(bounds), func(p image.Point) { put(p, cost) })
		}
		walls, specks := r.IntN(2+r.IntN(60)), pick(0, 0, 0, 5, 100)
		eachCell(bounds, func(p image.Point) {
			if r.IntN(100) < walls {
				put(p, Wall)
			} else if r.IntN(100) < specks {
				put(p, 1+r.IntN(5))
			}
		})
		m, err := New(g.size.X, g.size.Y, g.moves, g.cost)
		st.Equal(t, "New", err, nil)

		set := func(p image.Point, cost int) {
			put(p, cost)
			m.Set(p, cost)
		}
		special := g.someCell(r)
		for _, cost := range []int{pick(7, Free), usual, Wall, usual} {
			if r.IntN(4) == 0 {
				m.Prepare(newFuse(pick(1e6, 1e6, r.IntN(20))))
			}
			check(r, g, m)
			set(special, cost)
			for range r.IntN(3) {
				set(g.someCell(r), pick(Wall, usual, terrain()))
			}
		}
	}
}

func openMap(width, height int, moves Moves) *Map {
	m, _ := New(width, height, moves, func(image.Point) int { return 1 })
	return m
}
