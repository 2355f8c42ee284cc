package grid_test

import (
	"context"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/grid"
	st "github.com/statespace/statespace/internal/searchtest"
)

// eachRoughMap calls check for small maps of every kind of moves, with three cells of each.
func eachRoughMap(check func(m *grid.Map, moves grid.Moves, a, b, c image.Point)) {
	r := rand.New(rand.NewPCG(1, 2))
	someCell := func() image.Point { return image.Pt(r.IntN(6), r.IntN(6)) }
	for range st.Rounds(300) {
		moves := grid.Moves(r.IntN(6))
		m, _ := grid.New(6, 6, moves, func(image.Point) int { return []int{grid.Wall, grid.Free, 1, 1, 9}[r.IntN(5)] })
		check(m, moves, someCell(), someCell(), someCell())
	}
}

func TestAFleeMapLeadsAway(t *testing.T) {
	ctx := context.Background()
	eachRoughMap(func(m *grid.Map, _ grid.Moves, hunter, monster, _ image.Point) {
		flee, err := fleeMap(ctx, m, hunter)
		st.Equal(t, "error", err, nil)
		_, before, err := m.Path(ctx, hunter, monster)
		if err != nil || hunter == monster {
			return
		}
		way := flee.Path(monster)
		_, after, _ := m.Path(ctx, hunter, way[len(way)-1])
		st.Equal(t, m.Draw(way), []bool{after >= before, slices.Contains(way, hunter)}, []bool{true, false})
	})
}

// hasWay reports whether a cell can get beside the castle, on a fresh map with a tower.
func hasWay(m *grid.Map, moves grid.Moves, tower, from, castle image.Point) bool {
	built, _ := grid.New(6, 6, moves, func(p image.Point) int {
		if p == tower {
			return grid.Wall
		}
		return m.Cost(p)
	})
	f := grid.NewField(built)
	f.Toward(castle)
	f.Run(context.Background())
	_, ok := f.Cost(from)
	return ok
}

func TestTowersThatBlockAreRefused(t *testing.T) {
	ctx := context.Background()
	eachRoughMap(func(m *grid.Map, moves grid.Moves, tower, gate, castle image.Point) {
		m.Set(castle, grid.Wall)
		if m.Cost(gate) == grid.Wall {
			return
		}
		ground, isAllowed := m.Cost(tower), hasWay(m, moves, tower, gate, castle)
		blocks, err := wouldBlock(ctx, m, tower, gate, []image.Point{castle})
		st.Equal(t, m.Draw(nil), []any{blocks, err, m.Cost(tower)}, []any{!isAllowed, nil, ground})

		d := &defence{m: m, castle: []image.Point{castle}, field: grid.NewField(m), spare: grid.NewField(m)}
		over, cancel := context.WithCancel(ctx)
		cancel()
		d.build(tower)
		got := []bool{d.update(over, nil), d.update(ctx, []image.Point{gate}), m.Cost(tower) == ground}
		st.Equal(t, m.Draw(nil), got, []bool{false, isAllowed, !isAllowed || ground == grid.Wall})
	})
}
