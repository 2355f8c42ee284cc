package dfs_test

import (
	"testing"

	"github.com/statespace/statespace/bfs"
	"github.com/statespace/statespace/dfs"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestFloatStates(t *testing.T) {
	order, err := dfs.Order(background, bfs.Func(func(x float64, visit func(float64)) {
		if x > 0.5 {
			visit(x / 2)
		}
	}), 2)
	st.Equal(t, "Order", []any{order, err}, []any{[]float64{0.5, 1, 2}, nil})
}
