package slidepuzzle

// A state is a position in which the blank is beside the piece: the piece's spot, and
// the side of it where the blank is. Other positions matter only as steps between two
// of these.
type state int32

func stateOf(piece spot, blank side) state { return state(piece)<<2 | state(blank) }

func (s state) piece() spot { return spot(s >> 2) }

func (s state) blank() side { return side(s & 3) }

// pushed returns the state after the blank goes to an exit of the piece and swaps with it.
func (g *grid) pushed(piece spot, to side) state { return stateOf(g.beside(piece, to), to.opposite()) }

// openBoardMoves returns the number of moves that take a piece to the target on an
// endless board with no fixed cells. Fixed cells only take moves away, so it is a
// consistent estimate.
func openBoardMoves(piece Cell, blank side, target Cell) int {
	rows, cols := target.Row-piece.Row, target.Col-piece.Col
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
		return openRoute(blank, vertical, rows, cols)
	case rows == 0:
		return openRoute(blank, horizontal, cols, rows)
	}
	return min(openRoute(blank, vertical, rows, cols), openRoute(blank, horizontal, cols, rows))
}

// openRoute returns the cost of so many pushes along the axis of first, and so
// many across it, beginning with first. A push takes 1, 3 or 5 moves, as the
// blank is on that side, an adjacent one or the opposite one. So after the first
// push a turn costs 3 and going straight on 5, and the best route zigzags for as
// long as it can.
func openRoute(blank, first side, along, across int) int {
	firstPush := [sides]int{1, 3, 5, 3}[(first-blank)&3]
	straightPushes := max(along-across-1, across-along)
	return firstPush + 3*(along+across-1) + 2*straightPushes
}
