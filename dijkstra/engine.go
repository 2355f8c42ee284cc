package dijkstra

import "math"

// An engine grows the tree, by Dijkstra's algorithm or by A*. Start picks one.
type engine[S any, C Cost] interface {
	relaxer[S, C]

	// reset empties the frontier, for a new search.
	reset()

	// grow settles states until it has settled one that is wanted. It returns false if
	// the frontier is empty or the run stops first. It leaves the wanted state for the
	// next call to expand, so a query never looks past its goal.
	grow(wanted idRange) bool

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
