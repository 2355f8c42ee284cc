package grid

import (
	"context"
	"fmt"
	"image"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	st "github.com/statespace/statespace/internal/searchtest"
)

// A query is the arguments and fields of a Search.
type query struct {
	from              image.Point
	goals             []image.Point
	beside, orClosest bool
	maxCost           float64
	penalties         map[image.Point]int
	canEnd            map[image.Point]bool
	straight          bool
}

func someQuery(r *rand.Rand, g plain) query {
	q := query{from: g.somePoint(r), beside: r.IntN(3) == 0, orClosest: r.IntN(2) == 0, straight: r.IntN(3) == 0, maxCost: math.Inf(1)}
	for range []int{0, 1, 1, 1, 1, 2, 3, 12}[r.IntN(8)] {
		q.goals = append(q.goals, g.somePoint(r).Mul([]int{1, 1, 1, 1, 1, 1, -3, math.MaxInt / 200}[r.IntN(8)]))
	}
	if r.IntN(3) == 0 {
		q.maxCost = []float64{float64(r.IntN(20)), r.Float64() * 30, 2 * Diagonal, 0}[r.IntN(4)]
	}
	if r.IntN(3) == 0 {
		q.penalties = g.somePenalties(r)
	}
	if r.IntN(3) == 0 {
		q.canEnd = map[image.Point]bool{}
		share := r.Float64()
		eachCell(image.Rectangle{Max: g.size}, func(p image.Point) { q.canEnd[p] = r.Float64() < share })
		if r.IntN(3) == 0 {
			q.goals = nil
		}
	}
	return q
}

func (g plain) somePenalties(r *rand.Rand) map[image.Point]int {
	penalties := map[image.Point]int{}
	for range r.IntN(1 + g.size.X*g.size.Y/(1+r.IntN(2)*r.IntN(20))) {
		penalties[g.someCell(r)] = []int{Wall, Wall, 1, 5, 65535, Free}[r.IntN(6)]
	}
	return penalties
}

func (q query) accepts(p image.Point) bool { return q.canEnd == nil || q.canEnd[p] }

func (q query) start(s *Search) *Search {
	s.Beside, s.OrClosest, s.MaxCost, s.Penalty = q.beside, q.orClosest, q.maxCost, nil
	if q.penalties != nil {
		s.Penalty = func(p image.Point) int { return q.penalties[p] }
	}
	s.Straight, s.CanEnd = q.straight, nil
	if q.canEnd != nil {
		s.CanEnd = q.accepts
	}
	s.Start(q.from, q.goals...)
	return s
}

// remoteness is 0 for an end. Otherwise it is the square of the distance to the nearest goal.
func (q query) remoteness(g plain, p image.Point) (least *big.Int) {
	if len(q.goals) == 0 {
		return new(big.Int)
	}
	for _, goal := range q.goals {
		if q.beside && g.length(p, goal) != 0 {
			return new(big.Int)
		}
		dx, dy := big.NewInt(int64(p.X-goal.X)), big.NewInt(int64(p.Y-goal.Y))
		if d := dx.Add(dx.Mul(dx, dx), dy.Mul(dy, dy)); least == nil || d.Cmp(least) < 0 {
			least = d
		}
	}
	return least
}

// An outcome is what is promised about an answer.
type outcome struct {
	Score      score
	Remoteness string
	Err        string
}

func (q query) want(j judge) outcome {
	if len(q.goals) == 0 && q.canEnd == nil || !q.from.In(image.Rectangle{Max: j.size}) {
		return outcome{Err: ErrNoPath.Error()}
	}
	var best score
	var least *big.Int
	for p, s := range j.flood(q.from) {
		if s.Cost > q.maxCost || !q.accepts(p) {
			continue
		}
		if d := q.remoteness(j.plain, p); least == nil || d.Cmp(least) < 0 || d.Cmp(least) == 0 && s.compare(best) < 0 {
			least, best = d, s
		}
	}
	if least == nil || least.Sign() != 0 && !q.orClosest {
		return outcome{Err: ErrNoPath.Error()}
	}
	return outcome{Score: best, Remoteness: least.String()}
}

