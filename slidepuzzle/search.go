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
	surveyor *surveyor
	approach *approach
	target   spot
	targetAt Cell
}

func newPieceSearch(k *walker) *pieceSearch {
	s := &pieceSearch{walls: k.walls, surveyor: newSurveyor(k), approach: newApproach(k.grid)}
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
	table, err := s.surveyor.table(ctx, piece)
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
	for exits := s.joined(at.piece(), at.blank()); exits != 0; exits = exits.rest() {
		end, cost, err := s.push(ctx, at, exits.first(), nil)
		if err != nil {
			return err
		}
		visit(end, cost)
	}
	return nil
}

// push pushes the piece through an exit, and goes on for as long as there is just one
// way to, so that the search stores no states inside a corridor. It tells enter of each
// cell that the piece enters.
func (s *pieceSearch) push(ctx context.Context, at state, exit side, enter func(spot)) (end state, cost int, err error) {
	for n := 0; ; n++ {
		table, err := s.surveyor.table(ctx, at.piece())
		if err != nil {
			return 0, 0, err
		}
		cost += table.cost(at.blank(), exit)
		at = s.pushed(at.piece(), exit)
		if enter != nil {
			enter(at.piece())
		}
		onward := s.joined(at.piece(), at.blank())
		if n == maxRun || at.piece() == s.target || !onward.isSingle() {
			return at, cost, nil
		}
		exit = onward.first()
	}
}

// route returns the cells that the piece enters on its way to end.
func (s *pieceSearch) route(ctx context.Context, end state) ([]spot, error) {
	path := s.Path(end)
	cells := []spot{path[0].piece()}
	enter := func(p spot) { cells = append(cells, p) }
	for i, at := range path[:len(path)-1] {
		for exits := s.joined(at.piece(), at.blank()); exits != 0; exits = exits.rest() {
			before := len(cells)
			after, _, err := s.push(ctx, at, exits.first(), enter)
			if err != nil {
				return nil, err
			}
			if after == path[i+1] { // different pushes begin different corridors, so only one does
				break
			}
			cells = cells[:before]
		}
	}
	return cells, nil
}
