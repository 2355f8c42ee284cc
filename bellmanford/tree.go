// Package bellmanford finds cheapest paths when costs may be negative.
//
// Describe the moves with a [dijkstra.Space], call [Run], and ask the [Tree] that
// it returns. To find the greatest score, give each move the negative of its score
// as its cost. If no cost is negative, package dijkstra is faster, and can stop at
// the goal.
//
// A negative cycle is a cycle whose costs add up to less than zero. A state that
// can be reached from one has no cheapest path, because going round once more is
// always cheaper. All other states keep their answers.
//
// A move that costs +Inf is no move, and a cost of -Inf or NaN is an error.
//
// With floats, a cycle must be negative by more than a tolerance. That is 10⁻¹⁰ of the sum of the absolute
// values of its costs, or 10⁻⁶ with float32. A cycle that is negative by less counts as zero, and the paths
// to its states may be that much costlier than the cheapest. So 0.3, -0.1, -0.2 is no negative cycle,
// and 0.3, -0.300000001 is one. The cost that is reported is always the plain sum along the path.
//
// The logarithm of a rate near 1 can be off by more than the tolerance. Add a small fee to
// such a cost, as the example of [Tree.Cycle] does.
//
// The documentation of [github.com/statespace/statespace] explains states and errors.
package bellmanford

import (
	"context"
	"iter"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// ErrUnbounded means that a state has no cheapest path, because a negative cycle
// leads to it.
var ErrUnbounded = run.ErrUnbounded

// These errors are the same values as in package dijkstra.
var (
	// ErrNoPath means that a state cannot be reached.
	ErrNoPath = run.ErrNoPath

	// ErrInvalidCost means that a move costs -Inf or NaN. It comes wrapped in an
	// error that names the move, so test for it with [errors.Is].
	ErrInvalidCost = run.ErrInvalidCost

	// ErrOverflow means that a least cost is too high or too low for the cost type.
	ErrOverflow = run.ErrOverflow

	// ErrLimit means that the space has more than 2,147,483,646 states or moves.
	ErrLimit = run.ErrLimit
)

// A Tree holds the cheapest paths from some starts to all the states that they can
// reach. It never changes, and is safe for concurrent use.
type Tree[S comparable, C dijkstra.Cost] struct {
	states store.Store[S, struct{}]
	labels []label[C] // by id
	cycle  []int32
}

// Run finds the cheapest paths from the starts to every state that they can reach.
// The number of those states must be finite. It calls Next once for each. Every start
// begins at a cost of 0, and with no starts the tree is empty.
//
// A negative cycle is not an error here: ask [Tree.Cycle] whether there is one.
//
// If a least cost does not fit in C, Run returns [ErrOverflow] together with the
// tree, which still answers for the other states. With any other error, such as the
// cause of ctx, the tree is nil. Run panics if the space is a [dijkstra.FuncAt].
//
// For n states and m moves it takes O(n + m) memory. The time is O(n + m) if the
// space has no cycle, usually little more if it has, and O(nm) at worst.
func Run[S comparable, C dijkstra.Cost](ctx context.Context, space dijkstra.Space[S, C], starts ...S) (*Tree[S, C], error) {
	t := &Tree[S, C]{states: store.New[S, struct{}]()}
	err := run.Once(ctx, func(r *run.Run) error {
		if g := explore(r, t.states, space, starts); g != nil {
			t.labels, t.cycle = solve(g, r.Stopped)
		}
		return r.Err()
	})
	if err != nil {
		return nil, err
	}
	for id := 1; id < len(t.labels); id++ {
		if t.check(int32(id)) == ErrOverflow {
			return t, ErrOverflow
		}
	}
	return t, nil
}

// To returns the least cost of reaching target, in O(1) time. The error is
// [ErrNoPath], [ErrUnbounded] or [ErrOverflow].
func (t *Tree[S, C]) To(target S) (C, error) {
	id := t.states.Find(target)
	if err := t.check(id); err != nil {
		return 0, err
	}
	return t.labels[id].cost.Value, nil
}

// Path returns a new slice with a cheapest path from a start to a state, both
// included, in time proportional to its length. It returns nil if [Tree.To]
// returns an error.
func (t *Tree[S, C]) Path(to S) []S {
	id := t.states.Find(to)
	if t.check(id) != nil {
		return nil
	}
	return store.Path(id, func(id int32) (S, int32) { return t.state(id), t.labels[id].parent })
}

// All returns an iterator over the states that have a least cost, and those costs.
// They come in the order in which Run first met them, which is not that of cost.
func (t *Tree[S, C]) All() iter.Seq2[S, C] {
	return func(yield func(S, C) bool) {
		for id := int32(1); int(id) < len(t.labels); id++ {
			if t.check(id) == nil && !yield(t.state(id), t.labels[id].cost.Value) {
				return
			}
		}
	}
}

// Cycle returns a new slice with a negative cycle that the starts can reach, with
// its first state repeated last. It returns nil if there is none.
func (t *Tree[S, C]) Cycle() []S {
	var cycle []S
	for _, id := range t.cycle {
		cycle = append(cycle, t.state(id))
	}
	return cycle
}

func (t *Tree[S, C]) state(id int32) S { return t.states.Records().At(id).State }

// check returns why a state has no least cost, or nil if it has one.
func (t *Tree[S, C]) check(id int32) error {
	switch l := &t.labels[id]; {
	case id == 0:
		return ErrNoPath
	case l.status == unbounded:
		return ErrUnbounded
	case !l.cost.Fits():
		return ErrOverflow
	}
	return nil
}

// A label is what is known of the way to a state.
type label[C dijkstra.Cost] struct {
	cost   cost.Wide[C]
	parent int32 // 0 for a start
	status status
}

type status uint8

const (
	unreached status = iota
	reached
	unbounded
)
