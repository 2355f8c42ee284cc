package slidepuzzle

import (
	"math"

	"github.com/statespace/statespace/dijkstra"
)

const landmarkCount = 8

// patience is the number of needless expansions for each cell after which a Solver
// places its landmarks. By then it has wasted about what they cost. Tests lower it.
var patience = 6

// areLandmarksDue reports whether enough has been wasted. On a board that does not
// fit in the cache, measuring them costs several times as much for each cell.
func (s *Solver) areLandmarksDue() bool {
	const cachedCells = 1 << 16
	threshold := int64(patience) * int64(s.walls.size())
	if s.walls.size() > cachedCells {
		threshold *= 4
	}
	return s.wasted >= threshold
}

// landmarks gives an estimate that knows of the fixed cells.
//
// A landmark is a state whose distance to every other has been measured. Moves can
// be undone, so two states are at least as far apart as their distances differ.
type landmarks struct {
	dists [][landmarkCount]int32 // by state; all 0 outside the block of the landmarks

	// The least and greatest distances of the states at the target.
	nearest, farthest [landmarkCount]int32
}

// aim prepares for a target, at which the piece may arrive with the blank at any of some exits.
func (l *landmarks) aim(target spot, exits sideSet) {
	l.nearest = l.dists[stateOf(target, exits.first())]
	l.farthest = l.nearest
	for ; exits != 0; exits = exits.rest() {
		for k, dist := range &l.dists[stateOf(target, exits.first())] {
			l.nearest[k] = min(l.nearest[k], dist)
			l.farthest[k] = max(l.farthest[k], dist)
		}
	}
}

func (l *landmarks) estimate(at state) int {
	var most int32
	for k, dist := range &l.dists[at] {
		most = max(most, l.nearest[k]-dist, dist-l.farthest[k])
	}
	return int(most)
}

// placeLandmarks measures landmarks in the block of a state. Each is as far as it can
// be from those before it.
func (s *Solver) placeLandmarks(near state) error {
	l := &landmarks{dists: make([][landmarkCount]int32, s.walls.size()*int(sides))}
	search := dijkstra.NewInts(dijkstra.Func(s.swapOrWalk), len(l.dists))
	for k := range landmarkCount {
		search.Start(near)
		var widestGap int32
		search.All(s.ctx)(func(at state, dist int64) bool {
			dists := l.dists[at][:k+1]
			dists[k] = int32(min(dist, math.MaxInt32))
			gap := dists[k]
			for _, earlier := range dists[min(k, 1):] {
				gap = min(gap, earlier)
			}
			if gap > widestGap {
				near, widestGap = at, gap
			}
			return true
		})
		if s.err != nil {
			return s.err
		}
		if err := search.Err(); err != nil {
			return err
		}
	}
	s.landmarks = l
	return nil
}

// swapOrWalk is like next, but takes the two halves of a push one at a time, so that
// each of its moves can be undone by another.
func (s *Solver) swapOrWalk(at state, visit func(state, int64)) {
	p := at.piece()
	visit(s.walls.pushed(p, at.blank()), 1)
	table := s.table(p)
	for exits := s.walls.joined(p, at.blank()); exits != 0 && s.err == nil; exits = exits.rest() {
		visit(stateOf(p, exits.first()), int64(table.cost(at.blank(), exits.first())-1))
	}
}
