package dijkstra_test

import (
	"context"
	"math"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestStampWraps(t *testing.T) {
	const n = 6
	s := dijkstra.NewInts(dijkstra.Func(func(node int, visit func(int, int)) { visit(min(node+1, n-1), 1) }), n)
	dijkstra.SetStamp(s, math.MaxInt32-15) // a few searches before it wraps
	for start := range n {
		s.Start(start)
		dist, err := s.To(context.Background(), n-1)
		_, keptOldLabel := s.Dist(0)
		st.Equal(t, "search", []any{dist, err, keptOldLabel}, []any{n - 1 - start, nil, start == 0})
	}
}
