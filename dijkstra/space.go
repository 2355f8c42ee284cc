// Package dijkstra finds cheapest paths when moves have costs, by Dijkstra's
// algorithm or, given a heuristic, by A*.
//
// For the distances to all numbered states, call [Dists], which also serves as 0-1 BFS, or [NewTree]
// for their paths too. For one path, describe the moves with a [Space] and call [ShortestPath] or [AStar]. Make a [Search] if
// you need more: several starts or targets, a limit, or states that are not comparable.
//
// For a budget, or the trade-offs between several costs, wrap the space in [Prune].
//
// The documentation of [github.com/statespace/statespace] explains states,
// keys and errors. Package [github.com/statespace/statespace/bfs] has much
// the same API for moves that all cost 1.
//
// # Costs
//
// A cost is an integer or a float, and must not be negative or NaN. A move that
// costs +Inf is no move. Sums never wrap: a move whose total would not fit in the
// type is left out. If a query then runs out of states although such a move led to
// a new one, it returns [ErrOverflow]. For negative costs, see package
// [github.com/statespace/statespace/bellmanford].
//
// # Floats and ties
//
// A search chooses between two routes with a plain <, and reports the plain sum along a path. But with
// floats, 0.1+0.2 is not quite 0.3. So where the question is whether two totals are the same, a difference
// that rounding explains does not count. That holds for ties in [Search.AllShortest] and
// [Search.SimplePaths], for the limit of [Search.Within] and for the bound of [Search.IDAStar].
//
// Each cost may have been rounded up to eight times, as in km/speed*60. A difference of nearby numbers, or the
// logarithm of a number near 1, can be off by far more, so use integers if such costs must tie.
// Sums that are exact are compared exactly: 1e15 then 1 is costlier than 1e15.
package dijkstra

import (
	"context"

	"golang.org/x/exp/constraints"

	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
)

// ErrNoPath means that no goal can be reached.
// It is the same value as in package bfs.
var ErrNoPath = run.ErrNoPath

// ErrLimit means that the search stopped at a limit, such as
// [Search.MaxStates], before it had an answer.
// It is the same value as in package bfs.
var ErrLimit = run.ErrLimit

// ErrInvalidCost means that the search met a negative or NaN cost, or a
// NaN estimate. It comes wrapped in an error that names the place, so
// test for it with [errors.Is]. Every query returns it until the next Start.
var ErrInvalidCost = run.ErrInvalidCost

// ErrOverflow means that the only states left to search cost more than the cost
// type can hold. A wider type may find a path.
var ErrOverflow = run.ErrOverflow

// ErrZeroCycle means that paths cannot be counted, because a cycle that costs
// nothing lies on one of them.
var ErrZeroCycle = run.ErrZeroCycle

// Cost is the set of types that a cost can have.
type Cost interface {
	constraints.Integer | constraints.Float
}

// A Space describes the moves between states of type S, with costs of type C.
type Space[S any, C Cost] interface {
	// Next calls visit once for each move from s, and must make finitely many calls.
	// Their order decides only the choice among tied paths. The search keeps the states
	// that it is given, so Next must not change s, or a state that it has passed to
	// visit. It must not call visit after it has returned.
	//
	// It must give the same moves each time, except as "Pruning in Next" in
	// [github.com/statespace/statespace] allows.
	Next(s S, visit func(to S, cost C))
}

// Func returns the Space whose Next method is next.
func Func[S any, C Cost](next func(s S, visit func(to S, cost C))) Space[S, C] {
	return spaces.WeightedFunc[S, C](next)
}

// FuncAt returns a Space whose moves depend on the cost so far, as they do with a
// timetable or a bottleneck. The function next is told the cost at which s was
// reached, and visits each state with the new total, not with the cost of the move.
//
// A total below at is [ErrInvalidCost]. Arriving later must never help: with a lower
// at, next must offer every move that it offers with a higher one, at a total that is
// no higher. That holds for a timetable if the traveller is allowed to wait.
//
// [Bidirectional], AllShortest and SimplePaths cannot be right on such a space, so
// they panic, as does a call of its Next method.
func FuncAt[S any, C Cost](next func(s S, at C, visit func(to S, total C))) Space[S, C] {
	return spaces.At[S, C](next)
}

// TryFunc returns a Space whose moves come from somewhere that can fail, such as a
// database or a network. The function next gets the context of the query, and is
// never called ahead of need.
//
// If next returns an error, the moves that it has visited are dropped, and the
// query ends with that error, wrapped in one that names the state. Ask again, and
// the search expands that state again. If the error is or wraps one of this library's,
// such as the [ErrNoPath] of another search, that one is hidden from [errors.Is], so
// that it cannot be mistaken for the answer of this search.
//
// Every search in this module handles a TryFunc in this way. But its Next method has
// no way to return an error. So if you call that yourself, or from another Space, an
// error becomes a panic.
func TryFunc[S any, C Cost](next func(ctx context.Context, s S, visit func(to S, cost C)) error) Space[S, C] {
	return spaces.WeightedTry[S, C](next)
}
