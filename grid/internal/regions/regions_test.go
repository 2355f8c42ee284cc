package regions

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/grid/internal/move"
	st "github.com/statespace/statespace/internal/searchtest"
)

const side = 12

// A floor has four moves, and its edges are walls.
type floor [side * side]bool

var offsets = move.OffsetsFor(side)

func (f *floor) Admits(int32) bool { return true }

func (f *floor) Exits(cell int32) (exits move.Set) {
	for d := range move.StraightDirections {
		if f[cell+offsets[d]] {
			exits |= 1 << d
		}
	}
	return exits
}

func (f *floor) reachedFrom(start int32) []int32 {
	reached := []int32{start}
	for i := 0; i < len(reached); i++ {
		for _, offset := range []int32{1, -1, side, -side} {
			if to := reached[i] + offset; f[to] && !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	return reached
}

func TestAgainstAFloodWhileWallsChange(t *testing.T) {
	st.Set(t, &MaxRoom, 0)
	r := rand.New(rand.NewPCG(1, 2))
	someCell := func() int32 { return (1+r.Int32N(side-2))*side + 1 + r.Int32N(side-2) }
	var regions Regions
	for range st.Rounds(30) {
		var f floor
		regions.Reset(&f, side, side)
		MaxRoom, regions.maxFloods = r.IntN(30), 1<<r.IntN(12)
		for range 2000 {
			if cell, opens := someCell(), r.IntN(10) < 6; opens && !f[cell] {
				regions.Open(cell, f.Exits(cell))
				f[cell] = true
			} else if !opens && f[cell] {
				regions.Close()
				f[cell] = false
			}
			a, b, budget := someCell(), someCell(), []int{0, 1, 40, 1000}[r.IntN(4)]
			if !f[a] || !f[b] {
				continue
			}
			apart, isConnected := regions.Relate([]int32{a}, []int32{b}, budget)
			want := slices.Contains(f.reachedFrom(a), b)
			if want && apart == 1 || !want && isConnected || budget == 1000 && apart == 0 && !isConnected {
				t.Fatalf("%d and %d: %d apart, connected %t, with a budget of %d, on %v", a, b, apart, isConnected, budget, f)
			}
		}
	}
}
