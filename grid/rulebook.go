package grid

import "image"

// A rulebook numbers the rulings that a map has needed, so that a cell holds only a number. All
// patterns together have under 8,000 different rulings.
type rulebook struct {
	rulings  []ruling
	byRuling map[ruling]uint16

	// These save applying the rule again. The arrays are by the open cells, and 0 is no number yet.
	oneCost, rough [1 << 9]uint16
	twoCosts       map[pattern]uint16
}

// The first numbers in a rulebook, whose rulings have no exits.
const (
	wall    = iota
	unruled // an open cell that applyRules has yet to see
)

const maxPatterns = 1 << 14

func newRulebook() rulebook {
	return rulebook{rulings: make([]ruling, unruled+1), byRuling: map[ruling]uint16{}, twoCosts: map[pattern]uint16{}}
}

// number returns the number of the ruling for a pattern.
func (b *rulebook) number(p pattern, moves Moves) uint16 {
	if p.other != 0 && !p.isRough() {
		return b.numberForTwoCosts(p, moves)
	}
	n := &b.oneCost[p.open]
	if p.isRough() {
		n = &b.rough[p.open]
	}
	if *n == 0 {
		*n = b.add(p.rule(moves))
	}
	return *n
}

func (b *rulebook) numberForTwoCosts(p pattern, moves Moves) uint16 {
	n, ok := b.twoCosts[p]
	if !ok {
		if len(b.twoCosts) == maxPatterns {
			clear(b.twoCosts)
		}
		n = b.add(p.rule(moves))
		b.twoCosts[p] = n
	}
	return n
}

func (b *rulebook) add(r ruling) uint16 {
	if _, ok := b.byRuling[r]; !ok {
		b.byRuling[r] = uint16(len(b.rulings))
		b.rulings = append(b.rulings, r)
	}
	return b.byRuling[r]
}

// applyRules works out the rulings, stops and borders of the cells in an area, which have none.
func (m *Map) applyRules(area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		band := m.bandAt(y)
		left, here, right := column{}, band.column(area.Min.X-1), band.column(area.Min.X)
		for x := area.Min.X; x < area.Max.X; x++ {
			left, here, right = here, right, band.column(x+1)
			if band.here[x].ruling == wall {
				continue
			}
			p := band.pattern(x, left, here, right)
			number := m.book.number(p, m.moves)
			band.here[x].ruling = number
			m.tally.borders += p.borders()
			if r := &m.book.rulings[number]; r.stops|milestones(x, y) != 0 {
				m.addStops(image.Pt(x, y), r)
			}
		}
	}
}

func (m *Map) addStops(p image.Point, r *ruling) {
	stops := r.stops | milestones(p.X, p.Y)
	for d := range straight {
		m.stops[d].add(p, uint64(stops>>d&1), uint64(stops>>d&1)&uint64(nonzeroBit(uint16(r.onward[d]))))
	}
}

// undoRules takes back the stops and borders of the cells in an area.
func (m *Map) undoRules(area image.Rectangle) {
	eachCell(area, func(p image.Point) {
		if band, x := m.bandAt(p.Y), p.X; m.open(p) {
			m.tally.borders -= band.pattern(x, band.column(x-1), band.column(x), band.column(x+1)).borders()
		}
		for d := range m.stops {
			m.stops[d].remove(p)
		}
	})
}
