package grid

import (
	"context"
	"fmt"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

// A fieldQuery is the arguments and fields of a Field.
type fieldQuery struct {
	isToward  bool
	points    []image.Point
	costs     []float64 // of the points
	maxCost   float64
	penalties map[image.Point]int
}

func someFieldQuery(r *rand.Rand, g plain) fieldQuery {
	q := fieldQuery{isToward: r.IntN(2) == 0, maxCost: math.Inf(1)}
	hasCosts := r.IntN(2) == 0
	for range []int{0, 1, 1, 1, 2, 3, 40}[r.IntN(7)] {
		cost := 0.0
		if hasCosts {
			cost = []float64{0, 1, -3, float64(r.IntN(200)-100) / 8, -1e6}[r.IntN(5)]
		}
		q.points, q.costs = append(q.points, g.somePoint(r)), append(q.costs, cost)
	}
	if r.IntN(3) == 0 {
		q.maxCost = []float64{0, float64(r.IntN(20)), r.Float64()*30 - 5, 2 * Diagonal, math.Inf(-1)}[r.IntN(5)]
	}
	if r.IntN(3) == 0 {
		q.penalties = g.somePenalties(r)
	}
	return q
}

// run fills a field, with contexts that end at random points.
func (q fieldQuery) run(r *rand.Rand, f *Field) (err error) {
	ctx := newFuse(0)
	f.MaxCost, f.Penalty = q.maxCost, nil
	if q.penalties != nil {
		f.Penalty = func(p image.Point) int {
			ctx.burn()
			return q.penalties[p]
		}
	}
	begin := f.From
	if q.isToward {
		begin = f.Toward
	}
	given := 0
	for given < len(q.points) && q.costs[given] == 0 {
		given++
	}
	begin(q.points[:given]...)
	for i := given; i < len(q.points); i++ {
		f.Add(q.points[i], q.costs[i])
	}
	for err = context.Canceled; err == context.Canceled; err = f.Run(ctx) {
		ctx = newFuse(r.IntN(12))
	}
	return err
}

func (q fieldQuery) canEnter(g plain, p image.Point) bool {
	return g.isOpen(p) && q.penalties[p] != Wall
}

// seeds returns the cells at which the ways begin or end, with their costs.
func (q fieldQuery) seeds(g plain) map[image.Point]float64 {
	seeds := map[image.Point]float64{}
	eachCell(image.Rectangle{Max: g.size}, func(p image.Point) {
		for i, given := range q.points {
			isSeed := p == given
			if q.isToward && !q.canEnter(g, given) {
				isSeed = given.In(image.Rectangle{Max: g.size}) && q.canEnter(g, p) && g.length(p, given) != 0
			}
			if old, ok := seeds[p]; isSeed && (!ok || q.costs[i] < old) {
				seeds[p] = q.costs[i]
			}
		}
	})
	return seeds
}

// link returns what it adds to the cost of a cell to go on to a cell that is farther from the seeds.
func (q fieldQuery) link(g plain, nearer, farther image.Point) (float64, bool) {
	entered := farther
	if q.isToward {
		entered = nearer
	}
	length := g.length(nearer, farther)
	return float64(g.cost(entered)+max(q.penalties[entered], 0)) * length, length != 0 && q.canEnter(g, farther)
}

func (q fieldQuery) want(g plain) map[image.Point]float64 {
	best := q.seeds(g)
	for queue := slices.Collect(maps.Keys(best)); len(queue) > 0; queue = queue[1:] {
		for k := range 9 {
			p := queue[0].Add(image.Pt(k%3-1, k/3-1))
			link, ok := q.link(g, queue[0], p)
			if old, isKnown := best[p]; ok && (!isKnown || best[queue[0]]+link < old) {
				best[p] = best[queue[0]] + link
				queue = append(queue, p)
			}
		}
	}
	maps.DeleteFunc(best, func(_ image.Point, cost float64) bool { return cost > q.maxCost })
	return best
}

// mistakeIn returns what is wrong with a finished field, or "".
func (q fieldQuery) mistakeIn(f *Field, g plain) (mistake string) {
	want, seeds := q.want(g), q.seeds(g)
	if got := maps.Collect(f.Cells()); !maps.Equal(got, want) {
		return fmt.Sprintf("the cells are %v, want %v", got, want)
	}
	eachCell(image.Rectangle{Max: g.size}.Inset(-1), func(p image.Point) {
		wantCost, isReached := want[p]
		if cost, ok := f.Cost(p); cost != wantCost || ok != isReached {
			mistake = fmt.Sprint("the cost of ", p)
		}
		var way []image.Point
		for at, goesOn := p, isReached; goesOn && len(way) <= len(want); at, goesOn = f.Step(at) {
			way = append(way, at)
		}
		next, goesOn := f.Step(p)
		link, isMove := q.link(g, next, p)
		seedCost, isSeed := seeds[p]
		if goesOn && (!isReached || !isMove || want[next]+link != wantCost) || goesOn == (isSeed && seedCost == wantCost) && isReached || len(way) > len(want) {
			mistake = fmt.Sprint("the step from ", p)
			return
		}
		if !q.isToward {
			slices.Reverse(way)
		}
		if path := f.Path(p); !slices.Equal(path, way) || (path != nil) != isReached {
			mistake = fmt.Sprint("the path for ", p)
		}
	})
	return mistake
}

func TestFieldAgainstAFlood(t *testing.T) {
	var f *Field
	eachMap(t, st.Rounds(400), func(r *rand.Rand, g plain, m *Map) {
		if f == nil || f.m != m {
			f = NewField(m)
		}
		q := someFieldQuery(r, g)
		st.Equal(t, "Run", q.run(r, f), nil)
		if mistake := q.mistakeIn(f, g); mistake != "" {
			t.Fatalf("%s, for %+v on %v\n%s", mistake, q, g, m.Draw(nil))
		}
	})
}

func TestManyMayReadAFieldWhileTheMapChanges(t *testing.T) {
	eachMap(t, 20, func(r *rand.Rand, g plain, m *Map) {
		q, f := someFieldQuery(r, g), NewField(m)
		q.run(r, f)
		var wg sync.WaitGroup
		for range 4 {
			wg.Add(1)
			go func() {
				defer wg.Done()
				if mistake := q.mistakeIn(f, g); mistake != "" || f.Run(background) != nil {
					t.Errorf("%s, for %+v on %v", mistake, q, g)
				}
			}()
		}
		p := g.someCell(r)
		for _, cost := range []int{Wall, 9, g.cost(p)} {
			m.Set(p, cost)
		}
		wg.Wait()
	})
}

func TestTheCostsOfAdd(t *testing.T) {
	f, a, b := NewField(parse(t, "..#..", Four)), image.Pt(0, 0), image.Pt(3, 0)
	for _, costs := range [][2]float64{{0.1, -1.2}, {-9e10, 0.3}, {1e-9, -1e-9}, {1e300, 1e300}, {-math.MaxFloat64, -math.MaxFloat64}} {
		f.MaxCost = math.Nextafter(max(costs[0], costs[1])+1, math.Inf(1))
		f.From()
		f.Add(a, costs[0])
		f.Add(b, costs[1])
		st.Equal(t, "Run", f.Run(background), nil)
		for i, p := range []image.Point{a, b} {
			if got, ok := f.Cost(p.Add(image.Pt(1, 0))); !ok || math.Abs(got-(costs[i]+1)) > 1e-6 {
				t.Errorf("beside %v: %v, %t", costs[i], got, ok)
			}
		}
	}
	f.MaxCost = math.Inf(1)
	f.From(a)
	f.Add(image.Pt(1, 0), math.MaxFloat64)
	st.Equal(t, "a huge cost that a move beats", fmt.Sprint(f.Run(background), maps.Collect(f.Cells())), "<nil> map[(0,0):0 (1,0):1]")
	f.From(a)
	f.Add(b, 2e11)
	st.Equal(t, "one that none beats", []error{f.Run(background), f.Run(background)}, []error{ErrOverflow, ErrOverflow})
}

func TestAFieldAllocatesForWhatItReaches(t *testing.T) {
	side := 1000
	if st.IsLong() {
		side = 3000
	}
	f, unit, cells := NewField(openMap(side, side, King)), image.Pt(side-10, side-10), 0
	f.MaxCost = 8
	findRange := func() {
		f.From(unit)
		f.Run(background)
		cells = 0
		for range f.Cells() {
			cells++
		}
		unit = unit.Sub(image.Pt(64, 64))
	}
	atMost(t, "bytes", allocated(findRange), 100_000)
	st.Equal(t, "allocations once warm", testing.AllocsPerRun(10, findRange), 0)
	st.Equal(t, "cells", cells, 17*17)
}

func TestMisuseOfAField(t *testing.T) {
	m, p := openMap(3, 2, Four), image.Pt(0, 0)
	f := NewField(m)
	run, add := func() { f.Run(background) }, func() { f.Add(p, 1) }
	isUnreadable := func() {
		for _, read := range []func(){func() { f.Cost(p) }, func() { f.Step(p) }, func() { f.Path(p) }, func() { f.Cells() }} {
			st.Panics(t, "a Field is read before Run has finished", read)
		}
	}
	st.Panics(t, "Run before Toward or From", run)
	st.Panics(t, "Add must come after Toward or From", add)
	isUnreadable()
	f.MaxCost = math.NaN()
	st.Panics(t, "MaxCost is NaN", func() { f.From(p) })
	f.MaxCost = 9

	f.Toward(p)
	for _, cost := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		st.Panics(t, fmt.Sprint("Add of the cell (0,0) with the cost ", cost), func() { f.Add(p, cost) })
	}
	st.Equal(t, "cut short", f.Run(newFuse(1)), context.Canceled)
	isUnreadable()
	st.Panics(t, "and before Run", add)
	m.Set(p, 2)
	st.Panics(t, "Run resumed after the Map was Set", run)

	f.Penalty = func(image.Point) int { return -2 }
	f.From(p)
	st.Panics(t, "the Penalty of the cell (1,0) is -2", run)
	st.Panics(t, "after that panicked", run)

	f.Penalty = nil
	f.From(p)
	run()
	copied := copyOf(f)
	for _, use := range []func(){func() { copied.From(p) }, func() { copied.Add(p, 0) }, func() { copied.Run(background) }, func() { copied.Cost(p) }} {
		st.Panics(t, "this Field is a copy", use)
	}
	st.Panics(t, "begun again inside a loop over its Cells", func() {
		for range f.Cells() {
			f.From(p)
			run()
		}
	})
}

