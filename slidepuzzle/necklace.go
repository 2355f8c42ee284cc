package slidepuzzle

import (
	"context"
	"math"
)

// Call a cell that touches two walls a pinch of that pair. Every cycle of cells that
// runs between the two walls passes through all their pinches, so the pinches and the
// parts between them are strung like a necklace.
//
// When the piece stands on a pinch, a walk from one part to the other goes round the
// whole necklace. Once the shortest cycle is known, only the two parts beside a pinch
// need a search. So a long loop is searched once, and not once for each of its cells.
//
// necklaces holds the length of that cycle, by pair of walls.
type necklaces map[wallPair]int

// minNecklace is the length below which a search costs less than remembering it.
// Tests lower it.
var minNecklace = 24

// between returns a pair of walls with a known necklace that lies between two sides.
func (n necklaces) between(r *ring, from, to side) (known wallPair, ok bool) {
	r.eachPair(from, to, func(pair wallPair) {
		if n[pair] > n[known] {
			known, ok = pair, true
		}
	})
	return known, ok
}

// learn records the necklaces of a cell whose table is complete.
func (n necklaces) learn(r *ring, t *pushTable) {
	for from := range sides {
		for to := from + 1; to < sides; to++ {
			if t.cost(from, to) < minNecklace {
				continue
			}
			r.eachPair(from, to, func(pair wallPair) {
				if n[pair] == 0 {
					n[pair] = shortestCycle(r, t, pair)
				}
			})
		}
	}
}

func shortestCycle(r *ring, t *pushTable, pair wallPair) int {
	shortest := math.MaxInt
	for from := range sides {
		for to := from + 1; to < sides; to++ {
			if t.cost(from, to) != 0 && r.isParted(from, to, pair) {
				shortest = min(shortest, t.cost(from, to)+1) // a push, and one move more
			}
		}
	}
	return shortest
}

// isParted reports whether a pair of walls lies between two sides.
func (r *ring) isParted(a, b side, pair wallPair) (parted bool) {
	if a != b {
		r.eachPair(min(a, b), max(a, b), func(other wallPair) { parted = parted || other == pair })
	}
	return parted
}

// followNecklace fills in the walks of t that go round the necklace of a pair of
// walls. The necklace passes through p by the exit from, and has another pinch: the
// cell from which it was learnt.
func (s *surveyor) followNecklace(ctx context.Context, p spot, from side, pair wallPair, t *pushTable) error {
	r := s.ringOf(p)
	isPinch := func(q spot) bool {
		around := s.ringOf(q)
		return around.touches(pair)
	}
	var near, far sideSet  // the exits into the part with from, and into the other
	var toPinch [sides]int // the moves from each to the pinch at the end of its part
	for exits := s.joined(p, from).with(from); exits != 0; exits = exits.rest() {
		exit := exits.first()
		if r.isParted(from, exit, pair) {
			far = far.with(exit)
		} else {
			near = near.with(exit)
		}
		s.start(s.beside(p, exit), p)
		_, moves, err := s.search.Find(ctx, isPinch)
		if err != nil {
			return err
		}
		toPinch[exit] = moves
	}
	shortestWalk := s.necklaces[pair] - 2
	between := shortestWalk - toPinch[lowest(toPinch, near)] - toPinch[lowest(toPinch, far)]
	for as := near; as != 0; as = as.rest() {
		for bs := far; bs != 0; bs = bs.rest() {
			t.setWalk(as.first(), bs.first(), toPinch[as.first()]+between+toPinch[bs.first()])
		}
	}
	return nil
}
