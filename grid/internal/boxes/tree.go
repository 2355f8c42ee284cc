package boxes

import (
	"image"
	"math"
	"math/bits"
)

// A Distance is the square of a distance in a straight line. It is exact between a cell of a map
// and any point.
type Distance struct{ high, low uint64 }

// Farthest is greater than any distance from a cell.
func Farthest() Distance { return Distance{math.MaxUint64, 0} }

func distanceBetween(b, c Box) Distance {
	dx, dy := b.gaps(c)
	xHigh, xLow := bits.Mul64(dx, dx)
	yHigh, yLow := bits.Mul64(dy, dy)
	low, carry := bits.Add64(xLow, yLow, 0)
	return Distance{xHigh + yHigh + carry, low}
}

// IsLess reports whether d is less than e.
func (d Distance) IsLess(e Distance) bool {
	return d.high < e.high || d.high == e.high && d.low < e.low
}

// A Tree is a k-d tree, which finds the nearest of many points without looking at them all.
type Tree struct {
	nodes []node // each is followed by the nodes for its two halves
}

type node struct {
	Box
	second int // the position of the node for the second half
}

// Build makes the tree for one or more points, and reorders them.
func (t *Tree) Build(points []image.Point) {
	t.nodes = t.nodes[:0]
	t.add(groupOf(points))
}

func (t *Tree) add(g group) {
	position := len(t.nodes)
	t.nodes = append(t.nodes, node{Box: g.Box})
	if !g.IsPoint() {
		first, second := g.split()
		t.add(first)
		t.nodes[position].second = len(t.nodes)
		t.add(second)
	}
}

// Nearest returns the least distance between a box and a point of the tree. If that is more than
// the limit, it returns any distance that is. A low limit saves time.
func (t *Tree) Nearest(b Box, limit Distance) Distance {
	return t.nearestIn(0, distanceBetween(t.nodes[0].Box, b), b, limit, Farthest())
}

// nearestIn returns the lesser of least and the distance to the points of a node, whose box is at
// the given distance.
func (t *Tree) nearestIn(position int, distance Distance, b Box, limit, least Distance) Distance {
	if limit.IsLess(distance) || !distance.IsLess(least) {
		return least
	}
	if t.nodes[position].IsPoint() {
		return distance
	}
	near, far := position+1, t.nodes[position].second
	toNear, toFar := distanceBetween(t.nodes[near].Box, b), distanceBetween(t.nodes[far].Box, b)
	if toFar.IsLess(toNear) {
		near, far = far, near
		toNear, toFar = toFar, toNear
	}
	least = t.nearestIn(near, toNear, b, limit, least)
	return t.nearestIn(far, toFar, b, limit, least)
}

// IsWithin reports whether the whole of a box is less than a distance from one point of the tree.
func (t *Tree) IsWithin(b Box, d Distance) bool {
	insideOut := Box{b.Max, b.Min} // its gaps from a point are those of the farthest corner of b
	return t.Nearest(insideOut, d).IsLess(d)
}
