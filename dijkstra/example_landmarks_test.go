package dijkstra_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/statespace/statespace/dijkstra"
)

type oneWay struct{ from, to, length int }

// roadMap returns the roads as a space, and as the space with every road turned round.
func roadMap(towns int, roads []oneWay) (forward, backward dijkstra.Space[int, int]) {
	out, in := make([][]oneWay, towns), make([][]oneWay, towns)
	for _, r := range roads {
		out[r.from] = append(out[r.from], r)
		in[r.to] = append(in[r.to], oneWay{r.to, r.from, r.length})
	}
	along := func(lists [][]oneWay) dijkstra.Space[int, int] {
		return dijkstra.Func(func(town int, visit func(int, int)) {
			for _, r := range lists[town] {
				visit(r.to, r.length)
			}
		})
	}
	return along(out), along(in)
}

// A landmark knows the distances from one town to all, and from all to it. With one-way
// roads those differ.
type landmark struct{ from, to *dijkstra.Search[int, int] }

func newLandmark(forward, backward dijkstra.Space[int, int], towns, at int) (landmark, error) {
	l := landmark{dijkstra.NewInts(forward, towns), dijkstra.NewInts(backward, towns)}
	l.from.Start(at)
	l.to.Start(at)
	return l, errors.Join(l.from.Run(context.Background()), l.to.Run(context.Background()))
}

// excess returns how much farther a is than b, or 0 if the search has not reached both.
func excess(s *dijkstra.Search[int, int], a, b int) int {
	distA, hasA := s.Dist(a)
	distB, hasB := s.Dist(b)
	if !hasA || !hasB {
		return 0
	}
	return distA - distB
}

// toward returns an estimate for a goal. No route is shorter, or it would be a short cut
// from a landmark or to it.
func toward(goal int, landmarks []landmark) func(int) int {
	return func(town int) (atLeast int) {
		for _, l := range landmarks {
			atLeast = max(atLeast, excess(l.from, goal, town), excess(l.to, town, goal))
		}
		return atLeast
	}
}

// Many routes on one road map. A few full searches, from towns on the edge of the map, give
// an estimate for all later routes.
func Example_landmarks() {
	const towns = 100 // in a row, and slower one way than the other
	var roads []oneWay
	for town := range towns - 1 {
		roads = append(roads, oneWay{town, town + 1, 3}, oneWay{town + 1, town, 2})
	}
	forward, backward := roadMap(towns, roads)
	edge, err := newLandmark(forward, backward, towns, 0)
	if err != nil {
		fmt.Println(err)
		return
	}
	search := dijkstra.NewInts(forward, towns)
	for _, search.Estimate = range []func(int) int{nil, toward(70, []landmark{edge})} {
		search.Start(50)
		length, err := search.To(context.Background(), 70)
		fmt.Println(length, err, "after", search.Stats().Expanded, "expansions")
	}
	// Output:
	// 60 <nil> after 49 expansions
	// 60 <nil> after 20 expansions
}
