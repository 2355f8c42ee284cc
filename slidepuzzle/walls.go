package slidepuzzle

import "slices"

// A wall is a set of fixed cells joined by edges or corners. The outside of the
// board is part of one.
type wall = int32

const noWall wall = -1

// A ring is the walls of the eight cells round a cell, clockwise from the one above.
// So side s is at 2s.
type ring [2 * sides]wall

// walls says, without a search, whether the blank can get from one side of a cell to
// another while the piece stands on it.
//
// Two sides cut the ring round the piece into two arcs. On a plane they are separated
// exactly when one wall touches both arcs, for that wall and the piece then make a
// closed fence.
type walls struct {
	*grid
	framed      []wall // row by row, on the board with a fixed frame round it
	ringOffsets [2 * sides]int
	ways        [][sides]sideSet // by spot and side, for joined
}

func newWalls(b *Board) *walls {
	row := b.cols + 2
	w := &walls{
		grid:        newGrid(b),
		ringOffsets: [...]int{-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1},
		ways:        make([][sides]sideSet, b.rows*b.cols),
	}
	groups := newSets(len(b.movable))
	for i, movable := range b.movable {
		for _, earlier := range [...]int{i - 1, i - row - 1, i - row, i - row + 1} {
			if !movable && earlier >= 0 && !b.movable[earlier] {
				groups.join(int32(i), int32(earlier))
			}
		}
	}
	groups.flatten()
	w.framed = groups
	for i, movable := range b.movable {
		if movable {
			w.framed[i] = noWall
		}
	}
	for p := range spot(w.size()) {
		w.findWays(p)
	}
	return w
}

func (w *walls) ringOf(p spot) (r ring) {
	c := w.cell(p)
	centre := (c.Row+1)*(w.cols+2) + c.Col + 1
	for i, offset := range w.ringOffsets {
		r[i] = w.framed[centre+offset]
	}
	return r
}

// joined returns the other exits of p that the blank can reach from the exit from.
func (w *walls) joined(p spot, from side) sideSet { return w.ways[p][from&3] }

func (w *walls) findWays(p spot) {
	r := w.ringOf(p)
	for froms := w.exits[p]; froms != 0; froms = froms.rest() {
		for tos := froms.rest(); tos != 0; tos = tos.rest() {
			from, to := froms.first(), tos.first()
			if !r.isFenced(from, to) {
				w.ways[p][from] |= 1 << to
				w.ways[p][to] |= 1 << from
			}
		}
	}
}

// isFenced reports whether one wall touches both arcs between two sides. The side from must be the lower.
func (r *ring) isFenced(from, to side) bool {
	for _, w := range r[2*from+1 : 2*to] {
		if w != noWall && (slices.Contains(r[:2*from], w) || slices.Contains(r[2*to+1:], w)) {
			return true
		}
	}
	return false
}

// freeArc returns the length of the shorter arc between two sides that has no wall,
// or 0. No other way round is shorter. The side from must be the lower.
func (r *ring) freeArc(from, to side) int {
	length := 0
	for _, arc := range [...][2]side{{2 * from, 2 * to}, {2 * to, 2 * (from + sides)}} {
		i := arc[0]
		for i < arc[1] && r[i%(2*sides)] == noWall {
			i++
		}
		if moves := int(arc[1] - arc[0]); i == arc[1] && (length == 0 || moves < length) {
			length = moves
		}
	}
	return length
}
