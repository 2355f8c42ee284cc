package slidepuzzle

import (
	"cmp"
	"context"
)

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
	knownWalk := c.corridorWalk(p)
	for froms := c.exits[p]; froms != 0; froms = froms.rest() {
		from, isStarted := froms.first(), false
		for tos := c.joined(p, from) & froms; tos != 0; tos = tos.rest() {
			to := tos.first()
			moves := cmp.Or(knownWalk, r.freeArc(from, to))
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

// corridorWalk returns the walk round a cell with two exits if a neighbour tells it, or 0. Neighbours
// in a corridor lie on the same cycles, so their walks are equally long.
func (c *pushCosts) corridorWalk(p spot) (moves int) {
	for exits := c.exits[p]; exits != 0 && c.exits[p].isPair(); exits = exits.rest() {
		if q := c.beside(p, exits.first()); c.exits[q].isPair() {
			moves = max(moves, c.tables[q].cost(c.exits[q].first(), c.exits[q].rest().first())-1)
		}
	}
	return moves
}
