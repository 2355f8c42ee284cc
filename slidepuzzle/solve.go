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
	blank  *blank
	search *dijkstra.Search[state, int]

	// The running call, for the callbacks of search.
	ctx    context.Context
	target Cell
	err    error // why next left moves out
}

// NewSolver returns a solver for b. It takes time in proportion to the number of
// cells, and reserves about 250 bytes for each.
func NewSolver(b *Board) *Solver {
	s := &Solver{turn: make(chan struct{}, 1), board: b, blank: newBlank(b)}
	s.search = dijkstra.NewDense(dijkstra.Func(s.next), b.rows*b.cols*int(sides), func(at state) int {
		return (int(at.x)*b.cols+int(at.y))*int(sides) + int(at.side)
	})
	s.search.Estimate = func(at state) int { return at.estimate(s.target) }
	return s
}

// Dist returns the fewest moves that take the piece to the target. The error is
// [ErrNoPath] if there is no way (as for a fixed target), the cause of ctx if
// that ends first, or one that names q if q breaks the rules of a [Query].
//
// With n cells, a query takes O(n) time, and O(n) more for each cell that the
// piece is the first to visit and that the blank has to go a long way round.
func (s *Solver) Dist(ctx context.Context, q Query) (int, error) {
	if err := s.lock(ctx); err != nil {
		return 0, err
	}
	defer s.unlock()
	_, dist, err := s.find(q)
	return dist, err
}

// Solve is like [Solver.Dist], but returns the moves. A solution of more than
// 2²⁵ moves is an error that wraps [dijkstra.ErrLimit].
func (s *Solver) Solve(ctx context.Context, q Query) ([]Move, error) {
	if err := s.lock(ctx); err != nil {
		return nil, err
	}
	defer s.unlock()
	end, dist, err := s.find(q)
	if dist == 0 {
		return nil, err
	}
	if dist > maxMoves {
		return nil, fmt.Errorf("slidepuzzle: %d moves are too many to list: %w", dist, dijkstra.ErrLimit)
	}
	moves, b := make([]Move, 0, dist), s.board
	blank, piece := b.spot(q.Blank), b.spot(q.Piece)
	for _, ahead := range s.route(end) {
		s.blank.start(blank, piece)
		if _, err := s.blank.search.To(ctx, ahead); err != nil {
			return nil, err
		}
		for _, p := range append(s.blank.search.Path(ahead)[1:], piece) {
			moves, blank = append(moves, Move{b.cell(p), b.cell(blank)}), p
		}
		piece = ahead
	}
	return moves, nil
}

func (s *Solver) lock(ctx context.Context) error {
	select {
	case s.turn <- struct{}{}:
		s.ctx, s.err = ctx, nil
		return nil
	case <-ctx.Done():
		return run.Cause(ctx)
	}
}

func (s *Solver) unlock() {
	s.ctx = nil
	<-s.turn
}

// find brings the blank to each side of the piece, and searches from all the
// first pushes together.
func (s *Solver) find(q Query) (end state, dist int, err error) {
	b := s.board
	if err := b.check(q); err != nil || q.Piece == q.Target {
		return end, 0, err
	}
	if !b.Movable(q.Target) {
		return end, 0, ErrNoPath
	}
	s.target = q.Target
	s.search.Start()
	err = s.blank.approach(s.ctx, b.spot(q.Blank), b.spot(q.Piece), func(to side, dist int) {
		s.search.AddStart(state{int32(q.Piece.Row), int32(q.Piece.Col), to}.pushed(to), dist+1)
	})
	if err == nil {
		end, dist, err = s.search.Find(s.ctx, func(at state) bool { return at.cell() == q.Target })
	}
	if s.err != nil {
		return end, 0, s.err
	}
	return end, dist, err
}
