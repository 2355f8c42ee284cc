package bfs_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/statespace/statespace/bfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestStartLetsGoOfStates(t *testing.T) {
	st.Shrink(t)
	for name, newSearch := range map[string]func(bfs.Space[st.Parcel]) *bfs.Search[st.Parcel]{
		"hashed": bfs.New[st.Parcel],
		"keyed":  func(space bfs.Space[st.Parcel]) *bfs.Search[st.Parcel] { return bfs.NewKeyed(space, st.ParcelPayload) },
		"dense": func(space bfs.Space[st.Parcel]) *bfs.Search[st.Parcel] {
			return bfs.NewDense(space, st.Parcels, st.ParcelNode)
		},
	} {
		type moves = func(st.Parcel, func(st.Parcel, int))
		t.Run(name, func(t *testing.T) {
			st.Release(t, func(next moves) st.Subject[st.Parcel, int] { return expose(newSearch(withoutCosts(next, nil))) })
		})
		t.Run(name+" TryFunc", func(t *testing.T) {
			st.Release(t, func(next moves) st.Subject[st.Parcel, int] {
				return expose(newSearch(withoutCosts(next, context.Context.Err)))
			})
		})
		t.Run(name+" Workers", func(t *testing.T) {
			shareEverything(t)
			st.Release(t, func(next moves) st.Subject[st.Parcel, int] {
				s := newSearch(bfs.Func(withoutWeights(next)))
				s.Workers = 3
				return expose(s)
			})
		})
	}
}

func TestFloatStates(t *testing.T) {
	st.Shrink(t)
	halving := bfs.Func(func(x float64, visit func(float64)) {
		visit(x / 2)
		visit(x - 1)
	})
	path, err := bfs.ShortestPath(halving, 9, func(x float64) bool { return x == 0.25 })
	st.Equal(t, "path", fmt.Sprint(path, err), "[9 4.5 2.25 1.25 0.25] <nil>")
}

func TestShortestPathKeepsNothingOfTheUser(t *testing.T) {
	st.KeepsNothing(t, func(next func(st.Parcel, func(st.Parcel)), fail func() error, start st.Parcel, goal func(st.Parcel) bool) {
		space := bfs.Func(next)
		if fail != nil {
			space = bfs.TryFunc(func(_ context.Context, p st.Parcel, visit func(st.Parcel)) error {
				next(p, visit)
				return fail()
			})
		}
		bfs.ShortestPath(space, start, goal)
	})
}
