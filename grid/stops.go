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

// A cellSet is the further cells at which the jumps of one search end. It must be cleared before its first use.
type cellSet [move.StraightDirections]placeSet

// A placeSet has a bit for each of its places. But most have only one, which its range tells.
type placeSet struct {
	words       pages.Table[uint64]
	least, most uint32
}

func (s *cellSet) clear() {
	for d := range s {
		s[d].clear()
	}
}

func (s *placeSet) clear() {
	s.words.Clear()
	s.least, s.most = math.MaxUint32, 0
}

func (s *cellSet) add(m *Map, p image.Point) {
	for d := range s {
		s[d].add(m.stops[d].place(p))
	}
}

func (s *placeSet) add(place uint32) {
	if s.least <= s.most {
		s.mark(s.least)
		s.mark(place)
	}
	s.least, s.most = min(s.least, place), max(s.most, place)
}

func (s *placeSet) mark(place uint32) { *s.words.At(int32(place / 64)) |= 1 << (place % 64) }

// has relies on the place of a cell, going east, being its index.
func (s *cellSet) has(cell int32) bool {
	return uint32(cell) >= s[move.East].least && s[move.East].has(uint32(cell))
}

func (s *placeSet) has(place uint32) bool {
	if s.least == s.most || place > s.most {
		return place == s.most
	}
	word := s.words.Find(int32(place / 64))
	return word != nil && *word>>(place%64)&1 != 0
}

// mayHave is false if there is no member from a place up to last. It is one branch, which is easy to predict.
func (s *placeSet) mayHave(place, last uint32) bool { return s.most-place <= s.most-s.least+last-place }

// first returns the first member from a place up to last. If there is none, the result is after last.
func (s *placeSet) first(place, last uint32) uint32 {
	if place <= s.least {
		return s.least
	}
	for ; place <= last; place = place | 63 + 1 {
		if word := s.words.Find(int32(place / 64)); word != nil && *word>>(place%64) != 0 {
			return place + uint32(bits.TrailingZeros64(*word>>(place%64)))
		}
	}
	return math.MaxUint32
}
