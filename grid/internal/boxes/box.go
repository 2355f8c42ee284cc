// Package boxes answers questions about the nearest of many points, by putting boxes round them.
package boxes

import "image"

// A Box is a rectangle that includes both its corners, so it can hold any point.
type Box struct{ Min, Max image.Point }

// At returns the box that holds only p.
func At(p image.Point) Box { return Box{p, p} }

// Of returns the box that holds the points of a rectangle, which must not be empty.
func Of(r image.Rectangle) Box { return Box{r.Min, r.Max.Sub(image.Pt(1, 1))} }

// Rectangle is the inverse of [Of].
func (b Box) Rectangle() image.Rectangle {
	return image.Rectangle{Min: b.Min, Max: b.Max.Add(image.Pt(1, 1))}
}

// IsPoint reports whether the box holds a single point.
func (b Box) IsPoint() bool { return b.Min == b.Max }

// Side returns how far apart the points of the box can be, across or down.
func (b Box) Side() uint64 { return max(excess(b.Max.X, b.Min.X), excess(b.Max.Y, b.Min.Y)) }

// gaps returns how far apart two boxes are, across and down.
func (b Box) gaps(c Box) (dx, dy uint64) {
	dx = max(excess(b.Min.X, c.Max.X), excess(c.Min.X, b.Max.X))
	dy = max(excess(b.Min.Y, c.Max.Y), excess(c.Min.Y, b.Max.Y))
	return dx, dy
}

// excess returns by how much a is greater than b, or 0. It cannot overflow.
func excess(a, b int) uint64 { return uint64(max(a, b)) - uint64(b) }

// halves splits a box that is not a point across its longer side.
func (b Box) halves() (first, second Box) {
	first, second = b, b
	if width, height := excess(b.Max.X, b.Min.X), excess(b.Max.Y, b.Min.Y); width > height {
		first.Max.X = b.Min.X + int(width/2)
		second.Min.X = first.Max.X + 1
	} else {
		first.Max.Y = b.Min.Y + int(height/2)
		second.Min.Y = first.Max.Y + 1
	}
	return first, second
}

// A group is some points, with the smallest box round them.
type group struct {
	Box
	points []image.Point
}

func groupOf(points []image.Point) group {
	b := At(points[0])
	for _, p := range points {
		b.Min = image.Pt(min(b.Min.X, p.X), min(b.Min.Y, p.Y))
		b.Max = image.Pt(max(b.Max.X, p.X), max(b.Max.Y, p.Y))
	}
	return group{b, points}
}

// split divides a group between the halves of its box, and reorders its points.
func (g group) split() (first, second group) {
	half, _ := g.halves()
	inFirst := 0
	for i, p := range g.points {
		if p.X <= half.Max.X && p.Y <= half.Max.Y {
			g.points[i], g.points[inFirst] = g.points[inFirst], p
			inFirst++
		}
	}
	return groupOf(g.points[:inFirst]), groupOf(g.points[inFirst:])
}

// maxCover is the most boxes that Cover returns.
const maxCover = 8

// Cover appends to list a few boxes that hold all the points, and reorders those. The boxes fit
// best where the points are near the viewpoint. It takes O(n) time for n points.
func Cover(list []Box, points []image.Point, viewpoint image.Point) []Box {
	if len(points) == 0 {
		return list
	}
	apparentSize := func(g group) float64 {
		dx, dy := g.gaps(At(viewpoint))
		return float64(g.Side()) / float64(1+dx+dy)
	}
	groups := append(make([]group, 0, maxCover), groupOf(points))
	for len(groups) < maxCover {
		largest := 0
		for i, g := range groups {
			if apparentSize(g) > apparentSize(groups[largest]) {
				largest = i
			}
		}
		if groups[largest].IsPoint() {
			break
		}
		first, second := groups[largest].split()
		groups[largest] = first
		groups = append(groups, second)
	}
	for _, g := range groups {
		list = append(list, g.Box)
	}
	return list
}
