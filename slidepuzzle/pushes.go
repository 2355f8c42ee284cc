package slidepuzzle

import "context"

// A pushTable holds, for each pair of sides of a cell, the number of moves that take
// the blank from the one to the other and then swap it with the piece.
type pushTable struct {
	costs      [7]int32 // by pairOf
	isComplete bool
}

// pairOf numbers the pairs of different sides from 1.
var pairOf = [sides][sides]uint8{{0, 1, 2, 3}, {1, 0, 4, 5}, {2, 4, 0, 6}, {3, 5, 6, 0}}

// cost returns 0 if the blank cannot get to the other side, or is there already.
func (t *pushTable) cost(from, to side) int { return int(t.costs[pairOf[from&3][to&3]]) }

func (t *pushTable) setWalk(from, to side, moves int) { t.costs[pairOf[from][to]] = int32(moves + 1) }

// A surveyor works out push tables as they are needed.
type surveyor struct {
	*walker
	tables    []pushTable // by spot
	necklaces necklaces
}

func newSurveyor(k *walker) *surveyor {
	return &surveyor{
		walker:    k,
		tables:    make([]pushTable, k.size()),
		necklaces: necklaces{},
	}
}

// table returns the push table of a cell.
func (s *surveyor) table(ctx context.Context, p spot) (t *pushTable, err error) {
	t = &s.tables[p]
	if !t.isComplete {
		err = s.complete(ctx, p)
	}
	return t, err
}

// complete completes the table of a cell. The walk between two sides is along the
// ring if that is free, is worked out from a known necklace if there is one, and is
// otherwise searched for.
func (s *surveyor) complete(ctx context.Context, p spot) error {
	var t pushTable
	r := s.ringOf(p)
	for froms := s.exits[p]; froms != 0; froms = froms.rest() {
		from, isStarted := froms.first(), false
		for tos := s.joined(p, from) & froms; tos != 0; tos = tos.rest() {
			to := tos.first()
			if moves := r.freeArc(from, to); moves != 0 {
				t.setWalk(from, to, moves)
				continue
			}
			if pair, ok := s.necklaces.between(&r, from, to); ok && t.cost(from, to) == 0 {
				isStarted = false
				if err := s.followNecklace(ctx, p, from, pair, &t); err != nil {
					return err
				}
			}
			if t.cost(from, to) != 0 {
				continue
			}
			if !isStarted {
				s.start(s.beside(p, from), p)
				isStarted = true
			}
			moves, err := s.search.To(ctx, s.beside(p, to))
			if err != nil {
				return err
			}
			t.setWalk(from, to, moves)
		}
	}
	s.necklaces.learn(&r, &t)
	t.isComplete = true
	s.tables[p] = t
	return nil
}
