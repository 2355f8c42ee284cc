package dijkstra

import (
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
)

// An expander calls Next for a state, and passes on each move that the tree does not
// already dominate. Its parts are in this file, visit.go and backlog.go.
type expander[S any, C Cost] struct {
	run     *run.Run
	space   *spaces.Bound[S, C]
	tree    *tree[S, C]
	relaxer relaxer[S, C]
	backlog backlog[S, C]

	from       origin[C]  // of the move that is being taken
	visitNow   func(S, C) // takes a move
	visitLater func(S, C) // adds it to the backlog
}

// A relaxer is the part of an engine that an expander needs.
type relaxer[S any, C Cost] interface {
	// relax records a move from the expander's origin that is cheaper than the best known
	// way to its state, whose label is l. It also gets the moves that are invalid.
	relax(id int32, l *label[C], to S, price C)
}

// An origin is the state that a move comes from. That of a start is zero.
type origin[C Cost] struct {
	id   int32
	base C // what the prices of its moves are added to
}

// expand calls Next for a state. It returns false if Next has failed, and must be called again.
func (e *expander[S, C]) expand(id int32) bool {
	state, l := e.tree.state(id), e.tree.label(id)
	e.from = origin[C]{id, e.space.Enter(l.cost)}
	visit := e.visitNow
	if e.isBatching() {
		visit = e.visitLater
	}
	e.run.CountExpansion()
	e.space.Next(state, visit)
	return !e.run.NextFailed()
}

// takeStart takes a start as a move from nowhere.
func (e *expander[S, C]) takeStart(state S, price C) {
	e.from = origin[C]{}
	if e.backlog.Len() == 0 && !e.isBatching() {
		e.visitNow(state, price)
	} else {
		e.visitLater(state, price)
	}
	e.flush()
}

// hasRoomFor reports whether a move to the state with a label can be taken now.
func (e *expander[S, C]) hasRoomFor(l *label[C]) bool {
	return !e.run.HasError() && e.tree.canClaim(l, e.run.Limit())
}

// refuse deals with a move that has no room, or an invalid price.
func (e *expander[S, C]) refuse(l *label[C], to S, price C) {
	if !e.hasRoomFor(l) {
		e.waitForRoom(to, price)
		return
	}
	e.tree.claim(l)
	e.run.Fail(run.InvalidMove(e.tree.state(e.from.id), to, price))
}
