package dijkstra

import (
	"context"

	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/spare"
)

// ShortestPath returns a cheapest path from start to a state that satisfies
// goal, and its cost. The path holds both ends. The error is [ErrNoPath],
// [ErrInvalidCost], [ErrOverflow] or that of a [TryFunc].
//
// It has no limit: on an endless space with no goal it runs out of memory. A
// [Search] can be bounded and cancelled.
//
// It takes O(n + m) time and O(n) memory for the n states and m moves reached. Calls use the
// memory of earlier ones. They may nest, and may run concurrently.
func ShortestPath[S comparable, C Cost](space Space[S, C], start S, goal func(S) bool) ([]S, C, error) {
	entry := getSpare(space)
	path, dist, err := entry.Search.findPath(start, goal)
	putSpare(entry)
	return path, dist, err
}

// AStar is like [ShortestPath], but is guided by a heuristic: an estimate of the cost left from
// a state to the nearest goal. The path is a cheapest one if the heuristic is admissible, which means
// that it never overestimates. The closer it comes, the fewer states are expanded;
// see the field Estimate of [Search].
func AStar[S comparable, C Cost](space Space[S, C], start S, goal func(S) bool, estimate func(S) C) ([]S, C, error) {
	entry := getSpare(space)
	entry.Search.Estimate = estimate
	path, dist, err := entry.Search.findPath(start, goal)
	entry.Search.Estimate = nil
	putSpare(entry)
	return path, dist, err
}

func (s *Search[S, C]) findPath(start S, goal func(S) bool) ([]S, C, error) {
	s.Start(start)
	end, dist, err := s.Find(context.Background(), goal)
	if err != nil {
		return nil, 0, err
	}
	return s.Path(end), dist, nil
}

func getSpare[S comparable, C Cost](space Space[S, C]) *spare.Entry[Search[S, C]] {
	entry := spare.Get[Search[S, C]]()
	if s := entry.Search; s != nil {
		s.space.Bind(space, &s.run)
	} else {
		entry.Search = New(space)
	}
	return entry
}

func putSpare[S comparable, C Cost](entry *spare.Entry[Search[S, C]]) {
	bytes := entry.Search.tree.records.Bytes()
	//bundle:optional
	if entry.Search.tree.history != nil {
		bytes += entry.Search.tree.history.ways.Bytes()
	}
	entry.Put(entry.Search.Stats().Stored, bytes, func(s *Search[S, C]) {
		s.Start()
		s.space = spaces.Expander[S, C]{}
	})
}
