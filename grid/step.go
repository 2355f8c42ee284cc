package grid

import (
	"context"
	"image"

	"github.com/statespace/statespace/dijkstra"
)

// A stepper is A* that goes one cell at a time. Its states are the indexes of the cells.
type stepper struct {
	*Map
	metric   metric
	lengths  [directions]uint64
	estimate func(int32) uint64

	goal     image.Point
	cheapest uint64  // the cost of any open cell, at least
	trail    []int32 // the memory for a path
}

func newStepper(m *Map) *stepper {
	s := &stepper{Map: m, metric: m.moves.metric()}
	for d := range straight {
		s.lengths[d] = s.metric.straight
		s.lengths[straight+d] = s.metric.diagonal
	}
	s.estimate = s.costLeft
	return s
}

func (s *stepper) next(from int32, visit func(int32, uint64)) {
	for exits := s.exits[from]; exits != 0; exits = exits.rest() {
		to := from + s.offsets[exits.first()]
		visit(to, uint64(s.costs[to])*s.lengths[exits.first()])
	}
}

func (s *stepper) costLeft(from int32) uint64 {
	gap := s.goal.Sub(s.point(from))
	return s.cheapest * s.metric.across(int32(gap.X), int32(gap.Y))
}

// route runs a search whose space is next.
func (s *stepper) route(ctx context.Context, search *dijkstra.Search[int32, uint64], from, to image.Point) ([]image.Point, float64, error) {
	s.goal = to
	s.cheapest = uint64(s.leastCost())
	search.Estimate = s.estimate
	search.Start(int32(s.Index(from)))
	end := int32(s.Index(to))
	cost, err := search.To(ctx, end)
	if err != nil {
		return nil, 0, err
	}
	s.trail = traceBack(search, end, s.trail)
	path := make([]image.Point, len(s.trail))
	for i, index := range s.trail {
		path[len(path)-1-i] = s.point(index)
	}
	return path, s.metric.inCells(cost), nil
}

// traceBack returns the path to a settled state, last state first, in the memory of trail.
func traceBack[S any](search *dijkstra.Search[S, uint64], end S, trail []S) []S {
	trail = trail[:0]
	for at, ok := end, true; ok; at, ok = search.Parent(at) {
		trail = append(trail, at)
	}
	return trail
}
