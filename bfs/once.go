package bfs

import (
	"context"

	spaces "github.com/statespace/statespace/internal/space"
	"github.com/statespace/statespace/internal/spare"
)

// ShortestPath returns a path with the fewest moves from start to a state that
// satisfies goal. The path holds both ends, so it has len(path)-1 moves. The error is
// [ErrNoPath] or that of a [TryFunc].
//
// It has no limit: on an endless space with no goal it runs out of memory. A
// [Search] can be bounded and cancelled.
//
// It takes O(n + m) time and O(n) memory for the n states and m moves reached. Calls use
// the memory of earlier ones. They may nest, and may run concurrently.
func ShortestPath[S comparable](space Space[S], start S, goal func(S) bool) ([]S, error) {
	entry := spare.Get[Search[S]]()
	if s := entry.Search; s != nil {
		s.space, s.next = space, spaces.BindUnit(space, &s.run)
	} else {
		entry.Search = New(space)
	}
	path, err := entry.Search.findPath(start, goal)
	entry.Put(entry.Search.Stats().Stored, entry.Search.store.Records().Bytes(), func(s *Search[S]) {
		s.Start()
		s.space, s.next = nil, nil
	})
	return path, err
}

func (s *Search[S]) findPath(start S, goal func(S) bool) ([]S, error) {
	s.Start(start)
	end, _, err := s.Find(context.Background(), goal)
	if err != nil {
		return nil, err
	}
	return s.Path(end), nil
}
