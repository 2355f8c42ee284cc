package grid

import (
	"context"
	"fmt"
	"image"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	st "github.com/statespace/statespace/internal/searchtest"
)

func hashIsWall(_ image.Point, r rune) int {
	if r == '#' {
		return Wall
	}
	return 1
}

func parse(t *testing.T, text string, moves Moves) *Map {
	m, err := Parse(text, moves, hashIsWall)
	st.Equal(t, "Parse", err, nil)
	return m
}

func TestParse(t *testing.T) {
	var calls string
	m, err := Parse("\ufeff\r\n\né #\r\n\t.x\r\n\r\n", Four, func(p image.Point, r rune) int {
		calls += fmt.Sprint(p, string(r))
		return hashIsWall(p, r)
	})
	st.Equal(t, "Parse", []any{m.Draw(nil), calls, err}, []any{"..#\n...", "(0,0)é(1,0) (2,0)#(0,1)\t(1,1).(2,1)x", nil})
	st.Equal(t, "Draw", m.Draw([]image.Point{{0, 0}, {0, 1}, {9, 9}, {1, 1}}), "S.#\n*E.")
	for text, want := range map[string]string{
		"":             "grid: the text has no cells",
		"\ufeff\r\n\n": "grid: the text has no cells",
		"\n..\n...":    "grid: line 3 has 3 cells, but line 2 has 2",
		"..\r..\r":     "grid: line 1 holds a carriage return; lines must end with LF or CRLF",
		"..\n\n..":     "grid: line 2 has 0 cells, but line 1 has 2",
	} {
		_, err := Parse(text, Four, nil)
		st.Equal(t, "error", fmt.Sprint(err), want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("\ufeff.#\r\n..\r\n")
	f.Add("é\xff\n\r\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := Parse(text, Eight, hashIsWall); err == nil {
			st.Equal(t, "round trip", parse(t, m.Draw(nil), Eight).Draw(nil), m.Draw(nil))
			st.Equal(t, "walls", strings.Count(m.Draw(nil), "#"), strings.Count(text, "#"))
		}
	})
}

func TestBadMaps(t *testing.T) {
	for _, size := range []image.Point{{0, 1}, {1, 0}, {-1, -1}, {8193, 8192}, {1 << 30, 1 << 30}} {
		_, err := New(size.X, size.Y, Four, nil)
		st.Equal(t, "size", fmt.Sprint(err), fmt.Sprintf("grid: a map must have 1 to 67108864 cells, not %d×%d", size.X, size.Y))
	}
	_, err := New(1, 1, EightCutting+1, nil)
	st.Equal(t, "moves", fmt.Sprint(err), "grid: the moves are 3, want Four, Eight or EightCutting")
	m := openMap(3, 2, Four)
	for _, cost := range []int{-2, 65536} {
		want := fmt.Sprint("grid: the cell (2,1) costs ", cost, ", want Wall or 0 to 65535")
		_, err := New(3, 2, Four, func(p image.Point) int { return cost * (p.X / 2 * p.Y) })
		st.Equal(t, "cost", fmt.Sprint(err), want)
		st.Panics(t, want, func() { m.Set(image.Pt(2, 1), cost) })
	}
	st.Panics(t, "Set of the cell (3,0), which is outside the bounds", func() { m.Set(image.Pt(3, 0), 1) })
	st.Equal(t, "after the panics", []int{m.Cost(image.Pt(2, 1)), m.Index(image.Pt(3, 0))}, []int{1, -1})
}

func allocated(f func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestMemory(t *testing.T) {
	const cells = 250_000
	for _, width := range []int{1, 500, cells} {
		var m *Map
		forMap := allocated(func() {
			m = openMap(width, cells/width, Eight)
			m.Closest(image.Point{}, image.Point{})
		})
		if forMap > 8*cells {
			t.Errorf("%d bytes for a map that is %d wide", forMap, width)
		}
	}
}

// A jumping query on an open map needs little memory, and no stack.
func TestALargeOpenMap(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const n = 1000
	for moves, cells := range map[Moves]int{Four: 2*n - 1, Eight: n} {
		m := openMap(n, n, moves)
		m.Set(image.Pt(5, 9), 2)
		m.Set(image.Pt(5, 9), 1)
		for goal, cells := range map[image.Point]int{{n - 1, n - 1}: cells, {9, 0}: 10} {
			var path []image.Point
			route := func() { path, _, _ = m.Path(background, image.Point{}, goal) }
			if bytes := allocated(route); bytes > n*n/4 || len(path) != cells {
				t.Errorf("%d cells to %v, for %d bytes", len(path), goal, bytes)
			}
			least := 100.0
			for range 20 { // under the race detector, a pool drops things at random
				least = min(least, testing.AllocsPerRun(1, route))
			}
			st.Equal(t, "allocations once warm", least, 1)
		}
	}
}

func TestRegionsAreFoundOnlyWhenNeeded(t *testing.T) {
	m := parse(t, "..#.\n..#.", Eight)
	here, beyond := image.Pt(0, 0), image.Pt(3, 0)
	var known []bool
	for _, do := range []func(){
		func() { m.Path(background, here, image.Pt(1, 1)) },
		func() { m.Path(background, here, beyond) },
		func() { m.Set(here, 5) },
		func() { m.Set(image.Pt(2, 1), 1) },
		func() { m.Path(background, here, beyond) },
	} {
		do()
		known = append(known, m.regions.areKnown.Load())
	}
	st.Equal(t, "known", known, []bool{false, true, true, false, false})

	m.Set(image.Pt(2, 1), Wall)
	ended, cancel := context.WithCancel(background)
	cancel()
	m.findRegions(ended)
	st.Equal(t, "known after the context has ended", m.regions.areKnown.Load(), false)
	m.Path(background, here, beyond)
	_, _, err := m.Path(ended, here, beyond)
	st.Equal(t, "an answer that needs no search", err, ErrNoPath)
}

func TestPathObeysItsContext(t *testing.T) {
	side := 200
	if st.IsLong() {
		side = 8192
	}
	ended, cancel := context.WithCancel(background)
	cancel()
	m := openMap(side, side, Eight)
	for _, cost := range []int{1, 2} {
		m.Set(image.Pt(1, 0), cost)
		for _, goal := range []image.Point{{3, 3}, {side - 1, side - 1}} {
			path, _, err := m.Path(ended, image.Point{}, goal)
			st.Equal(t, "Path", []any{path == nil, err}, []any{true, context.Canceled})
		}
	}
}
