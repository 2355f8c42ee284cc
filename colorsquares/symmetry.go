package colorsquares

// A number is a board read as nine base-5 digits, with cell 0 the lowest.
type number int32

const numbers = 5 * 5 * 5 * 5 * 5 * 5 * 5 * 5 * 5

// A coloring is the colour of each cell.
type coloring [9]Color

func (b Board) coloring() (colors coloring) {
	for i := range colors {
		colors[i] = b.color(i)
	}
	return colors
}

func (n number) coloring() (colors coloring) {
	rest := uint32(n)
	for i := range colors {
		colors[i] = Color(rest % 5)
		rest /= 5
	}
	return colors
}

// images holds a number for each of the square's eight symmetries.
type images [8]number

func (m *images) add(other *images) {
	m[0] += other[0]
	m[1] += other[1]
	m[2] += other[2]
	m[3] += other[3]
	m[4] += other[4]
	m[5] += other[5]
	m[6] += other[6]
	m[7] += other[7]
}

// leastPlus returns the least of the images once other has been added to them.
func (m *images) leastPlus(other *images) number {
	return min(
		min(m[0]+other[0], m[1]+other[1], m[2]+other[2], m[3]+other[3]),
		min(m[4]+other[4], m[5]+other[5], m[6]+other[6], m[7]+other[7]))
}

// symmetries is the puzzle as a space of boards up to symmetry. Each is the least
// number among its images.
//
// It holds what the images of a board gain, by cell and by the colours of that cell
// before and after a move.
type symmetries [9][Yellow + 1][Yellow + 1]images

func newSymmetries() *symmetries {
	var placeValues [9]number
	for i, value := 0, number(1); i < 9; i, value = i+1, 5*value {
		placeValues[i] = value
	}
	s := new(symmetries)
	for i := range s {
		var places images
		cell := Cell{i / 3, i % 3}
		for k := 0; k < len(places); k += 2 {
			mirrored := Cell{cell.Col, cell.Row}
			places[k] = placeValues[cell.number()]
			places[k+1] = placeValues[mirrored.number()]
			cell = Cell{cell.Col, 2 - cell.Row} // a quarter turn
		}
		for before := range s[i] {
			for after := range s[i][before] {
				for k, place := range places {
					s[i][before][after][k] = number(after-before) * place
				}
			}
		}
	}
	return s
}

func (s *symmetries) imagesOf(colors *coloring) (all images) {
	for i, c := range colors {
		all.add(&s[i][Empty][c])
	}
	return all
}

// least returns the number that stands for b and all its images.
func (s *symmetries) least(b Board) number {
	colors := b.coloring()
	all := s.imagesOf(&colors)
	return all.leastPlus(new(images))
}

// Next is like [Rules.Next].
func (s *symmetries) Next(n number, visit func(number)) {
	colors := n.coloring()
	all, changes := s.imagesOf(&colors), colors.changes()
	for c := Blue; c <= Yellow; c++ {
		for set := changes.of(c); set != 0; set &= set - 1 {
			i := set.first()
			visit(all.leastPlus(&s[i][colors[i]][c]))
		}
	}
}
