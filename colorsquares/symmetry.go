package colorsquares

// A symmetries holds the images of a single row under the square's eight
// symmetries, by the row's number and its nine bits. The image of a board is
// the union of those of its rows.
type symmetries [3][1 << 9][8]Board

func newSymmetries() *symmetries {
	s := new(symmetries)
	for row := range 3 {
		for colors := range 5 * 5 * 5 {
			var images [8]Board
			for col, rest := 0, colors; col < 3; col, rest = col+1, rest/5 {
				cell, c := Cell{row, col}, Color(rest%5)
				for k := 0; k < 8 && c != Empty; k += 2 {
					images[k] = images[k].paint(cell.number(), c)
					images[k+1] = images[k+1].paint(Cell{cell.Col, cell.Row}.number(), c) // mirrored
					cell = Cell{cell.Col, 2 - cell.Row}                                   // a quarter turn
				}
			}
			s[row][images[0].rowBits(row)] = images
		}
	}
	return s
}

// rowBits returns the three painted bits and three digits of a row.
func (b Board) rowBits(row int) Board {
	return b>>(paintedShift+3*row)&7<<6 | b>>(6*row)&63
}

// least returns the least image of b, which all its images have in common.
func (s *symmetries) least(b Board) Board {
	top, middle, bottom := &s[0][b.rowBits(0)], &s[1][b.rowBits(1)], &s[2][b.rowBits(2)]
	for k := 1; k < 8; k++ {
		b = min(b, top[k]|middle[k]|bottom[k])
	}
	return b
}