func TestAPenaltyThatIsSetTooLate(t *testing.T) {
	f := NewField(openMap(3, 1, Four))
	f.From(image.Point{})
	f.Penalty = func(image.Point) int { return Wall }
	st.Panics(t, "Penalty was set after Toward or From", func() { f.Run(background) })
}

// The pruning rule breaks a king's ties by a toll, which a field does not charge. A Penalty turns the pruning off.
func TestPruningKeepsTheCostsOfAKingsField(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(100) {
		m, _ := New(20, 20, []Moves{King, KingNoCutting}[r.IntN(2)], func(image.Point) int { return []int{Wall, 3, 2}[min(r.IntN(20), 2)] })
		pruned, whole := NewField(m), NewField(m)
		whole.Penalty = func(image.Point) int { return 0 }
		begin := []func(*Field, ...image.Point){(*Field).From, (*Field).Toward}[r.IntN(2)]
		seeds := []image.Point{{r.IntN(20), r.IntN(20)}, {r.IntN(20), r.IntN(20)}}
		for _, f := range []*Field{pruned, whole} {
			begin(f, seeds...)
			st.Equal(t, "error", f.Run(background), nil)
		}
		if !maps.Equal(maps.Collect(pruned.Cells()), maps.Collect(whole.Cells())) {
			t.Fatalf("pruning changes the field of %v on\n%s", seeds, m.Draw(nil))
		}
	}
}
