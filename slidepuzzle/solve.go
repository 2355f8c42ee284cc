package slidepuzzle

import (
	"context"
	"fmt"

	"github.com/statespace/statespace/dijkstra"
	"github.com/statespace/statespace/internal/run"
)

// ErrNoPath means that the piece cannot reach the target.
// It is the same value as [dijkstra.ErrNoPath].
var ErrNoPath = dijkstra.ErrNoPath

// maxMoves bounds the solutions that Solve lists, to 1 GiB.
var maxMoves = 1 << 25

// A Solver answers queries on one board. It learns the cost of taking the blank
// round each cell as it needs them, so later queries are faster.
//
// It is safe for concurrent use, but calls take turns. To solve in parallel,
// give each goroutine a Solver of its own; they may share the Board.
type Solver struct {
	turn   chan struct{} // full during a call
	board  *Board
	blocks *blocks
	walker *walker
	search *pieceSearch
}

// NewSolver returns a solver for b. It takes time in proportion to the number of
// cells, and reserves up to 250 bytes for each, whatever the shape of the board.
func NewSolver(b *Board) *Solver {
	walker := newWalker(newWalls(b))
	return &Solver{
		turn:   make(chan struct{}, 1),
		board:  b,
		blocks: newBlocks(walker),
		walker: walker,
		search: newPieceSearch(walker),
	}
}

// Dist returns the fewest moves that take the piece to the target. The error is
// [ErrNoPath] if there is no way (as for a fixed target), the cause of ctx if
// that ends first, or one that names q if q breaks the rules of a [Query].
//
// A query that has no solution takes O(1) time. Any other takes O(n) time on a board
// of n cells, plus the time to find the blank's ways round the piece. Most of those
// are a few steps long, but one that must go round a long wall can take O(n) time too.
// The Solver remembers them, so no later query pays for them again.
func (s *Solver) Dist(ctx context.Context, q Query) (int, error) {
	if err := s.lock(ctx); err != nil {
		return 0, err
	}
	defer s.unlock()
	_, dist, err := s.find(ctx, q)
	return dist, err
}

// Solve is like [Solver.Dist], but returns the moves. A solution of more than
// 2²⁵ moves is an error that wraps [dijkstra.ErrLimit].
func (s *Solver) Solve(ctx context.Context, q Query) ([]Move, error) {
	if err := s.lock(ctx); err != nil {
		return nil, err
	}
	defer s.unlock()
	end, dist, err := s.find(ctx, q)
	if dist == 0 {
		return nil, err
	}
	if dist > maxMoves {
		return nil, fmt.Errorf("slidepuzzle: %d moves are too many to list: %w", dist, dijkstra.ErrLimit)
	}
	moves := make([]Move, 0, dist)
	blank, piece := s.walker.spot(q.Blank), s.walker.spot(q.Piece)
	for _, ahead := range s.search.route(end) {
		s.walker.start(blank, piece)
		if _, err := s.walker.search.To(ctx, ahead); err != nil {
			return nil, err
		}
		for _, p := range append(s.walker.search.Path(ahead)[1:], piece) {
			moves = append(moves, Move{s.walker.cell(p), s.walker.cell(blank)})
			blank = p
		}
		piece = ahead
	}
	return moves, nil
}

func (s *Solver) lock(ctx context.Context) error {
	select {
	case s.turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return run.Cause(ctx)
	}
}

func (s *Solver) unlock() { <-s.turn }

// find returns the state in which the piece first gets to the target, and its distance.
func (s *Solver) find(ctx context.Context, q Query) (end state, dist int, err error) {
	if err := s.board.check(q); err != nil || q.Piece == q.Target {
		return 0, 0, err
	}
	exit, ok := s.blocks.solvingExit(q)
	if !ok {
		return 0, 0, ErrNoPath
	}
	end, dist, err = s.search.find(ctx, q, exit)
	if err != nil && ctx.Err() != nil { // the error may name a state, which means nothing to the caller
		return 0, 0, run.Cause(ctx)
	}
	return end, dist, err
}
