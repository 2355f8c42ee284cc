// Package bfs finds shortest paths when every move costs 1, by breadth-first search.
//
// Describe the moves from a state, and call [ShortestPath]:
//
//	space := bfs.ActionFunc(func(n int, visit func(to int, action string)) {
//		visit(n+1, "add")
//		visit(n*2, "double")
//	})
//	path, err := bfs.ShortestPath(space, 3, func(n int) bool { return n == 14 })
//	fmt.Println(path, space.Actions(path), err) // [3 6 7 14] [double add double] <nil>
//
// Use [Func] if the moves need no names. If the states are numbered, [Dists] and [NewTree] find the distances and
// paths to all of them. Make a [Search] for several starts or targets, a limit, or states that are not comparable.
//
// The documentation of [github.com/statespace/statespace] explains states, keys and errors.
// Package [github.com/statespace/statespace/dijkstra] is for moves with costs.
package bfs

import (
	"context"

	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
)

// ErrNoPath means that no goal can be reached.
var ErrNoPath = run.ErrNoPath

// ErrLimit means that the search stopped at a limit, such as
// [Search.MaxStates], before it had an answer.
var ErrLimit = run.ErrLimit

// A Space describes the moves between states of type S.
type Space[S any] interface {
	// Next calls visit once for each move from s, and must make finitely many calls.
	// Their order decides only the choice among tied paths. The search keeps the states
	// that it is given, so Next must not change s, or a state that it has passed to
	// visit. It must not call visit after it has returned.
	//
	// It must give the same moves each time, except as "Pruning in Next" in
	// [github.com/statespace/statespace] allows.
	Next(s S, visit func(to S))
}

// Func returns the Space whose Next method is next.
func Func[S any](next func(s S, visit func(to S))) Space[S] { return spaces.UnitFunc[S](next) }

// TryFunc returns a Space whose moves come from somewhere that can fail, such as a
// database or a network. The function next gets the context of the query, and is
// never called ahead of need.
//
// If next returns an error, the moves that it has visited are dropped, and the query ends with that error, wrapped in
// one that names the state. Ask again, and the search expands that state again. The error may hold one of this library's,
// such as the [ErrNoPath] of another search. [errors.Is] does not find that one, so it cannot be taken for this search's answer.
//
// Its Next method cannot return an error, and panics instead. So to add to such a space, wrap the
// function next and make another TryFunc.
func TryFunc[S any](next func(ctx context.Context, s S, visit func(to S)) error) Space[S] {
	return spaces.UnitTry[S](next)
}
