package grid

import (
	"image"
	"math"
	"math/bits"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/pages"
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

// A cellSet is the further cells at which the jumps of one search end. It has a bit for each of their places.
type cellSet [move.StraightDirections]struct {
	words       pages.Table[uint64]
	least, most uint32 // of the places, which spares most jumps a look at the words
}

func (s *cellSet) clear() {
	for d := range s {
		s[d].words.Clear()
		s[d].least, s[d].most = math.MaxUint32, 0
	}
}

func (s *cellSet) add(m *Map, p image.Point) {
	for d := range s {
		place := m.stops[d].place(p)
		*s[d].words.At(int32(place / 64)) |= 1 << (place % 64)
		s[d].least, s[d].most = min(s[d].least, place), max(s[d].most, place)
	}
}

// has relies on the place of a cell, going east, being its index.
func (s *cellSet) has(cell int32) bool {
	word := s[move.East].words.Find(cell >> 6)
	return word != nil && *word>>(cell&63)&1 != 0
}

// first returns the first member from a place up to last. If there is none, the result is after last.
func (s *cellSet) first(d move.Direction, place, last uint32) uint32 {
	set := &s[d%move.StraightDirections]
	if isApart := set.most-place > set.most-set.least+last-place; isApart { // one branch, which is easy to predict
		return math.MaxUint32
	}
	for ; place <= last; place = place | 63 + 1 {
		if word := set.words.Find(int32(place / 64)); word != nil && *word>>(place%64) != 0 {
			return place + uint32(bits.TrailingZeros64(*word>>(place%64)))
		}
	}
	return math.MaxUint32
}
