package grid

import (
	"fmt"
	"image"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/prune"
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

func TestAUsedSearchAllocatesOnlyItsPathElsewhere(t *testing.T) {
	s, from := NewSearch(noisyMap(1000, 1000, Eight)), image.Pt(900, 900)
	search := func() {
		s.Start(from, from.Add(image.Pt(9, 5)))
		s.Path(background)
		from = from.Sub(image.Pt(80, 80))
	}
	st.Equal(t, "allocations", testing.AllocsPerRun(10, search), 1)
}

func TestMemoryOfAWholeSearch(t *testing.T) {
	m := noisyMap(700, 700, Eight)
	eachCell(image.Rect(697, 697, 700, 700), func(p image.Point) { m.Set(p, maxCost) })
	s := NewSearch(m)
	s.Start(image.Point{}, image.Pt(699, 699))
	atMost(t, "bytes", allocated(func() { s.Path(background) }), 20*m.Len())
}

func TestMemoryOfAMap(t *testing.T) {
	const cells = 250_000
	for _, width := range []int{1, 500, cells} {
		atMost(t, "bytes", allocated(func() { noisyMap(width, cells/width, Eight) }), 10*cells)
	}
}

func bytesInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestADroppedMapGoesAtTheNextCollection(t *testing.T) {
	before := bytesInUse()
	func() {
		m := openMap(500, 500, Eight)
		m.Set(image.Pt(7, 7), Free)
		m.Set(image.Pt(3, 3), Wall)
		m.Prepare(background)
		m.Closest(image.Point{}, image.Pt(3, 3))
	}()
	atMost(t, "bytes still in use", bytesInUse()-before, 1<<20)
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
		st.Equal(t, fmt.Sprint("allocations once warm, to ", c.goal), testing.AllocsPerRun(10, search), 1)
		least := 100.0
		for range 20 { // under the race detector, a pool drops things at random
			least = min(least, testing.AllocsPerRun(1, func() { c.m.Path(background, image.Point{}, c.goal) }))
		}
		st.Equal(t, "allocations of Map.Path", least, 1)
	}
}

// Without a bound on jumps, each opening in a long corridor would scan the rest of it.
func TestNoJumpIsLong(t *testing.T) {
	m := openMap(3, 5000, Eight)
	for y := range 4999 {
		place := m.stops[move.South].place(image.Pt(1, y))
		stop, _ := m.stops[move.South].firstFrom(place + 1)
		atMost(t, "moves", int(stop-place), maxLateJump)
	}
}

func TestOverflow(t *testing.T) {
	st.Long(t)
	const n = 5_000_000
	m, _ := New(n, 1, King, func(image.Point) int { return maxCost })
	_, cost, err := m.Path(background, image.Point{}, image.Pt(1_600_000, 0))
	st.Equal(t, "just over 10¹¹", []any{cost, err}, []any{1_600_000.0 * maxCost, nil})
	_, _, err = m.Path(background, image.Point{}, image.Pt(n-1, 0))
	st.Equal(t, "past 64 bits", []error{err, err}, []error{ErrOverflow, dijkstra.ErrOverflow})

	f := NewField(m)
	f.From(image.Point{})
	st.Equal(t, "a field", f.Run(background), ErrOverflow)

	st.Equal(t, "Prepare", m.Prepare(background), nil)
	_, cost, err = m.Path(background, image.Pt(1_600_000, 0), image.Point{})
	st.Equal(t, "prepared", []any{cost, err}, []any{1_600_000.0 * maxCost, nil})
	_, _, err = m.Path(background, image.Point{}, image.Pt(n-1, 0))
	st.Equal(t, "past 64 bits, prepared", err, ErrOverflow)
}

// The successors for two costs depend on how their ratio compares with a few sums of 1 and √2.
func TestAllSuccessorsHaveIDs(t *testing.T) {
	st.Long(t)
	const middle = 1 << 4
	for moves := range rulesFor {
		table, last := prune.NewTable(&rulesFor[moves]), prune.Wall
		for _, high := range []uint16{101, 110, 119, 125, 133, 141, 145, 150, 160, 175, 190, 200, 220, 245, 270, 300, 330, 360, 400, 500, 700, maxCost} {
			for open := range prune.CellSet(1 << 9) {
				for other := open &^ middle; other != 0 && open&middle != 0; other = (other - 1) & open &^ middle {
					last = max(last, table.Find(prune.Pattern{Open: open, Other: other, Cost: 100, OtherCost: high}))
					last = max(last, table.Find(prune.Pattern{Open: open, Other: other, Cost: high, OtherCost: 100}))
				}
			}
		}
		atMost(t, "IDs", int(last), 8000)
	}
}
