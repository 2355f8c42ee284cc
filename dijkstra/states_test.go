package dijkstra_test

import (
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
	halving := dijkstra.Func(func(x float64, visit func(float64, int)) {
		visit(x/2, 3)
		visit(x-1, 1)
	})
	path, cost, err := dijkstra.ShortestPath(halving, 3, func(x float64) bool { return x == 0.25 })
	st.Equal(t, "path", fmt.Sprint(path, cost, err), "[3 1.5 0.5 0.25] 7 <nil>")
	var moves []float64
	halving.Next(3, func(x float64, _ int) { moves = append(moves, x) })
	st.Equal(t, "moves", moves, []float64{1.5, 2})
}
