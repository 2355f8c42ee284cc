package grid

import (
	"context"
	"image"
	"math"
	"sync"
	"sync/atomic"
	"time"
)

// regions says which cells can reach each other. It is worked out only when a query finds no
// path or Closest is called, and holds until a wall changes.
type regions struct {
	areKnown atomic.Bool
	finding  sync.Mutex
	first    []int32 // by index: the first cell of its region
}

func (r *regions) forget() { r.areKnown.Store(false) }

// areApart reports whether two cells are known to have no path between them.
func (r *regions) areApart(a, b int) bool { return r.areKnown.Load() && r.first[a] != r.first[b] }

// findRegions joins each cell with its earlier neighbours, in a union-find forest. It gives
// up if ctx ends. The caller must hold the lock.
func (m *Map) findRegions(ctx context.Context) {
	r := &m.regions
	if r.areKnown.Load() {
		return
	}
	if r.first == nil {
		r.first = make([]int32, m.Len())
	}
	const earlier directionSet = 1<<west | 1<<north | 1<<(straight+west) | 1<<(straight+north)
	const cellsBetweenLooks = 1 << 14
	for i := range int32(m.Len()) {
		if i%cellsBetweenLooks == 0 && isOutOfTime(ctx) {
			return
		}
		r.first[i] = i
		for exits := m.exits[i] & earlier; exits != 0; exits = exits.rest() {
			a, b := r.root(i), r.root(i+m.offsets[exits.first()])
			r.first[max(a, b)] = min(a, b)
		}
	}
	for i, parent := range r.first { // a parent comes before its child, so it is done already
		if i%cellsBetweenLooks == 0 && isOutOfTime(ctx) {
			return
		}
		r.first[i] = r.first[parent]
	}
	r.areKnown.Store(true)
}

// isOutOfTime also reads the clock, because on a single thread no timer can end ctx meanwhile.
func isOutOfTime(ctx context.Context) bool {
	deadline, hasDeadline := ctx.Deadline()
	return ctx.Err() != nil || hasDeadline && time.Until(deadline) <= 0
}

func (r *regions) root(i int32) int32 {
	for ; r.first[i] != i; i = r.first[i] {
		r.first[i] = r.first[r.first[i]]
	}
	return i
}

// Closest returns the cell that is nearest to the point to, in a straight line, among those
// that can be reached from the cell from. Of several it takes the one with the lowest Index.
// The point may be a wall or off the map. The result is false only if from is not open.
//
// The first call after a wall has changed takes time in proportion to the map. Later calls
// look only at the cells round the point, as far out as the answer.
func (m *Map) Closest(from, to image.Point) (image.Point, bool) {
	if !m.open(from) {
		return image.Point{}, false
	}
	m.regions.finding.Lock()
	m.findRegions(context.Background())
	m.regions.finding.Unlock()

	centre := image.Pt(min(max(to.X, 0), m.width-1), min(max(to.Y, 0), m.height-1))
	best, least := from, int64(math.MaxInt64)
	consider := func(p image.Point) {
		if m.regions.areApart(m.Index(from), m.Index(p)) {
			return
		}
		extra := farther(p.X, centre.X, to.X) + farther(p.Y, centre.Y, to.Y)
		if extra < least || extra == least && m.Index(p) < m.Index(best) {
			best, least = p, extra
		}
	}
	// A cell that is r from the centre is at least r² farther than that.
	for r := 0; r < max(m.width, m.height) && int64(r)*int64(r) <= least; r++ {
		m.eachOnRing(centre, r, consider)
	}
	return best, true
}

// farther returns by how much the square of the distance from x to a target exceeds that from
// the centre, which is the target or lies between the two.
func farther(x, centre, target int) int64 {
	const farthest = 1 << 35 // off the map; to go no farther keeps the result in range
	beyond := int64(centre) - min(max(int64(target), -farthest), farthest)
	return int64(x-centre) * (int64(x-centre) + 2*beyond)
}

// eachOnRing calls f for the cells of the map on the square that is r from a centre.
func (m *Map) eachOnRing(centre image.Point, r int, f func(image.Point)) {
	left, top, right, bottom := centre.X-r, centre.Y-r, centre.X+r, centre.Y+r
	for _, side := range [...]image.Rectangle{
		image.Rect(left, top, right+1, top+1),
		image.Rect(left, bottom, right+1, bottom+1),
		image.Rect(left, top, left+1, bottom+1),
		image.Rect(right, top, right+1, bottom+1),
	} {
		eachCell(side.Intersect(m.Bounds()), f)
	}
}
