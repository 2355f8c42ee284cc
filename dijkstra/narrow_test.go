//go:build alltypes

package dijkstra_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

func narrow(r *rand.Rand) uint8 { return uint8(r.IntN(140)) }

func TestModelOnBytes(t *testing.T) {
	for _, estimates := range []bool{false, true} {
		t.Run("model", func(t *testing.T) { st.Model(t, subject, narrow, estimates) })
		t.Run("routes", func(t *testing.T) { st.Routes(t, subject, narrow, estimates) })
	}
}

// Whatever a search was in the middle of, after Start it must act as a new one does.
// Estimates here are wild, sums overflow, and Next fails at random.
func TestRestartedSearchIsLikeANewOne(t *testing.T) {
	st.Shrink(t)
	r := rand.New(rand.NewPCG(1, 2))
	const size = 12
	var g st.Graph[uint8]
	var guess []int
	var callsLeft int
	var story []any
	newSearch := func() *dijkstra.Search[st.State, uint8] {
		space := dijkstra.TryFunc(func(_ context.Context, s st.State, visit func(st.State, uint8)) error {
			story = append(story, s)
			g.Next(st.Keyed)(s, visit)
			callsLeft--
			return map[int]error{0: errors.New("flaky")}[callsLeft]
		})
		s := dijkstra.NewKeyed(space, st.Spec[uint8]{}.LongNode)
		s.Estimate = func(s st.State) uint8 { return uint8(guess[s.Node()]) }
		return s
	}
	tell := func(s *dijkstra.Search[st.State, uint8], noReopen bool, calls int) string {
		story = nil
		callsLeft = calls
		s.NoReopen = noReopen
		s.Start(0)
		story = append(story, s.Run(background))
		for state, dist := range s.Settled() {
			story = append(story, s.Path(state), dist)
		}
		if !noReopen && calls == 0 {
			_, err := s.AllShortest(background, st.Is(0))
			story = append(story, err)
		}
		return fmt.Sprint(story, s.Stats())
	}
	used := newSearch()
	for range st.Rounds(200) {
		g = st.RandomGraph(r, size, func(r *rand.Rand) uint8 { return uint8(r.IntN(80)) })
		g.Edges = append(g.Edges, g.Reverse().Edges...)
		guess = r.Perm(256)
		noReopen, calls := r.IntN(4) == 0, r.IntN(2)*r.IntN(2*size)
		st.Equal(t, fmt.Sprint(g), tell(used, noReopen, calls), tell(newSearch(), noReopen, calls))
	}
}
