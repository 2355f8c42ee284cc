package grid

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"

	"github.com/statespace/statespace/grid/internal/move"
	st "github.com/statespace/statespace/internal/searchtest"
)

// The tests against the brute force also run on prepared maps.

func TestLandmarksAreConsistent(t *testing.T) {
	eachMap(t, st.Rounds(150), func(r *rand.Rand, g plain, m *Map) {
		if m.preparation == nil || !m.preparation.isValid() {
			return
		}
		ends := []int32{m.cellAt(g.someCell(r)), m.cellAt(g.someCell(r))}[:1+r.IntN(2)]
		span := m.preparation.spanOf(ends)
		estimate := func(p image.Point) uint64 { return m.preparation.estimate(m.cellAt(p), &span) }
		st.Equal(t, "at an end", estimate(m.point(ends[0])), 0)
		for from := range g.costs {
			m.Neighbors(from, func(to image.Point) {
				if estimate(from) > m.rules.Weight(m.Cost(to), move.Between(from, to))+estimate(to) {
					t.Fatalf("from %v to %v, for %v on %v", from, to, ends, g)
				}
			})
		}
	})
}

// With landmarks, the first search leaves out cells that the search for the fewest moves still needs.
func TestFewestMovesOnAPreparedMap(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range st.Rounds(40) {
		g := plain{image.Pt(9, 9), Moves(r.IntN(6)), map[image.Point]int{}}
		eachCell(image.Rectangle{Max: g.size}, func(p image.Point) { g.costs[p] = min(r.IntN(6), 1) })
		m, _ := New(g.size.X, g.size.Y, g.moves, g.cost)
		m.Prepare(background)
		j, from := g.judge(nil), g.someCell(r)
		for to, want := range j.flood(from) {
			path, _, _ := m.Path(background, from, to)
			if got, isLegal := j.score(path); got != want || !isLegal {
				t.Fatalf("%v, want %v on %v\n%s", got, want, g, m.Draw(path))
			}
		}
	}
}

// costmap has random costs, and a river that parts it.
func costmap(moves Moves, scale int) *Map {
	r := rand.New(rand.NewPCG(1, 2))
	m, _ := New(200, 100, moves, func(image.Point) int { return scale * (1 + r.IntN(9)) })
	return withRiver(m)
}

func TestPrepareKeepsItsGainUntilACellIsCheaper(t *testing.T) {
	st.Set(t, &sliceLength, 16)
	for _, scale := range []int{1, 7000} {
		m, door, river := costmap(Four, scale), image.Pt(7, 90), image.Pt(100, 0)
		m.Set(door, 5)
		work := func() (steps int) {
			for _, left := range []int{0, 100} {
				s := NewSearch(m)
				s.Start(image.Pt(left+10, 10), image.Pt(left+90, 80))
				steps += workOf(func(ctx context.Context) { s.Path(ctx) })
			}
			return steps
		}
		unprepared := work()
		st.Equal(t, "cut short", []any{m.Prepare(newFuse(2000)), work()}, []any{context.Canceled, unprepared})
		st.Equal(t, "Prepare", m.Prepare(background), nil)
		for _, c := range []struct {
			p       image.Point
			cost    int
			hasGain bool
		}{{door, 5, true}, {door, Wall, true}, {door, 9, true}, {door, 5, true}, {door, 4, false}, {door, 3, false}, {river, maxCost, false}, {door, 6, false}, {river, Wall, true}} {
			m.Set(c.p, c.cost)
			st.Equal(t, fmt.Sprint("gain after ", c, " at scale ", scale), work() < unprepared/3, c.hasGain)
		}
	}
}

func TestMemoryOfPrepare(t *testing.T) {
	m := noisyMap(400, 400, Eight)
	before := bytesInUse()
	atMost(t, "bytes while it runs", allocated(func() { m.Prepare(background) }), 44*m.Len())
	atMost(t, "bytes that it keeps", bytesInUse()-before, 33*m.Len())
	runtime.KeepAlive(m)
}

func TestManyMaySearchAPreparedMap(t *testing.T) {
	m, from := costmap(Eight, 1), image.Pt(3, 3)
	want := map[image.Point]string{}
	for i := range 8 {
		want[image.Pt(25*i, 99)] = answer(m.Path(background, from, image.Pt(25*i, 99)))
	}
	m.Prepare(background)
	var wg sync.WaitGroup
	for to := range want {
		wg.Add(1)
		go func() {
			defer wg.Done()
			if got := answer(m.Path(background, from, to)); got != want[to] {
				t.Errorf("got %s, want %s", got, want[to])
			}
		}()
	}
	wg.Wait()
}
