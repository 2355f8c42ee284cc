// Package tied holds all the paths that tie for shortest, as the graph of the
// moves that lie on one.
//
// Only this file and alias.go depend on the type of a state, so that the others are compiled once.
package tied

import (
	"slices"

	"github.com/statespace/statespace/internal/run"
)

// A Pass goes once more over the states of a search that might be on a shortest path. It collects
// their tight moves: those that are a shortest way to the state that they reach. It knows states
// by the ids that the search gave them.
type Pass[S any] struct {
	ids    []int32 // of the root, which is 0, and then of the candidates, nearest first
	moves  Graph   // with a node for each of those that has been expanded; its heads are ids
	values []S     // by arc, the state as its move gave it, payload and all
}

// A Search is what a Pass needs to know of one.
type Search[S any] struct {
	State  func(id int32) S
	IsGoal func(id int32) bool

	// Expand calls AddMove for each tight move from a candidate.
	Expand func(id int32)
}

// AddCandidate adds a state. All must be added before Finish, and nearest first.
// For a start, also call AddMove.
func (p *Pass[S]) AddCandidate(id int32) {
	if p.ids == nil {
		p.ids = []int32{0}
	}
	p.ids = append(p.ids, id)
}

// AddMove adds a tight move from the state that is being expanded.
func (p *Pass[S]) AddMove(to int32, value S) {
	p.moves.heads = append(p.moves.heads, to)
	p.values = append(p.values, value)
}

// OtherMoves is the message for a search whose tight moves no longer lead to its goal.
const OtherMoves = "statespace: Next gave other moves when it was called again"

// Finish returns the paths to the goals, or nil if there are none. If r stops, its result means
// nothing. It can then be called again, and goes on with the next state to expand.
func (p *Pass[S]) Finish(r *run.Run, s Search[S]) *Paths[S] {
	p.moves.collect(r, p.ids, s.Expand)
	p.values = p.values[:len(p.moves.heads)]
	for v := 1; v < len(p.moves.nodes) && !r.Stopped(); v++ {
		p.moves.nodes[v].goal = s.IsGoal(p.ids[v])
	}
	if r.Stopped() {
		return nil
	}
	useful, ids, arcs := p.moves.usefulPart(p.ids)
	if useful == nil {
		return nil
	}
	paths := &Paths[S]{Graph: useful, states: make([]S, len(ids)), values: make([]S, len(arcs))}
	for v := 1; v < len(ids); v++ {
		paths.states[v] = s.State(ids[v])
	}
	for i, a := range arcs {
		paths.values[i] = p.values[a]
	}
	return paths
}

// Paths is a Graph, and the states that it stands for.
type Paths[S any] struct {
	Graph   *Graph
	Aliases *Aliases[S] // nil if a key stands for one state
	states  []S         // by node
	values  []S         // by arc
}

// States returns the states of all nodes but the root.
func (p *Paths[S]) States() []S { return append([]S(nil), p.states[1:]...) }

// A stepper returns the state to which an arc leads from the end of a path, which is at node v.
type stepper[S any] func(path []S, v int32, arc int) (to S, exists bool)

// List yields each path that repeats no state, in a slice of its own.
func (p *Paths[S]) List(yield func([]S) bool) {
	step := func(_ []S, _ int32, arc int) (S, bool) { return p.values[arc], true }
	//bundle:optional
	if p.Aliases != nil {
		step = p.aliasStepper()
	}
	var path []S
	missing := 0 // moves, since the last path
	extend := func(length int, v int32, arc int) bool {
		to, exists := step(path[:length], v, arc)
		path = append(path[:length], to)
		if !exists {
			missing++
		}
		if missing > maxMissing {
			run.Misuse("Paths.All needs states with one key to have the same moves; put all that decides them into the key")
		}
		return exists
	}
	p.Graph.list(extend, func() bool {
		missing = 0
		return yield(slices.Clone(path))
	})
}

// maxMissing ends a walk that could take exponential time to find the next path whose moves all exist.
const maxMissing = 1 << 18

// Moves yields every arc but those of the root. The arcs into a node that is on no
// cycle all come before those out of it.
func (p *Paths[S]) Moves(yield func(from, to S) bool) {
	for _, v := range p.Graph.reversePostorder()[1:] { // the root is first
		for a := p.Graph.nodes[v].first; a < p.Graph.nodes[v].end; a++ {
			if !yield(p.states[v], p.values[a]) {
				return
			}
		}
	}
}
