package dijkstra_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/statespace/statespace/dijkstra"
	st "github.com/statespace/statespace/internal/searchtest"
)

type cell struct{ x, y int }

// octileSearch returns a started search on an open plane, with straight moves that
// cost 1 and diagonal ones that cost √2. Kind 0 has no estimate, and the others
// have the usual ways to write it.
func octileSearch(goal cell, kind int) *dijkstra.Search[cell, float32] {
	s := dijkstra.New(dijkstra.Func(func(c cell, visit func(cell, float32)) {
		for _, d := range []cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			visit(cell{c.x + d.x, c.y + d.y}, []float32{1, math.Sqrt2}[d.x*d.x*d.y*d.y])
		}
	}))
	if kind > 0 {
		s.Estimate = func(c cell) float32 {
			dx, dy := float32(max(c.x-goal.x, goal.x-c.x)), float32(max(c.y-goal.y, goal.y-c.y))
			long, short := max(dx, dy), min(dx, dy)
			return []float32{long + (math.Sqrt2-1)*short, long - short + math.Sqrt2*short, dx + dy + (math.Sqrt2-2)*short}[kind-1]
		}
	}
	s.Start(cell{})
	return s
}

func TestAllShortestWithARoundedEstimate(t *testing.T) {
	size := 20
	if st.IsLong() {
		size = 40
	}
	for x := range size {
		for y := range x + 1 {
			goal := cell{x, y}
			var answers [4]string
			for kind := range answers {
				paths, err := octileSearch(goal, kind).AllShortest(background, func(c cell) bool { return c == goal })
				st.Equal(t, "error", err, nil)
				count, err := paths.Count()
				states := paths.States()
				slices.SortFunc(states, func(a, b cell) int { return (a.x-b.x)*1000 + a.y - b.y })
				answers[kind] = fmt.Sprint(paths.Dist(), count, err, states)
				st.Equal(t, fmt.Sprint(goal, kind), answers[kind], answers[0])
			}
		}
	}
}

func TestRoundedEstimateCausesNoExplosion(t *testing.T) {
	goals := []cell{{24, 12}, {13, 3}, {37, 36}, {90, 1}, {70, 40}}
	if st.IsLong() {
		goals = append(goals, cell{300, 170})
	}
	for _, goal := range goals {
		isGoal := func(c cell) bool { return c == goal }
		want := float64(goal.x) + (math.Sqrt2-1)*float64(goal.y)
		area := (goal.x - goal.y + 1) * (goal.y + 1) // of the cells on shortest paths
		for kind := 1; kind <= 3; kind++ {
			check := func(query string, s *dijkstra.Search[cell, float32], got float32, err error, most int) {
				if err != nil || math.Abs(float64(got)/want-1) > 1e-5 || s.Stats().Expanded > int64(most) {
					t.Errorf("%s to %v with estimate %d: %v, %v after %d expansions", query, goal, kind, got, err, s.Stats().Expanded)
				}
			}
			s := octileSearch(goal, kind)
			s.Progress = func(stats dijkstra.Stats) {
				if stats.Expanded > 1e6 {
					t.Fatalf("a million expansions to %v with estimate %d", goal, kind)
				}
			}
			_, got, err := s.IDAStar(background, isGoal)
			check("IDAStar", s, got, err, 3*goal.x)

			s.Start(cell{})
			got, err = s.To(background, goal)
			check("To", s, got, err, 4*area)

			s.Start(cell{})
			listed := 0
			for _, got = range s.SimplePaths(background, isGoal) {
				listed++
				if listed == 3 {
					break
				}
			}
			check("SimplePaths", s, got, s.Err(), 4*area)
		}
	}
}

// Whole numbers are exact as floats, so IDAStar must not blur them.
func TestIDAStarIsExactWhenSumsAre(t *testing.T) {
	s := fromS[float64]("ST4000000000000001 SA4000000000000000 AT0", nil)
	st.Equal(t, "IDAStar", fmt.Sprint(s.IDAStar(background, isT)), "[S A T] 4e+15 <nil>")
}

func TestTiesAreJudgedAtEachState(t *testing.T) {
	paths, err := fromS[float64]("SB0.1 BC0.2 SC0.3 CT0.7", nil).AllShortest(background, isT)
	st.Equal(t, "paths", []any{err, slices.Collect(paths.All())}, []any{nil, [][]string{{"S", "C", "T"}}})
}

func TestSimplePathsWithRounding(t *testing.T) {
	st.SimpleRoutes(t, subject, func(r *rand.Rand) float64 { return float64(1+r.IntN(9)) / 10 })
}
