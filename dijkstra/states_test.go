package dijkstra_test

import (
	"context"
	"fmt"
	"math"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestStartLetsGoOfStates(t *testing.T) {
	st.Shrink(t)
	type space = dijkstra.Space[st.Parcel, int]
	type search = dijkstra.Search[st.Parcel, int]
	for name, newSearch := range map[string]func(space) *search{
		"hashed": dijkstra.New[st.Parcel, int],
		"keyed":  func(s space) *search { return dijkstra.NewKeyed(s, st.ParcelPayload) },
		"dense":  func(s space) *search { return dijkstra.NewDense(s, st.Parcels, st.ParcelNode) },
	} {
		wild := func(p st.Parcel) int { return []int{0, 900, math.MaxInt}[p.Node%11/5] }
		t.Run(name+" FuncAt", func(t *testing.T) {
			st.Release(t, func(next func(st.Parcel, func(st.Parcel, int))) st.Subject[st.Parcel, int] {
				return expose(newSearch(dijkstra.FuncAt(func(p st.Parcel, at int, visit func(st.Parcel, int)) {
					next(p, func(to st.Parcel, step int) { visit(to, at+step) })
				})))
			})
		})
		for _, estimate := range []func(st.Parcel) int{nil, wild} {
			t.Run(name, func(t *testing.T) {
				st.Release(t, func(next func(st.Parcel, func(st.Parcel, int))) st.Subject[st.Parcel, int] {
					s := newSearch(dijkstra.Func(next))
					s.Estimate = estimate
					return expose(s)
				})
			})
		}
	}
}

func TestFloatStates(t *testing.T) {
	halving := dijkstra.Func(func(p pose, visit func(pose, float64)) {
		visit(pose{x: p.x / 2}, 3)
		visit(pose{x: p.x - 1}, 1)
	})
	path, cost, err := dijkstra.ShortestPath(halving, pose{x: 3}, func(p pose) bool { return p.x == 0.25 })
	st.Equal(t, "path", fmt.Sprint(path, cost, err), "[{3 0 0} {1.5 0 0} {0.5 0 0} {0.25 0 0}] 7 <nil>")
	var moves []float64
	halving.Next(pose{x: 3}, func(p pose, _ float64) { moves = append(moves, p.x) })
	st.Equal(t, "moves", moves, []float64{1.5, 2})
}

func TestOneCallsKeepNothingOfTheUser(t *testing.T) {
	for _, hasEstimate := range []bool{false, true} {
		st.KeepsNothing(t, func(next func(st.Parcel, func(st.Parcel)), fail func() error, start st.Parcel, goal func(st.Parcel) bool) {
			weighted := func(p st.Parcel, visit func(st.Parcel, int)) { next(p, func(to st.Parcel) { visit(to, 1) }) }
			space := dijkstra.Func(weighted)
			if fail != nil {
				space = dijkstra.TryFunc(func(_ context.Context, p st.Parcel, visit func(st.Parcel, int)) error {
					weighted(p, visit)
					return fail()
				})
			}
			if hasEstimate { // which holds what the goal does
				dijkstra.AStar(space, start, goal, func(p st.Parcel) int { goal(p); return 0 })
			} else {
				dijkstra.ShortestPath(space, start, goal)
			}
		})
	}
}
