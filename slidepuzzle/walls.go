package slidepuzzle

import "math/bits"

// A side is one of a cell's four neighbours. Sides go round clockwise, so
// side^2 is the opposite one.
type side int32

const (
	up side = iota
	right
	down
	left
	sides
)

// walls says, without a search, whether the blank can get from one side of a
// cell to another while the piece stands on it: whether the two edges are in
// one biconnected component.
//
// A wall is a set of fixed cells joined by edges or corners; the frame is part
// of one. Two sides cut the ring of eight cells round the piece into two arcs.
// On a plane they are separated exactly when one wall touches both arcs, for
// that wall and the piece then make a closed fence.
type walls struct {
	ring [2 * sides]spot // offsets to the cells round a cell; side s is at 2s
	wall []spot          // by spot: a cell that stands for its wall, or -1 if movable
	ways [][sides]uint8  // by spot and side, for joined
}

func newWalls(b *Board) *walls {
	row := spot(b.cols + 2)
	w := &walls{[...]spot{-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1}, make([]spot, len(b.movable)), make([][sides]uint8, len(b.movable))}
	root := func(p spot) spot { // union-find, with path halving
		for ; w.wall[p] != p; p = w.wall[p] {
			w.wall[p] = w.wall[w.wall[p]]
		}
		return p
	}
	for p := range spot(len(w.wall)) {
		if w.wall[p] = p; b.movable[p] {
			w.wall[p] = -1
			continue
		}
		for _, offset := range w.ring {
			if q := p + offset; 0 <= q && q < p && !b.movable[q] {
				w.wall[root(p)] = root(q)
			}
		}
	}
	for p := range spot(len(w.wall)) {
		if !b.movable[p] {
			w.wall[p] = root(p)
		}
	}
	for p, movable := range b.movable {
		for from := up; movable && from < sides; from++ {
			if b.movable[w.beside(spot(p), from)] {
				w.ways[p][from] = w.unfenced(spot(p), from)
			}
		}
	}
	return w
}

// beside returns the neighbour of p on side s.
func (w *walls) beside(p spot, s side) spot { return p + w.ring[2*s] }

// joined returns the other sides of p that the blank can reach from side from,
// which must be movable, with bit s for side s.
func (w *walls) joined(p spot, from side) uint8 { return w.ways[p][from] }

// only returns the side in a set, if it has exactly one.
func only(set uint8) (side, bool) {
	return side(bits.TrailingZeros8(set)), set != 0 && set&(set-1) == 0
}

// unfenced works out joined.
func (w *walls) unfenced(p spot, from side) (set uint8) {
	var round [2 * sides]spot // clockwise, beginning at from
	for i := range round {
		round[i] = w.wall[p+w.ring[(2*int(from)+i)%len(round)]]
	}
	for turn := side(1); turn < sides; turn++ {
		fenced := round[2*turn] >= 0
		for _, a := range round[1 : 2*turn] {
			for _, b := range round[2*turn+1:] {
				fenced = fenced || a >= 0 && a == b
			}
		}
		if !fenced {
			set |= 1 << ((from + turn) % sides)
		}
	}
	return set
}
