package bellmanford

// A forest is the cheapest paths inside the component that is being solved, by
// node. Its nodes form one ring, in which each is followed by its descendants. The
// ring passes through node 0, which stands above all roots.
type forest []place

type place struct {
	before, after int32
	depth         int32 // 1 for a root, or one of the values below
}

const (
	notYet = 0  // the node's component is still to come
	cutOff = -1 // it is a member, but not in the ring
)

// join makes a node a member.
func (f forest) join(v int32) { f[v].depth = cutOff }

// empty prepares for the next component.
func (f forest) empty() { f[0] = place{} }

// hasJoined reports whether a node that a member has a move to is a member too. No
// move leads to a member of an earlier component.
func (f forest) hasJoined(v int32) bool { return f[v].depth != notYet }

func (f forest) holds(v int32) bool { return f[v].depth > 0 }

// plant makes a member a root.
func (f forest) plant(v int32) { f.graft(v, 0) }

// isAbove reports whether v is w or an ancestor of w. It takes time in proportion to
// the descendants of v, which graft then pays for by cutting them off.
func (f forest) isAbove(v, w int32) bool {
	if !f.holds(v) {
		return false
	}
	for d := f[v].after; f[d].depth > f[v].depth; d = f[d].after {
		if d == w {
			return true
		}
	}
	return v == w
}

// graft makes v a child of parent, and cuts off its descendants.
func (f forest) graft(v, parent int32) {
	if f.holds(v) {
		end := f[v].after
		for ; f[end].depth > f[v].depth; end = f[end].after {
			f[end].depth = cutOff
		}
		f[f[v].before].after = end
		f[end].before = f[v].before
	}
	after := f[parent].after
	f[v] = place{before: parent, after: after, depth: f[parent].depth + 1}
	f[parent].after = v
	f[after].before = v
}
