package dijkstra

import (
	"math"

	"github.com/statespace/statespace/internal/run"
)

// An engine grows the tree, by Dijkstra's algorithm or by A*. Start picks one.
type engine[S any, C Cost] interface {
	// reset empties the frontier, for a new search.
	reset()

	// grow settles states until it has settled one that is wanted. It returns false if
	// the frontier runs dry or the run stops first. It leaves the wanted state for the
	// next call to expand, so a query never looks past its goal.
	grow(wanted idRange) bool

	// relax records a move from s.from that is cheaper than the best known way to its
	// state, whose label is l. It also gets the moves that are invalid.
	relax(id int32, l *label[C], to S, price C)

	// dist returns the cost of the path to a settled state.
	dist(id int32) C

	// eachWaiting calls f, once or more, for each state in the frontier.
	eachWaiting(f func(id int32))

	// isPast reports whether a state has left the frontier whose priority has a
	// greater key than this.
	isPast(key uint64) bool

	// hasIgnoredWays reports whether NoReopen has kept a cheaper way out of the tree.
	hasIgnoredWays() bool
}

// An idRange is the ids from first to last.
type idRange struct{ first, last int32 }

var (
	anyState = idRange{1, math.MaxInt32}
	noState  = idRange{0, 0}
)

func (r idRange) has(id int32) bool { return uint32(id-r.first) <= uint32(r.last-r.first) }

// An origin is the state that a move comes from. That of a start is zero.
type origin[C Cost] struct {
	id   int32
	base C // what the prices of its moves are added to
}

// expand calls Next for a state, with a visit that leads to relax. It returns false
// if Next has failed, and must be called again.
func (s *Search[S, C]) expand(id int32) bool {
	state, l := s.tree.state(id), s.tree.label(id)
	s.from = origin[C]{id, s.space.Enter(l.cost)}
	visit := s.visitNow
	if s.isBatching() {
		visit = s.visitLater
	}
	s.run.CountExpansion()
	s.space.Next(state, visit)
	return !s.run.NextFailed()
}

// admits reports whether a move is valid, and its state has room. The label l is then
// part of this search.
func (s *Search[S, C]) admits(l *label[C], price C) bool {
	return !s.run.HasError() && s.tree.claim(l, s.run.Limit()) && price >= 0
}

// refuse deals with a move from s.from that was not admitted.
func (s *Search[S, C]) refuse(l *label[C], to S, price C) {
	if hasRoom := s.admits(l, 0); hasRoom {
		s.run.Fail(run.InvalidMove(s.tree.state(s.from.id), to, price))
	} else {
		s.waitForRoom(to, price)
	}
}
