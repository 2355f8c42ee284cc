package grid

import "image"

// A box is a rectangle that includes both its corners, so it can hold any point.
type box struct{ min, max image.Point }

func (b box) isPoint() bool { return b.min == b.max }

// gaps returns how far apart two boxes are, across and down.
func (b box) gaps(c box) (dx, dy uint64) {
	return max(excess(b.min.X, c.max.X), excess(c.min.X, b.max.X)), max(excess(b.min.Y, c.max.Y), excess(c.min.Y, b.max.Y))
}

// excess returns by how much a is greater than b, or 0. It cannot overflow.
func excess(a, b int) uint64 { return uint64(max(a, b)) - uint64(b) }

// halves splits a box that is not a point across its longer side.
func (b box) halves() (first, second box) {
	first, second = b, b
	if width, height := excess(b.max.X, b.min.X), excess(b.max.Y, b.min.Y); width > height {
		first.max.X = b.min.X + int(width/2)
		second.min.X = first.max.X + 1
	} else {
		first.max.Y = b.min.Y + int(height/2)
		second.min.Y = first.max.Y + 1
	}
	return first, second
}

// A boxTree is a k-d tree, which finds the nearest of many points without looking at them all.
// Each node is the box round some points, and is followed by the nodes for its two halves.
type boxTree []boxNode

type boxNode struct {
	box
	second int // the position of the node for the second half
}

// build makes the tree for some points, and reorders them.
func (t *boxTree) build(points []image.Point) {
	*t = (*t)[:0]
	if len(points) > 0 {
		t.add(points)
	}
}

func (t *boxTree) add(points []image.Point) {
	b := box{points[0], points[0]}
	for _, p := range points {
		b.min = image.Pt(min(b.min.X, p.X), min(b.min.Y, p.Y))
		b.max = image.Pt(max(b.max.X, p.X), max(b.max.Y, p.Y))
	}
	node := len(*t)
	*t = append(*t, boxNode{box: b})
	if b.isPoint() {
		return
	}
	first, _ := b.halves()
	inFirst := 0
	for i, p := range points {
		if p.X <= first.max.X && p.Y <= first.max.Y {
			points[i], points[inFirst] = points[inFirst], p
			inFirst++
		}
	}
	t.add(points[:inFirst])
	(*t)[node].second = len(*t)
	t.add(points[inFirst:])
}

// walk calls visit for a node, and if that returns true, walks its halves. The half on the side
// of p comes first.
func (t boxTree) walk(node int, p image.Point, visit func(box) bool) {
	if !visit(t[node].box) || t[node].isPoint() {
		return
	}
	near, far := node+1, t[node].second
	if first, _ := t[node].halves(); min(p.X, t[node].max.X) > first.max.X || min(p.Y, t[node].max.Y) > first.max.Y {
		near, far = far, near
	}
	t.walk(near, p, visit)
	t.walk(far, p, visit)
}
