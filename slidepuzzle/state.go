package slidepuzzle

// A state is a position in which the blank is beside the piece. Other positions
// matter only as steps between two of these.
type state struct {
	x, y int32 // the piece's row and column
	side side  // where the blank is
}

func (s state) cell() Cell { return Cell{int(s.x), int(s.y)} }

// pushed returns the state after the blank goes to a side and swaps with the piece.
func (s state) pushed(to side) state {
	return state{s.x + [sides]int32{up: -1, down: 1}[to], s.y + [sides]int32{right: 1, left: -1}[to], to ^ 2}
}

// estimate returns the number of moves to the target on an endless board with
// no fixed cells. Fixed cells only take moves away, so it is consistent.
func (s state) estimate(target Cell) int {
	rows, cols := target.Row-int(s.x), target.Col-int(s.y)
	vertical, horizontal := down, right
	if rows < 0 {
		rows, vertical = -rows, up
	}
	if cols < 0 {
		cols, horizontal = -cols, left
	}
	switch {
	case rows == 0 && cols == 0:
		return 0
	case cols == 0:
		return s.openRoute(vertical, rows, cols)
	case rows == 0:
		return s.openRoute(horizontal, cols, rows)
	}
	return min(s.openRoute(vertical, rows, cols), s.openRoute(horizontal, cols, rows))
}

// openRoute returns the cost of so many pushes along the axis of first, and so
// many across it, beginning with first. A push takes 1, 3 or 5 moves, as the
// blank is on that side, an adjacent one or the opposite one. So after the first
// push a turn costs 3 and going straight on 5, and the best route zigzags for as
// long as it can.
func (s state) openRoute(first side, along, across int) int {
	return [sides]int{1, 3, 5, 3}[(first-s.side)&3] + 3*(along+across-1) + 2*max(along-across-1, across-along)
}
