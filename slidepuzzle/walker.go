package slidepuzzle

import "github.com/statespace/statespace/bfs"

const nowhere spot = -1

// A walker finds the blank's routes round a piece that stands still.
type walker struct {
	*walls
	search *bfs.Search[spot]
	piece  spot
}

func newWalker(w *walls) *walker {
	k := &walker{walls: w}
	k.search = bfs.NewInts(bfs.Func(k.next), w.size())
	return k
}

func (k *walker) next(p spot, visit func(spot)) {
	for exits := k.exits[p]; exits != 0; exits = exits.rest() {
		if to := k.beside(p, exits.first()); to != k.piece {
			visit(to)
		}
	}
}

func (k *walker) start(from, piece spot) {
	k.piece = piece
	k.search.Start(from)
}
