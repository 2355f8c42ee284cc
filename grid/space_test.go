package grid

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func TestASearchOnNextAgreesWithPath(t *testing.T) {
	eachMap(t, st.Rounds(200), func(r *rand.Rand, g plain, m *Map) {
		from, goal := g.somePoint(r), g.somePoint(r)
		if !g.isOpen(from) || !g.isOpen(goal) {
			return
		}
		search := dijkstra.NewDense(m, m.Len(), m.Index)
		search.Start(from)
		_, cost, err := m.Path(background, from, goal)
		st.Equal(t, "cost and error", fmt.Sprint(search.To(background, goal)), fmt.Sprint(cost, err))
	})
}
