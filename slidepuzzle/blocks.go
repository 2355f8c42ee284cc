package slidepuzzle

import "context"

// blocks says, without a search, whether a query can be solved.
//
// With the blank beside it, the piece and the blank stand on the two ends of an edge
// of the grid. A swap keeps them on that edge, and a walk of the blank takes them to
// an edge that is joined to it. Every move can be undone, so the edges fall into
// blocks, inside each of which the piece can go anywhere and outside which nowhere.
//
// The block of a query is that of the last edge of any way from the blank to the
// piece. A spanning forest has such a way.
type blocks struct {
	*walls
	edges  sets // by edge, the one that stands for its block
	forest []branch
}

// A branch is a cell's place in the forest. Cells are numbered so that the
// descendants of each come straight after it.
type branch struct {
	number, size int32
	root         spot
	parent       side // unless it is a root
}

func (b branch) holds(other branch) bool { return uint32(other.number-b.number) < uint32(b.size) }

func newBlocks(walker *walker) *blocks {
	b := &blocks{walls: walker.walls, edges: newSets(2 * walker.size()), forest: make([]branch, walker.size())}
	for p := range spot(b.size()) {
		for exits := b.exits[p]; exits != 0; exits = exits.rest() {
			if others := b.joined(p, exits.first()); others != 0 {
				b.edges.join(b.edge(p, exits.first()), b.edge(p, others.first()))
			}
		}
	}
	b.edges.flatten()
	order := make([]spot, 0, b.size())
	for p := range spot(b.size()) {
		if b.forest[p].size == 0 && b.exits[p] != 0 {
			b.number(b.plant(walker, p, order))
		}
	}
	return b
}

// edge numbers the edge at an exit of p.
func (b *blocks) edge(p spot, s side) int32 {
	if s == up || s == left {
		p = b.beside(p, s)
	}
	return 2*int32(p) + int32(s&1)
}

// plant makes a tree of the cells that can be reached from a root, and returns them,
// each after its parent. It uses the memory of order.
func (b *blocks) plant(walker *walker, root spot, order []spot) []spot {
	walker.start(root, nowhere)
	// With no limit and no deadline, the loop cannot be cut short.
	walker.search.All(context.Background())(func(p spot, _ int) bool {
		b.forest[p] = branch{size: 1, root: root}
		if parent, ok := walker.search.Parent(p); ok {
			b.forest[p].parent = b.sideToward(p, parent)
		}
		order = append(order, p)
		return true
	})
	return order
}

// number works out the sizes and numbers of a tree.
func (b *blocks) number(order []spot) {
	for i := len(order) - 1; i > 0; i-- {
		child := &b.forest[order[i]]
		parent := &b.forest[b.beside(order[i], child.parent)]
		child.number = parent.size // so far, counted from its parent's
		parent.size += child.size
	}
	for _, p := range order[1:] {
		b.forest[p].number += b.forest[b.beside(p, b.forest[p].parent)].number
	}
}

// exitToward returns an exit of the piece to which the blank can get, or false.
func (b *blocks) exitToward(piece, blank spot) (side, bool) {
	at, goal := b.forest[piece], b.forest[blank]
	if at.size == 0 || goal.size == 0 || at.root != goal.root {
		return 0, false
	}
	for exits := b.exits[piece]; exits != 0; exits = exits.rest() {
		s := exits.first()
		p := b.beside(piece, s)
		if isChild := p != at.root && b.forest[p].parent == s.opposite(); isChild && b.forest[p].holds(goal) {
			return s, true
		}
	}
	return at.parent, true
}

// solvingExit returns an exit of the piece to which the blank can get, or false if the
// query has no solution.
func (b *blocks) solvingExit(q Query) (side, bool) {
	piece, target := b.spot(q.Piece), b.spot(q.Target)
	exit, ok := b.exitToward(piece, b.spot(q.Blank))
	if !ok {
		return 0, false
	}
	block := b.edges[b.edge(piece, exit)]
	for arrivals := b.exits[target]; arrivals != 0; arrivals = arrivals.rest() {
		if b.edges[b.edge(target, arrivals.first())] == block {
			return exit, true
		}
	}
	return 0, false
}
