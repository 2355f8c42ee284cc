package slidepuzzle

import (
	"context"

	"github.com/statespace/statespace/dijkstra"
)

// maxRun bounds the pushes of one move of the search, which would otherwise go
// round a circular corridor for ever.
const maxRun = 64

// A pieceSearch takes the piece to a target, by A* on the states (x, y, side).
type pieceSearch struct {
	*dijkstra.Search[state, int]
	*walls
	pushes   *pushCosts
	approach *approach
	target   spot
	targetAt Cell
}

func newPieceSearch(k *walker) *pieceSearch {
	s := &pieceSearch{walls: k.walls, pushes: &pushCosts{k, make([]pushTable, k.size())}, approach: newApproach(k.grid)}
	s.Search = dijkstra.NewInts(dijkstra.TryFunc(s.next), s.size()*int(sides))
	s.Estimate = func(at state) int { return openBoardMoves(s.cell(at.piece()), at.blank(), s.targetAt) }
	return s
}

// find returns the state in which the piece first gets to the target, and its distance.
// The blank must be able to get to the given exit of the piece.
func (s *pieceSearch) find(ctx context.Context, q Query, exit side) (end state, dist int, err error) {
	s.target = s.spot(q.Target)
	s.targetAt = q.Target
	piece := s.spot(q.Piece)
	table, err := s.pushes.table(ctx, piece)
	if err != nil {
		return 0, 0, err
	}
	exits := s.joined(piece, exit).with(exit)
	walks, err := s.approach.distances(ctx, s.spot(q.Blank), piece, exits, table)
	if err != nil {
		return 0, 0, err
	}
	s.Start()
	for ; exits != 0; exits = exits.rest() { // each first push is a start
		s.AddStart(s.pushed(piece, exits.first()), walks[exits.first()]+1)
	}
	return s.Find(ctx, func(at state) bool { return at.piece() == s.target })
}

// next visits the states after a push: the blank goes round to another side and
// swaps with the piece. Swapping straight back is never part of a best route.
func (s *pieceSearch) next(ctx context.Context, at state, visit func(state, int)) error {
	table, err := s.pushes.table(ctx, at.piece())
	if err != nil {
		return err
	}
	for exits := s.joined(at.piece(), at.blank()); exits != 0; exits = exits.rest() {
		to := s.pushed(at.piece(), exits.first())
		cost := table.cost(at.blank(), exits.first())
		for n := 0; n < maxRun && s.isInCorridor(to); n++ {
			onward, err := s.pushes.table(ctx, to.piece())
			if err != nil {
				return err
			}
			cost += onward.cost(to.blank(), s.onlyExit(to))
			to = s.pushed(to.piece(), s.onlyExit(to))
		}
		visit(to, cost)
	}
	return nil
}

// isInCorridor reports whether there is just one push to make next. The search makes it
// at once, and so stores no states inside a corridor.
func (s *pieceSearch) isInCorridor(at state) bool {
	return s.joined(at.piece(), at.blank()).isSingle() && at.piece() != s.target
}

func (s *pieceSearch) onlyExit(at state) side { return s.joined(at.piece(), at.blank()).first() }

// route returns the cells that the piece enters on its way to end.
func (s *pieceSearch) route(end state) []spot {
	path := s.Path(end)
	cells := []spot{path[0].piece()}
	for i, at := range path[:len(path)-1] {
		for exits := s.joined(at.piece(), at.blank()); exits != 0; exits = exits.rest() {
			to := s.pushed(at.piece(), exits.first())
			run := []spot{to.piece()}
			for len(run) <= maxRun && s.isInCorridor(to) {
				to = s.pushed(to.piece(), s.onlyExit(to))
				run = append(run, to.piece())
			}
			if to == path[i+1] { // different pushes begin different corridors, so only one arrives
				cells = append(cells, run...)
			}
		}
	}
	return cells
}
