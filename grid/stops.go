package grid

import (
	"image"
	"math/bits"
)

// A run is moves in one straight direction. The stops of that direction are the cells at which
// a run must end: it can go no farther, it may turn, or the cost changes. They are numbered along
// the runs, so that one look at the bitmap covers 64 cells.
type stops struct {
	words        []stopWord
	first        int // the place of the cell (0, 0)
	across, down int // what a step adds to a place
}

// A stopWord has a bit for each of 64 places.
type stopWord struct{ isStop, leadsOn uint64 }

func newStops(width, height int, d direction) stops {
	s := stops{words: make([]stopWord, width*height/64+1), across: 1, down: width}
	if d == south || d == north {
		s.across, s.down = height, 1
	}
	if d == west || d == north {
		s.first, s.across, s.down = width*height-1, -s.across, -s.down
	}
	return s
}

// place returns the number of a cell.
func (s *stops) place(p image.Point) uint32 { return uint32(s.first + p.X*s.across + p.Y*s.down) }

// add sets the bits for a cell that are 1 in isStop and leadsOn.
func (s *stops) add(p image.Point, isStop, leadsOn uint64) {
	place := s.place(p)
	word := &s.words[place/64]
	word.isStop |= isStop << (place % 64)
	word.leadsOn |= leadsOn << (place % 64)
}

func (s *stops) remove(p image.Point) {
	place := s.place(p)
	word := &s.words[place/64]
	word.isStop &^= 1 << (place % 64)
	word.leadsOn &^= 1 << (place % 64)
}

// firstFrom returns the first stop from a place on, and whether it is more than a dead end.
func (s *stops) firstFrom(place uint32) (stop uint32, leadsOn bool) {
	for s.words[place/64].isStop>>(place%64) == 0 {
		place = place | 63 + 1
	}
	word := s.words[place/64]
	stop = place + uint32(bits.TrailingZeros64(word.isStop>>(place%64)))
	return stop, word.leadsOn>>(stop%64)&1 != 0
}

// maxRun bounds the moves of one run. Without it, many runs along one long corridor would take
// quadratic time. It is a power of two. Tests lower it.
var maxRun = 1024

// milestones returns the directions in which a cell is a stop only for the sake of maxRun.
func milestones(x, y int) (set directionSet) {
	if (x+1)&(maxRun-1) == 0 {
		set |= 1<<east | 1<<west
	}
	if (y+1)&(maxRun-1) == 0 {
		set |= 1<<south | 1<<north
	}
	return set
}
