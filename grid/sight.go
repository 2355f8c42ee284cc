package grid

import (
	"image"
	"math"
)

// Sees reports whether the segment between the centres of two cells touches no wall, not even
// at a corner. It is the same in both directions, and takes time in proportion to the distance.
//
// It is false if either cell is a wall.
func (m *Map) Sees(a, b image.Point) bool { return (&terrain{m: m}).isClear(a, b, maxCost) }

// isClear is like Sees, but also false if a cell that it crosses after a costs more than a limit.
func (t *terrain) isClear(a, b image.Point, limit float64) bool {
	m := t.m
	if !m.isOpen(a) || !m.isOpen(b) {
		return false
	}
	across, down := image.Pt(sign(b.X-a.X), 0), image.Pt(0, sign(b.Y-a.Y))
	dx, dy := abs(b.X-a.X), abs(b.Y-a.Y)
	// lead is positive if the segment leaves the cell by a side, and negative if by its top
	// or bottom. It is 0 if the segment leaves by a corner.
	for lead := dx - dy; a != b; {
		switch {
		case lead > 0:
			a = a.Add(across)
			lead -= 2 * dy
		case lead < 0:
			a = a.Add(down)
			lead += 2 * dx
		case m.isOpen(a.Add(across)) && m.isOpen(a.Add(down)):
			a = a.Add(across).Add(down)
			lead += 2*dx - 2*dy
		default:
			return false
		}
		if cost := t.costAt(a); cost == Wall || float64(cost) > limit {
			return false
		}
	}
	return true
}

// Smooth returns a new slice with some cells of a path, its ends among them. Each of those sees
// the next, or is one move from it, so a unit can walk straight from one to the next.
//
// A straight stretch never costs more than the moves that it replaces. Unless it follows those very
// moves, its cost is taken to be its length, times the highest cost among the cells that it crosses
// after its first. So on a map of one cost, only walls matter, and where the cost changes from cell
// to cell, most corners stay. With [King] or [KingNoCutting], a stretch is as long as its longer side.
func (m *Map) Smooth(path []image.Point) []image.Point { return (&terrain{m: m}).smooth(path) }

// Smooth is like [Map.Smooth], with the Penalty added to the costs. So it crosses no cell that the
// Penalty keeps out, though it may touch the corner of one, as a diagonal move may.
func (s *Search) Smooth(path []image.Point) []image.Point {
	s.mustBeOriginal()
	return (&terrain{s.m, s.Penalty}).smooth(path)
}

// maxLookAtEnd is the most moves over which a waypoint after the first looks straight for the end of
// the path. Such a look may fail only just before the end, so without a bound they would take quadratic time.
const maxLookAtEnd = 256

func (t *terrain) smooth(path []image.Point) []image.Point {
	spent := make([]float64, len(path)) // from the first cell to each
	for i := 1; i < len(path); i++ {
		spent[i] = spent[i-1] + t.m.distance(path[i-1], path[i])*float64(max(t.costAt(path[i]), 0))
	}
	var kept []image.Point
	for len(path) > 1 {
		kept = append(kept, path[0])
		isShortcut := func(i int) bool { return t.isShortcut(path[0], path[i], spent[i]-spent[0]) }
		far := len(path) - 1
		if mayTryEnd := len(kept) == 1 || far <= maxLookAtEnd; !mayTryEnd || !isShortcut(far) {
			far = max(farthest(far, isShortcut), t.straightRun(path))
		}
		path, spent = path[far:], spent[far:]
	}
	return append(kept, path...)
}

// straightRun returns how many moves at the start of a path go the same way, and can be seen along.
func (t *terrain) straightRun(path []image.Point) (moves int) {
	step := path[1].Sub(path[0])
	for moves+1 < len(path) && path[moves+1].Sub(path[moves]) == step && t.isClear(path[moves], path[moves+1], math.Inf(1)) {
		moves++
	}
	return moves
}

// isShortcut reports whether a straight stretch is clear, and costs no more than some moves.
func (t *terrain) isShortcut(a, b image.Point, costOfMoves float64) bool {
	const rounding = 1e-9
	length := min(math.Hypot(float64(b.X-a.X), float64(b.Y-a.Y)), t.m.distance(a, b))
	return t.isClear(a, b, costOfMoves/length*(1+rounding))
}

// farthest returns a high number up to last that satisfies ok, or else 1. Its strides double and
// then halve, so that a long straight stretch takes few looks.
func farthest(last int, ok func(int) bool) int {
	far, stride := 1, 1
	for ; far+stride <= last && ok(far+stride); stride *= 2 {
		far += stride
	}
	for stride /= 2; stride > 0; stride /= 2 {
		if far+stride <= last && ok(far+stride) {
			far += stride
		}
	}
	return far
}
