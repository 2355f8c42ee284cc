package main

import (
	"context"
	"iter"

	"github.com/statespace/statespace/dijkstra"
)

var background = context.Background()

// A search is one from either package.
type search[S any, C dijkstra.Cost] interface {
	Start(...S)
	Run(context.Context) error
	All(context.Context) iter.Seq2[S, C]
	Dist(S) (C, bool)
	Path(S) []S
}

// exhaust reaches every state from start, and rebuilds the path to end.
func exhaust[S any, C dijkstra.Cost](s search[S, C], start, end S) func() answer {
	s.Start(start)
	check(s.Run(background))
	path := s.Path(end)
	return func() (a answer) {
		for _, d := range s.All(background) {
			a.states++
			a.sum += int64(d)
		}
		d, _ := s.Dist(path[len(path)-1])
		a.path = int64(d)
		return a
	}
}
