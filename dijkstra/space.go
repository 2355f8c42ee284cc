// Package dijkstra finds cheapest paths when moves have costs, by Dijkstra's
// algorithm or, given an estimate, by A*.
//
// Describe the moves with a [Space]. For one path, call [ShortestPath]. For
// anything more (A*, several starts or targets, distances to everything,
// limits, states that are not comparable) make a [Search].
//
// The documentation of [github.com/statespace/statespace] explains states,
// keys and errors. Package [github.com/statespace/statespace/bfs] has the
// same API for moves that all cost 1.
//
// # Costs
//
// A cost is an integer or a float, and must not be negative or NaN. A move that
// costs +Inf is no move. Sums never wrap: a move whose total would not fit in
// the type is left out, and [ErrOverflow] says when that mattered.
//
// Ties are exact. With floats, 0.1+0.2 is dearer than 0.3; where ties matter,
// scale the costs to integers.
package dijkstra

import (
	"context"

	"golang.org/x/exp/constraints"

	spaces "github.com/statespace/statespace/internal/space"
)

// Cost is the set of types that a cost can have.
type Cost interface {
	constraints.Integer | constraints.Float
}

// A Space describes the moves between states of type S, with costs of type C.
type Space[S any, C Cost] interface {
	// Next calls visit once for each move from s. It must make finitely many
	// calls, the same ones in the same order each time. The search keeps the
	// states that it is given, so Next must not change s, or a state that it
	// has passed to visit; nor may it keep visit after it returns.
	Next(s S, visit func(to S, cost C))
}

// Func returns the Space whose Next method is next.
func Func[S any, C Cost](next func(s S, visit func(to S, cost C))) Space[S, C] {
	return spaces.WeightedFunc[S, C](next)
}

// ShortestPath returns a cheapest path from start to a state that satisfies
// goal, and its cost. The path holds both ends. The error is [ErrNoPath],
// [ErrInvalidCost] or [ErrOverflow].
//
// It has no limit: on an endless space with no goal it runs out of memory. A
// [Search] can be bounded and cancelled.
//
// It takes O(n + m) time and memory for the n states and m moves reached.
func ShortestPath[S comparable, C Cost](space Space[S, C], start S, goal func(S) bool) ([]S, C, error) {
	s := New(space)
	s.Start(start)
	end, dist, err := s.Find(context.Background(), goal)
	if err != nil {
		return nil, 0, err
	}
	return s.Path(end), dist, nil
}
