// Package dijkstra finds cheapest paths when moves have costs, by Dijkstra's algorithm or A*.
//
// Describe the moves from a state, and call [ShortestPath], or [AStar] if you have a heuristic:
//
//	space := dijkstra.ActionFunc(func(n int, visit func(to, cost int, action string)) {
//		visit(n+1, 1, "add")
//		visit(n*2, 5, "double")
//	})
//	path, cost, err := dijkstra.ShortestPath(space, 5, func(n int) bool { return n == 13 })
//	fmt.Println(space.Actions(path), cost, err) // [add double add] 7 <nil>
//
// Use [Func] if the moves need no names. If the states are numbered, [Dists] and [NewTree] find the costs and
// paths to all of them. Make a [Search] for several starts or targets, a limit, or states that are not comparable.
// For a budget, or the trade-offs between several costs, wrap the space in [Prune].
//
// The documentation of [github.com/statespace/statespace] explains states, keys and errors.
// Package [github.com/statespace/statespace/bellmanford] is for negative costs.
package dijkstra

import (
	"context"

	"golang.org/x/exp/constraints"

	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
)

// ErrNoPath means that no goal can be reached. It is the same value as in package bfs.
var ErrNoPath = run.ErrNoPath

// ErrLimit means that the search stopped at a limit, such as [Search.MaxStates], before it
// had an answer. It is the same value as in package bfs.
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

// Cost is the set of types that a cost can have. A cost must not be negative or NaN, and a move that costs +Inf is no
// move. Sums never wrap: a move whose total would not fit is left out. If only such moves are left, a query returns [ErrOverflow].
//
// With floats, a search chooses between two routes with a plain <, and reports the plain sum along a path. But 0.1+0.2 is
// not quite 0.3. So two totals count as equal if rounding explains their difference. That holds for ties in
// [Search.AllShortest] and [Search.SimplePaths], for the limit of [Search.Within] and for the bound of [Search.IDAStar].
//
// The rule allows for eight steps of arithmetic in each cost; km/speed*60 has two. A difference of nearby numbers, or the
// logarithm of a number near 1, can be off by far more, so use integers if such costs must tie. Exact sums are
// compared exactly, so 1e15+1 is more than 1e15.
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
// If next returns an error, the moves that it has visited are dropped, and the query ends with that error, wrapped in
// one that names the state. Ask again, and the search expands that state again. The error may hold one of this library's,
// such as the [ErrNoPath] of another search. [errors.Is] does not find that one, so it cannot be taken for this search's answer.
//
// Its Next method cannot return an error, and panics instead. So to add to such a space, wrap the
// function next and make another TryFunc.
func TryFunc[S any, C Cost](next func(ctx context.Context, s S, visit func(to S, cost C)) error) Space[S, C] {
	return spaces.WeightedTry[S, C](next)
}
