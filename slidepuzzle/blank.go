package slidepuzzle

import (
	"context"
	"math/bits"

	"github.com/statespace/statespace/bfs"
)

// A blank finds the blank's routes round a piece that stands still.
type blank struct {
	*walls
	search *bfs.Search[spot]
	piece  spot

	// pushes[p][from][to] is the number of moves that take the blank from one
	// side of p to another and then swap it with the piece, or 0 if it cannot
	// get there. A row is filled on demand, and is complete once it has the 1
	// for to == from.
	pushes [][sides][sides]int32
}

func newBlank(board *Board) *blank {
	b := &blank{walls: newWalls(board), pushes: make([][sides][sides]int32, len(board.movable))}
	b.search = bfs.NewInts(bfs.Func(b.next), len(board.movable))
	return b
}

func (b *blank) next(p spot, visit func(spot)) {
	row := b.ring[2*down]
	for _, to := range [...]spot{p - row, p + 1, p + row, p - 1} {
		if b.wall[to] < 0 && to != b.piece {
			visit(to)
		}
	}
}

func (b *blank) start(from, piece spot) {
	b.piece = piece
	b.search.Start(from)
}

// approach reports the distance from a cell to each side of the piece that the
// blank can reach. It returns ErrNoPath if there is none.
func (b *blank) approach(ctx context.Context, from, piece spot, report func(side, int)) error {
	b.start(from, piece)
	nearest, _, err := b.search.Find(ctx, func(p spot) bool {
		gap := max(p-piece, piece-p)
		return gap == 1 || gap == b.ring[2*down]
	})
	if err != nil {
		return err
	}
	first := up
	for b.beside(piece, first) != nearest {
		first++
	}
	return b.reach(ctx, b.joined(piece, first)|1<<first, report)
}

// reach reports the distance to each of a set of sides, all known to be reachable.
func (b *blank) reach(ctx context.Context, set uint8, report func(side, int)) error {
	for ; set != 0; set &= set - 1 {
		s := side(bits.TrailingZeros8(set))
		dist, err := b.search.To(ctx, b.beside(b.piece, s))
		if err != nil {
			return err
		}
		report(s, dist)
	}
	return nil
}

// measure completes pushes[piece][from].
func (b *blank) measure(ctx context.Context, piece spot, from side) error {
	costs, set := &b.pushes[piece], b.joined(piece, from)
	record := func(to side, dist int) { costs[from][to], costs[to][from] = int32(dist+1), int32(dist+1) }

	// A route from one side to another closes a cycle through the piece. If
	// neither the piece's cell nor the blank's offers a choice of ways on, the
	// same cycle is the shortest for both, so one search serves a whole corridor.
	if to, ok := only(set); ok {
		behind := b.beside(piece, from)
		if way, ok := only(b.joined(behind, from^2)); ok && b.pushes[behind][from^2][way] != 0 {
			record(to, int(b.pushes[behind][from^2][way]-1))
		}
	}
	for to, known := range costs[from] {
		if known != 0 {
			set &^= 1 << to
		}
	}
	if set != 0 {
		b.start(b.beside(piece, from), piece)
		if err := b.reach(ctx, set, record); err != nil {
			return err
		}
	}
	record(from, 0)
	return nil
}
