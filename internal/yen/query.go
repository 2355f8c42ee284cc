// Package yen lists the paths that repeat no state, cheapest first, by Yen's
// algorithm with Lawler's partition.
//
// A forward search explores the space outward from the starts, and a graph keeps the moves that it
// finds. Every path that costs no more than the radius of that search lies inside that graph. So paths
// are sought in the graph alone, where the exact cost from each node to a goal can guide them, and
// the forward search goes on only when the next path would cost more than its radius.
//
// Only this file is generic. It gives the others numbers for states and keys for costs, so that
// they are compiled once, and not for each type of Search.
package yen

import (
	"errors"
	"slices"

	"github.com/statespace/statespace/internal/alias"
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// A Query describes the paths to list. Its costs are valid and finite.
type Query[S any, C cost.Number] struct {
	Starts   func(visit func(S, C))
	Next     func(from S, visit func(S, C))
	Goal     func(S) bool
	Estimate func(S) C // or nil
	MinCost  C         // no move costs less
}

// List yields the paths and their costs, in a running call. The empty table tells states apart.
func List[S any, C cost.Number](r *run.Run, table store.Index[S], q Query[S, C], yield func([]S, C) bool) error {
	n := &adapter[S, C]{run: r, query: q, table: table, moves: alias.NewMoves(r, q.Next, table)}
	n.values.Reset()
	n.firstArcs.Reset()
	n.collect = func(to S, c C) { n.to, n.costs = append(n.to, to), append(n.costs, c) }
	s := space{
		run:     r,
		expand:  n.expand,
		isGoal:  func(v int32) bool { return q.Goal(*n.state(v)) },
		minCost: cost.Key(q.MinCost),
		add: func(a, b uint64) (uint64, bool) {
			sum, fits := cost.Add(cost.FromKey[C](a), cost.FromKey[C](b))
			return cost.Key(sum), fits
		},
	}
	if q.Estimate != nil {
		s.estimate = func(v int32) uint64 { return cost.Key(q.Estimate(*n.state(v))) }
	}
	skipped := 0 // paths in a row
	return list(s, func(path []int32, g *graph) (goesOn bool, err error) {
		states, total, exists := n.walk(path, g)
		switch {
		case r.Stopped():
			return false, r.Err()
		case exists:
			skipped = 0
			return yield(states, total), nil
		case skipped == maxSkipped:
			return false, errUnlikeAliases
		}
		skipped++
		return true, nil
	})
}

// With a key that rounds, hardly any path of keys can be walked. So List gives up after so many that cannot.
const maxSkipped = 1000

var errUnlikeAliases = errors.New("statespace: SimplePaths needs states with one key to have the same moves")

// An adapter turns states into nodes, and arcs back into states.
type adapter[S any, C cost.Number] struct {
	run       *run.Run
	query     Query[S, C]
	table     store.Index[S]
	moves     *alias.Moves[S]
	values    paged.List[S]     // by arc, the state as its move gave it
	firstArcs paged.List[int32] // by node, the first arc into it

	// The moves of the node that is being expanded.
	collect func(S, C)
	to      []S
	costs   []C
	ids     []int32
}

// state returns the first value that a node other than the root has had.
func (n *adapter[S, C]) state(v int32) *S { return n.values.At(*n.firstArcs.At(v)) }

func (n *adapter[S, C]) expand(v int32, visit func(to int32, cost uint64)) {
	n.to, n.costs = n.to[:0], n.costs[:0]
	if v == root {
		n.query.Starts(n.collect)
	} else if n.run.MayGoOn() {
		n.run.CountExpansion()
		n.query.Next(*n.state(v), n.collect)
	}
	n.ids = slices.Grow(n.ids[:0], len(n.to))[:len(n.to)]
	if !store.Number(n.run, n.table, n.to, n.ids) {
		return
	}
	if v == root {
		n.mergeStarts()
	}
	for i, id := range n.ids {
		if isNew := id == n.firstArcs.Len(); isNew {
			n.firstArcs.Push(n.values.Len())
		}
		n.values.Push(n.to[i])
		visit(id, cost.Key(max(n.costs[i], 0)))
	}
}

// mergeStarts makes a start that was given twice count once, at its lower cost.
func (n *adapter[S, C]) mergeStarts() {
	distinct := int32(0)
	for i, id := range n.ids {
		if isNew := id > distinct; isNew || n.costs[i] < n.costs[id-1] {
			n.ids[id-1], n.to[id-1], n.costs[id-1] = id, n.to[i], n.costs[i]
			distinct = max(distinct, id)
		}
	}
	n.ids = n.ids[:distinct]
}

// walk returns the states along some arcs and the sum of their moves, or false if one of those does not exist.
//
// An arc has what Next gave for the first state seen with a key. The path may have reached
// an alias of that state, such as its mirror image, and the move is then made again.
func (n *adapter[S, C]) walk(path []int32, g *graph) (states []S, total C, exists bool) {
	states = make([]S, len(path)-1)
	for i, a := range path[1:] {
		move := alias.Move[S]{To: *n.values.At(a), Cost: g.arcs.At(a).cost}
		if i > 0 && !alias.Equal(&states[i-1], n.state(g.arcs.At(a).from)) && n.run.MayGoOn() {
			n.moves.From(states[i-1])
			if move, exists = n.moves.To(g.arcs.At(a).to, g.rank(a)); !exists {
				return nil, 0, false
			}
		}
		states[i] = move.To
		if total, exists = cost.Add(total, cost.FromKey[C](move.Cost)); !exists {
			return nil, 0, false
		}
	}
	return states, total, true
}
