package grid

import "image"

// Sees reports whether the segment between the centres of two cells touches no wall, not even
// at a corner. It is the same in both directions, and takes time in proportion to the distance.
func (m *Map) Sees(a, b image.Point) bool {
	if !m.open(a) || !m.open(b) {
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
		case m.open(a.Add(across)) && m.open(a.Add(down)):
			a = a.Add(across).Add(down)
			lead += 2*dx - 2*dy
		default:
			return false
		}
		if !m.open(a) {
			return false
		}
	}
	return true
}

// Smooth returns a new slice with some cells of a path, its ends among them. Each of those sees
// the next, or is one move from it, so a unit can walk straight from one to the next. Like
// [Map.Sees], it looks only at walls, so it may lead across cells that cost more.
func (m *Map) Smooth(path []image.Point) []image.Point {
	var kept []image.Point
	for len(path) > 1 {
		kept = append(kept, path[0])
		path = path[m.farInSight(path):]
	}
	return append(kept, path...)
}

// farInSight returns the position of a cell that the first of a path sees, or else 1. Its
// strides double and then halve, so that a long straight stretch takes few looks.
func (m *Map) farInSight(path []image.Point) int {
	isSeen := func(i int) bool { return i < len(path) && m.Sees(path[0], path[i]) }
	if last := len(path) - 1; isSeen(last) {
		return last
	}
	far, stride := 1, 1
	for ; isSeen(far + stride); stride *= 2 {
		far += stride
	}
	for stride /= 2; stride > 0; stride /= 2 {
		if isSeen(far + stride) {
			far += stride
		}
	}
	return far
}