func (q query) got(j judge, path []image.Point, cost float64, err error) outcome {
	if err != nil && path == nil && cost == 0 {
		return outcome{Err: err.Error()}
	}
	s, isLegal := j.score(path)
	if !isLegal || path[0] != q.from || cost != s.Cost || !q.accepts(path[len(path)-1]) {
		return outcome{Err: fmt.Sprint("illegal: ", path, cost, err)}
	}
	return outcome{Score: s, Remoteness: q.remoteness(j.plain, path[len(path)-1]).String()}
}

func (q query) judge(g plain) judge {
	j := g.judge(q.penalties)
	j.plain = g.opened(q.from)
	return j
}

// A fuse is a context that ends when it has been taken up so many times, or when it is blown.
type fuse struct {
	context.Context
	left   int
	cancel func()
}

func newFuse(uses int) *fuse {
	ctx, cancel := context.WithCancel(background)
	return &fuse{ctx, uses, cancel}
}

func (f *fuse) Deadline() (time.Time, bool) {
	f.burn()
	return time.Time{}, false
}

func (f *fuse) burn() {
	if f.left--; f.left < 0 {
		f.cancel()
	}
}

// pathInPieces calls Path with contexts that end at random points.
func pathInPieces(r *rand.Rand, s *Search, q query) (path []image.Point, cost float64, err error) {
	ctx := newFuse(0)
	q.start(s)
	if penalty := s.Penalty; penalty != nil {
		s.Penalty = func(p image.Point) int {
			ctx.burn()
			return penalty(p)
		}
		s.Start(q.from, q.goals...)
	}
	for range 100_000 {
		ctx = newFuse(r.IntN(8))
		if path, cost, err = s.Path(ctx); err != context.Canceled {
			break
		}
	}
	return path, cost, err
}

func TestSearchAgainstAFlood(t *testing.T) {
	var used *Search
	eachMap(t, st.Rounds(450), func(r *rand.Rand, g plain, m *Map) {
		if used == nil || used.m != m {
			used = NewSearch(m)
		}
		for range 3 {
			q := someQuery(r, g)
			j := q.judge(g)
			fresh, _ := New(g.size.X, g.size.Y, g.moves, m.Cost)
			fresh.preparation = m.preparation
			path, cost, err := q.start(NewSearch(fresh)).Path(background)
			if got, want := q.got(j, path, cost, err), q.want(j); got != want {
				st.Equal(t, fmt.Sprintf("%+v on %v\n%s", q, g, m.Draw(path)), got, want)
			}
			want := fmt.Sprint(path, cost, err)
			if got := fmt.Sprint(pathInPieces(r, used, q)); got != want {
				st.Equal(t, fmt.Sprintf("in pieces, on a used map: %+v on %v", q, g), got, want)
			}
			st.Equal(t, "once more", fmt.Sprint(used.Path(background)), want)
		}
	})
}

func TestPathAndClosestAgainstAFlood(t *testing.T) {
	eachMap(t, st.Rounds(250), func(r *rand.Rand, g plain, m *Map) {
		from := g.somePoint(r)
		j := g.judge(nil)
		best := j.flood(from)
		for _, to := range []image.Point{g.somePoint(r), g.somePoint(r), g.somePoint(r), g.somePoint(r), g.somePoint(r), from} {
			want := outcome{Err: ErrNoPath.Error()}
			if s, exists := best[to]; exists && g.isOpen(from) {
				want = outcome{Score: s, Remoteness: "0"}
			}
			path, cost, err := m.Path(background, from, to)
			if got := (query{from: from, goals: []image.Point{to}}).got(j, path, cost, err); got != want {
				st.Equal(t, fmt.Sprintf("%v to %v on %v\n%s", from, to, g, m.Draw(path)), got, want)
			}
		}
		q := query{from: from, goals: []image.Point{g.somePoint(r)}, orClosest: true, maxCost: math.Inf(1)}
		closest, ok := m.Closest(from, q.goals[0])
		st.Equal(t, "Closest", ok, g.isOpen(from))
		if ok {
			st.Equal(t, "Closest", outcome{Score: best[closest], Remoteness: q.remoteness(g, closest).String()}, q.want(j))
		}
	})
}

