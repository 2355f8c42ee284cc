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

// pushCosts works out push tables as they are needed.
type pushCosts struct {
	*walker
	tables []pushTable // by spot
}

// table returns the push table of a cell.
func (c *pushCosts) table(ctx context.Context, p spot) (t *pushTable, err error) {
	t = &c.tables[p]
	if !t.isComplete {
		err = c.complete(ctx, p)
	}
	return t, err
}

// complete completes the table of a cell. The walk between two sides is along the
// ring if that is free, and is otherwise searched for.
func (c *pushCosts) complete(ctx context.Context, p spot) (err error) {
	t, r := &c.tables[p], c.ringOf(p)
	for froms := c.exits[p]; froms != 0; froms = froms.rest() {
		from, isStarted := froms.first(), false
		for tos := c.joined(p, from) & froms; tos != 0; tos = tos.rest() {
			to := tos.first()
			moves := r.freeArc(from, to)
			if moves == 0 {
				if !isStarted {
					c.start(c.beside(p, from), p)
					isStarted = true
				}
				if moves, err = c.search.To(ctx, c.beside(p, to)); err != nil {
					return err
				}
			}
			t.setWalk(from, to, moves)
		}
	}
	t.isComplete = true
	return nil
}
