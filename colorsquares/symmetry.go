package colorsquares

// images holds a board under each of the square's eight symmetries.
type images [8]Board

// symmetries holds, for each row and each way to paint it, the images of the board that
// has only that row. The images of a whole board are those of its rows, put together.
type symmetries [3][1 << 9]images

func newSymmetries() *symmetries {
	s := new(symmetries)
	for row := range s {
		s.addRow(row, 0, 0, images{})
	}
	return s
}

// addRow enters every way to paint the cells of a row from a column on. The cells before
// that are as on b, whose images are given.
func (s *symmetries) addRow(row, col int, b Board, all images) {
	if col == 3 {
		s[row][b.row(row)] = all
		return
	}
	s.addRow(row, col+1, b, all)
	cell := Cell{row, col}
	for c := Blue; c <= Yellow; c++ {
		for k, image := range cell.images() {
			all[k] = all[k].paint(image.number(), c)
		}
		s.addRow(row, col+1, b.paint(cell.number(), c), all)
	}
}

// images returns where each symmetry takes a cell.
func (c Cell) images() (all [8]Cell) {
	for k := 0; k < len(all); k += 2 {
		all[k] = c
		all[k+1] = Cell{c.Col, c.Row} // mirrored
		c = Cell{c.Col, 2 - c.Row}    // a quarter turn
	}
	return all
}

// row returns the nine bits that describe a row of the board.
func (b Board) row(r int) Board {
	digits := b >> (6 * r) & 0b11_11_11
	painted := b >> (paintedShift + 3*r) & 0b111
	return painted<<6 | digits
}

// least returns the least image of b, which stands for all of them.
func (s *symmetries) least(b Board) Board {
	top, middle, bottom := &s[0][b.row(0)], &s[1][b.row(1)], &s[2][b.row(2)]
	image := func(k int) Board { return top[k] | middle[k] | bottom[k] }
	return min(image(0), image(1), image(2), image(3), image(4), image(5), image(6), image(7))
}