func TestConcurrentSearches(t *testing.T) {
	eachMap(t, 60, func(r *rand.Rand, g plain, m *Map) {
		var wg sync.WaitGroup
		for range 4 {
			q := someQuery(r, g)
			wg.Add(1)
			go func() {
				defer wg.Done()
				m.Closest(q.from, image.Point{})
				path, cost, err := q.start(NewSearch(m)).Path(background)
				if got, want := q.got(q.judge(g), path, cost, err), q.want(q.judge(g)); got != want {
					t.Errorf("%+v: got %v, want %v", q, got, want)
				}
			}()
		}
		wg.Wait()
	})
}

func TestAPenaltyThatChangesStillGivesALegalPath(t *testing.T) {
	eachMap(t, st.Rounds(50), func(r *rand.Rand, g plain, m *Map) {
		s, from := NewSearch(m), g.someCell(r)
		s.OrClosest, s.Straight = true, r.IntN(2) == 0
		s.Penalty = func(image.Point) int { return r.IntN(3) - 1 }
		s.Start(from, g.somePoint(r))
		path, _, err := s.Path(background)
		_, isLegal := g.opened(from).judge(nil).score(path)
		st.Equal(t, "Path", []any{err, isLegal, slices.Index(path, from)}, []any{nil, true, 0})
	})
}

func TestKnownCases(t *testing.T) {
	free, _ := New(3, 2, Four, func(image.Point) int { return 0 })
	st.Equal(t, "free cells", fmt.Sprint(free.Path(background, image.Pt(0, 1), image.Pt(2, 1))), "[(0,1) (1,1) (2,1)] 0 <nil>")

	m := parse(t, ".......\n######.\n.......", Four)
	st.Equal(t, "a click on a wall", fmt.Sprint(m.Closest(image.Pt(0, 2), image.Pt(0, 1))), "(0,2) true")
	st.Equal(t, "far off", fmt.Sprint(m.Closest(image.Pt(1, 0), image.Pt(math.MinInt, math.MaxInt))), "(0,2) true")
	m = parse(t, "##.\n#..\n...", Four)
	st.Equal(t, "far off, and all but tied", fmt.Sprint(m.Closest(image.Pt(2, 0), image.Pt(math.MinInt, math.MinInt+4))), "(0,2) true")

	path, cost, _ := openMap(9, 5, King).Path(background, image.Pt(0, 2), image.Pt(4, 2))
	st.Equal(t, "no zigzag", fmt.Sprint(path, cost), "[(0,2) (1,2) (2,2) (3,2) (4,2)] 4")
}

func TestStraightKeepsToTheSegmentOnOpenGround(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for moves := range KingNoCutting + 1 {
		for _, cost := range []int{Free, 1, maxCost} {
			m, _ := New(90, 90, moves, func(image.Point) int { return cost })
			s := NewSearch(m)
			s.Straight = true
			for range st.Rounds(10) {
				from, to := image.Pt(r.IntN(90), r.IntN(90)), image.Pt(r.IntN(90), r.IntN(90))
				s.Start(from, to)
				path, got, _ := s.Path(background)
				st.Equal(t, "cost", got, m.Estimate(from, to))
				gap := to.Sub(from)
				for _, p := range path {
					if twiceTheArea := abs((p.X-from.X)*gap.Y - (p.Y-from.Y)*gap.X); float64(twiceTheArea) > math.Hypot(float64(gap.X), float64(gap.Y)) {
						t.Fatalf("%v is far from the segment, with moves %d:\n%s", p, moves, m.Draw(path))
					}
				}
			}
		}
	}
}

func TestAUnitWithNoPointsStays(t *testing.T) {
	s := NewSearch(openMap(3, 1, Four))
	st.Equal(t, "the first MaxCost", s.MaxCost, math.Inf(1))
	s.MaxCost = 0
	s.Start(image.Pt(0, 0), image.Pt(2, 0))
	st.Equal(t, "to the goal", fmt.Sprint(s.Path(background)), "[] 0 statespace: no path")
	s.OrClosest = true
	s.Start(image.Pt(0, 0), image.Pt(2, 0))
	st.Equal(t, "or closest", fmt.Sprint(s.Path(background)), "[(0,0)] 0 <nil>")
}

