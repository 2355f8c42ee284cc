package grid

import (
	"context"
	"fmt"
	"image"
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func allocated(f func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func atMost(t *testing.T, what string, got, most int) {
	t.Helper()
	if got > most {
		t.Errorf("%s: %d, want at most %d", what, got, most)
	}
}

// noisyMap has costs of 1 and 2 that change too often for jumps.
func noisyMap(width, height int, moves Moves) *Map {
	m, _ := New(width, height, moves, func(p image.Point) int { return 1 + (p.X*7+p.Y*3)%5/3 })
	return m
}

// wallIn builds a wall round a rectangle.
func wallIn(m *Map, room image.Rectangle) {
	eachCell(room.Inset(-1), func(p image.Point) {
		if !p.In(room) {
			m.Set(p, Wall)
		}
	})
}

// flooded returns the number of cells that the regions hold.
func flooded(m *Map) (cells int) {
	for _, f := range m.regions.floods {
		if f.joinedTo == 0 {
			cells += int(f.size)
		}
	}
	return cells
}

func TestMemoryOfAMap(t *testing.T) {
	const cells = 250_000
	for _, width := range []int{1, 500, cells} {
		atMost(t, "bytes", allocated(func() { noisyMap(width, cells/width, Eight) }), 10*cells)
	}
}

func TestADroppedMapGoesAtTheNextCollection(t *testing.T) {
	inUse := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := inUse()
	func() {
		m := openMap(1000, 1000, Eight)
		m.Set(image.Pt(7, 7), Free)
		m.Set(image.Pt(3, 3), Wall)
		m.Closest(image.Point{}, image.Pt(3, 3))
	}()
	atMost(t, "bytes still in use", inUse()-before, 1<<20)
}

func TestAQueryAllocatesForWhatItExplores(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const n = 1000
	free, _ := New(n, n, Eight, func(image.Point) int { return Free })
	for _, c := range []struct {
		m    *Map
		goal image.Point
	}{{openMap(n, n, Four), image.Pt(n-1, n-1)}, {noisyMap(n, n, Eight), image.Pt(9, 5)}, {free, image.Pt(9, 5)}} {
		s := NewSearch(c.m)
		search := func() {
			s.Start(image.Point{}, c.goal)
			s.Path(background)
		}
		atMost(t, "bytes", allocated(search), n*n/2)
		st.Equal(t, "allocations once warm", testing.AllocsPerRun(10, search), 1)
		least := 100.0
		for range 20 { // under the race detector, a pool drops things at random
			least = min(least, testing.AllocsPerRun(1, func() { c.m.Path(background, image.Point{}, c.goal) }))
		}
		st.Equal(t, "allocations of Map.Path", least, 1)
	}
}

// work counts the states that a search has expanded in its route and its survey.
func work(s *Search) (states int) {
	walkers := []*walker{&s.route.walker}
	if a, ok := s.approach.(*approach); ok {
		walkers = append(walkers, &a.survey)
	}
	for _, w := range walkers {
		if w.search != nil {
			states += int(w.search.(slotSearch).Stats().Expanded)
		}
	}
	return states
}

func TestWorkFollowsTheSmallerSide(t *testing.T) {
	m, inside, outside := noisyMap(600, 600, Four), image.Pt(302, 302), image.Pt(290, 295)
	wallIn(m, image.Rect(300, 300, 305, 305))
	for _, ends := range [][2]image.Point{{outside, inside}, {inside, outside}, {inside, image.Pt(-1000, 9)}} {
		for _, orClosest := range []bool{false, true} {
			m.Set(image.Pt(0, 0), Wall) // a door, elsewhere
			m.Set(image.Pt(0, 0), 1)
			s := NewSearch(m)
			s.OrClosest = orClosest
			s.Start(ends[0], ends[1])
			_, _, err := s.Path(background)
			st.Equal(t, "there is a path", err == nil, orClosest)
			atMost(t, fmt.Sprint("states and flooded cells for ", ends), work(s)+flooded(m), 1500)
		}
	}
}

func TestUnitsShareOneFlood(t *testing.T) {
	for _, m := range []*Map{openMap(200, 200, Eight), noisyMap(200, 200, Eight)} {
		eachCell(image.Rect(100, 0, 101, 200), func(p image.Point) { m.Set(p, Wall) })
		calls := 1
		for ; calls < 1000 && !m.regions.hasWhole.Load(); calls++ { // each has time for little
			m.Path(newFuse(2), image.Pt(0, 0), image.Pt(199, 199))
			m.Path(newFuse(20), image.Pt(0, 0), image.Pt(199, 199))
		}
		atMost(t, "calls", calls, 999)
		s := NewSearch(m)
		s.Start(image.Pt(150, 7), image.Pt(20, 80))
		_, _, err := s.Path(background)
		st.Equal(t, "another unit", []any{err, work(s)}, []any{ErrNoPath, 0})
	}
}

func TestMaxCostAndManyGoalsBoundTheWork(t *testing.T) {
	s := NewSearch(noisyMap(500, 500, Eight))
	s.MaxCost, s.OrClosest = 5, true
	s.Start(image.Pt(250, 250), image.Pt(499, 0))
	s.Path(background)
	atMost(t, "states within MaxCost", work(s), 200)

	var goals []image.Point
	eachCell(image.Rect(460, 470, 500, 495), func(p image.Point) { goals = append(goals, p, image.Pt(500-p.X, p.Y)) })
	s = NewSearch(openMap(500, 500, Eight))
	s.Beside = true
	s.Start(image.Pt(250, 0), goals...)
	s.Path(background)
	atMost(t, "states for many goals", work(s), 100)
}

// Without a bound on runs, each opening in a long corridor would scan the rest of it.
func TestNoRunIsLong(t *testing.T) {
	m := openMap(3, 5000, Eight)
	for y := range 4999 {
		place := m.stops[south].place(image.Pt(1, y))
		stop, _ := m.stops[south].firstFrom(place + 1)
		atMost(t, "moves", int(stop-place), maxRun)
	}
}

func TestADeadlineEndsALongSearch(t *testing.T) {
	s, goal := NewSearch(noisyMap(400, 400, Eight)), image.Pt(399, 200)
	frame, cancel := context.WithCancel(background)
	s.Penalty = func(p image.Point) int {
		if p.X == 100 {
			cancel()
		}
		return 0
	}
	s.Start(image.Point{}, goal)
	_, _, err := s.Path(frame)
	soFar := work(s)
	st.Equal(t, "cut short", err, context.Canceled)

	late, cancel := context.WithDeadline(background, time.Now())
	defer cancel()
	_, _, err = s.Path(late)
	st.Equal(t, "after the deadline", []any{err, work(s)}, []any{context.DeadlineExceeded, soFar})
	path, _, err := s.Path(background)
	st.Equal(t, "resumed", []any{err, path[len(path)-1], work(s) > soFar}, []any{nil, goal, true})
}

func TestOverflow(t *testing.T) {
	st.Long(t)
	const n = 5_000_000
	m, _ := New(n, 1, King, func(image.Point) int { return maxCost })
	_, cost, err := m.Path(background, image.Point{}, image.Pt(1_600_000, 0))
	st.Equal(t, "just over 10¹¹", []any{cost, err}, []any{1_600_000.0 * maxCost, nil})
	_, _, err = m.Path(background, image.Point{}, image.Pt(n-1, 0))
	st.Equal(t, "past 64 bits", err, dijkstra.ErrOverflow)
}

// The ruling for two costs depends on how their ratio compares with a few sums of 1 and √2.
func TestAllRulingsHaveNumbers(t *testing.T) {
	st.Long(t)
	for moves := range King + 1 {
		book := newRulebook()
		for _, high := range []uint16{101, 110, 119, 125, 133, 141, 145, 150, 160, 175, 190, 200, 220, 245, 270, 300, 330, 360, 400, 500, 700, maxCost} {
			for open := range cellSet(1 << 9) {
				for other := open &^ (1 << 4); other != 0 && open.has(1, 1); other = (other - 1) & open &^ (1 << 4) {
					book.number(pattern{open, other, 100, high}, moves)
					book.number(pattern{open, other, high, 100}, moves)
				}
			}
		}
		atMost(t, "rulings", len(book.rulings), 8000)
	}
}
