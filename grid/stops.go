package grid

import (
	"image"
	"math/bits"

	"github.com/statespace/statespace/grid/internal/move"
)

// stops is a bitmap of the cells at which a straight jump in one direction must end. There the path
// can go no farther, or may turn, or the cost changes. The cells are numbered in the direction of
// the jumps, so that one word covers 64 cells of a jump. Such a number is the place of a cell.
type stops struct {
	words        []stopWord
	first        int // the place of the cell (0, 0)
	across, down int // what a step adds to a place
}

// A stopWord has a bit for each of 64 places.
type stopWord struct{ isStop, leadsOn uint64 }

func newStops(width, height int, d move.Direction) stops {
	s := stops{words: make([]stopWord, width*height/64+1), across: 1, down: width}
	if d == move.South || d == move.North {
		s.across, s.down = height, 1
	}
	if d == move.West || d == move.North {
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

// maxLateJump bounds the moves of a straight jump. Without it, many jumps along one long corridor
// would take quadratic time. It is a power of two. Tests lower it.
var maxLateJump = 1024

// milestones returns the directions in which a cell is a stop only for the sake of maxLateJump.
func milestones(x, y int) (set move.Set) {
	if (x+1)&(maxLateJump-1) == 0 {
		set |= 1<<move.East | 1<<move.West
	}
	if (y+1)&(maxLateJump-1) == 0 {
		set |= 1<<move.South | 1<<move.North
	}
	return set
}
