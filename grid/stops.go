package grid

import "image"

// A run is moves in one straight direction. The stops of that direction are the cells at which
// a run must end: it can go no farther, or has just passed the end of a wall beside it. They
// are kept as a bitmap, numbered along the runs, so that one look covers 64 cells.

// place returns the number of a cell in the stops of a direction.
func (m *Map) place(p image.Point, d direction) int {
	switch d {
	case east:
		return p.Y*m.width + p.X
	case south:
		return p.X*m.height + p.Y
	case west:
		return m.Len() - 1 - (p.Y*m.width + p.X)
	}
	return m.Len() - 1 - (p.X*m.height + p.Y)
}

// sidesOf holds the two directions that are square to each straight one.
var sidesOf = [straight]directionSet{1<<south | 1<<north, 1<<east | 1<<west, 1<<south | 1<<north, 1<<east | 1<<west}

// openings returns the sides on which a run that enters a cell has just passed a wall.
func (m *Map) openings(index int32, d direction) directionSet {
	return m.exits[index] &^ m.exits[index-m.offsets[d%straight]] & sidesOf[d%straight]
}

func (m *Map) markStops(p image.Point) {
	i := int32(m.Index(p))
	for d := range straight {
		canBeEntered := m.exits[i].has(d.back())
		m.stops[d].set(m.place(p, d), canBeEntered && (!m.exits[i].has(d) || m.openings(i, d) != 0))
	}
}