func TestASetThatChangesNothingKeepsASearch(t *testing.T) {
	costs := []int{1, 0, Free, Wall}
	m, _ := New(4, 1, Four, func(p image.Point) int { return costs[p.X] })
	s := NewSearch(m)
	s.Start(image.Pt(2, 0), image.Pt(0, 0))
	for x, cost := range []int{1, Free, 0, Wall} {
		m.Set(image.Pt(x, 0), cost)
	}
	st.Equal(t, "Path", fmt.Sprint(s.Path(background)), "[(2,0) (1,0) (0,0)] 1 <nil>")
}

func TestGoalsThatAreWalledInHideNoOthers(t *testing.T) {
	from, near, far := image.Pt(0, 59), image.Pt(5, 5), image.Pt(59, 0)
	for _, goals := range [][2]image.Point{{near, far}, {far, near}} {
		m := noisyMap(60, 60, Four)
		eachCell(image.Rectangle{goals[0], goals[0]}.Inset(-2).Intersect(m.Bounds()), func(p image.Point) { m.Set(p, Wall) })
		m.Set(goals[0], 1)
		m.Path(background, from, goals[0])
		s := NewSearch(m)
		s.Start(from, goals[:]...)
		path, _, err := s.Path(background)
		st.Equal(t, "Path", []any{err, slices.Contains(path, goals[1])}, []any{nil, true})
	}
}

func TestMisuseOfASearch(t *testing.T) {
	m, here, there := openMap(3, 2, Four), image.Pt(0, 0), image.Pt(2, 1)
	s := NewSearch(m)
	path := func() { s.Path(background) }
	st.Panics(t, "Path before Start", path)
	for _, s.MaxCost = range []float64{-1, math.NaN()} {
		st.Panics(t, fmt.Sprint("MaxCost is ", s.MaxCost), func() { s.Start(here, there) })
	}
	s.MaxCost = math.Inf(1)
	s.Start(here, there)
	m.Set(there, 2)
	st.Panics(t, "Path after the Map was Set", path)

	for _, penalty := range []int{-2, 65536} {
		s.Penalty = func(p image.Point) int { return penalty * (p.X % 2) }
		s.Start(here, there)
		st.Panics(t, fmt.Sprint("the Penalty of the cell (1,0) is ", penalty), path)
		st.Panics(t, "after that panicked; call Start first", path)
	}
	s.Penalty = nil
	s.Start(here, there)
	s.Penalty = func(image.Point) int { return Wall }
	st.Panics(t, "Penalty was set after Start", path)
	s.Penalty = nil
	s.CanEnd = func(image.Point) bool { return false }
	st.Panics(t, "CanEnd was set after Start", path)
	s.CanEnd = nil
	s.Start(here, here)
	s.MaxCost = -1
	st.Equal(t, "Start has read the fields", fmt.Sprint(s.Path(background)), "[(0,0)] 0 <nil>")
	copied := copyOf(s)
	st.Panics(t, "this Search is a copy", func() { copied.Start(here) })
	st.Panics(t, "this Search is a copy", func() { copied.Path(background) })
}

// The forward pass alone would go on well past the corner, and bend there.
func TestStraightBendsAtTheCorner(t *testing.T) {
	m, corner, goal := openMap(17, 9, Eight), image.Pt(8, 5), image.Pt(16, 8)
	eachCell(image.Rect(8, 0, 9, 5), func(p image.Point) { m.Set(p, Wall) })
	s := NewSearch(m)
	s.Straight = true
	s.Start(image.Pt(0, 1), goal)
	path, _, _ := s.Path(background)
	gap := goal.Sub(corner)
	for _, p := range path[slices.Index(path, corner):] {
		if twiceTheArea := abs((p.X-corner.X)*gap.Y - (p.Y-corner.Y)*gap.X); float64(twiceTheArea) > 0.75*math.Hypot(float64(gap.X), float64(gap.Y)) {
			t.Fatalf("%v is far from the segment after the corner:\n%s", p, m.Draw(path))
		}
	}
}
