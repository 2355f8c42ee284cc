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
	turn     chan struct{} // full during a call
	board    *Board
	walls    *walls
	blocks   *blocks
	walker   *walker
	surveyor *surveyor
	approach *approach
	search   *dijkstra.Search[state, int]

	landmarks *landmarks // nil until wasted has grown large
	wasted    int64      // expansions that a perfect estimate would have saved

	// The running call, for the callbacks of search.
	ctx      context.Context
	target   spot
	targetAt Cell
	guide    *landmarks // those in use, or nil
	err      error      // why next left moves out
}

// NewSolver returns a solver for b. It takes time in proportion to the number of
// cells, and reserves up to 250 bytes for each, whatever the shape of the board.
// After many hard queries the solver takes about as much again, to answer faster.
func NewSolver(b *Board) *Solver {
	s := &Solver{turn: make(chan struct{}, 1), board: b, walls: newWalls(b)}
	s.walker = newWalker(s.walls)
	s.blocks = newBlocks(s.walker)
	s.surveyor = newSurveyor(s.walker)
	s.approach = newApproach(s.walls.grid)
	s.search = dijkstra.NewInts(dijkstra.Func(s.next), s.walls.size()*int(sides))
	s.search.Estimate = s.estimate
	return s
}

func (s *Solver) estimate(at state) int {
	moves := openBoardMoves(s.walls.cell(at.piece()), at.blank(), s.targetAt)
	if s.guide != nil {
		return max(moves, s.guide.estimate(at))
	}
	return moves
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
	s.guide = s.landmarks
	end, dist, err := s.find(q)
	if dist == 0 || s.landmarks != nil {
		return dist, err
	}
	s.wasted += max(s.search.Stats().Expanded-2*int64(len(s.search.Path(end))), 0)
	if s.areLandmarksDue() {
		_ = s.placeLandmarks(end) // if ctx ends first, a later call will place them
	}
	return dist, nil
}

// Solve is like [Solver.Dist], but returns the moves. A solution of more than
// 2²⁵ moves is an error that wraps [dijkstra.ErrLimit].
func (s *Solver) Solve(ctx context.Context, q Query) ([]Move, error) {
	if err := s.lock(ctx); err != nil {
		return nil, err
	}
	defer s.unlock()
	s.guide = nil // so that the choice among equal solutions does not depend on earlier calls
	end, dist, err := s.find(q)
	if dist == 0 {
		return nil, err
	}
	if dist > maxMoves {
		return nil, fmt.Errorf("slidepuzzle: %d moves are too many to list: %w", dist, dijkstra.ErrLimit)
	}
	moves := make([]Move, 0, dist)
	blank, piece := s.walls.spot(q.Blank), s.walls.spot(q.Piece)
	for _, ahead := range s.route(end) {
		s.walker.start(blank, piece)
		if _, err := s.walker.search.To(ctx, ahead); err != nil {
			return nil, err
		}
		for _, p := range append(s.walker.search.Path(ahead)[1:], piece) {
			moves = append(moves, Move{s.walls.cell(p), s.walls.cell(blank)})
			blank = p
		}
		piece = ahead
	}
	return moves, nil
}

func (s *Solver) lock(ctx context.Context) error {
	select {
	case s.turn <- struct{}{}:
		s.ctx = ctx
		s.err = nil
		return nil
	case <-ctx.Done():
		return run.Cause(ctx)
	}
}

func (s *Solver) unlock() {
	s.ctx = nil
	<-s.turn
}

// find returns the state in which the piece first gets to the target, and its distance.
func (s *Solver) find(q Query) (end state, dist int, err error) {
	if err := s.board.check(q); err != nil || q.Piece == q.Target {
		return 0, 0, err
	}
	blank, piece := s.walls.spot(q.Blank), s.walls.spot(q.Piece)
	s.target = s.walls.spot(q.Target)
	s.targetAt = q.Target
	exit, ok := s.blocks.exitToward(piece, blank)
	if !ok {
		return 0, 0, ErrNoPath
	}
	arrivals := s.blocks.exitsInBlock(s.target, s.blocks.edge(piece, exit))
	if arrivals == 0 {
		return 0, 0, ErrNoPath
	}
	if s.guide != nil {
		s.guide.aim(s.target, arrivals)
	}

	if err := s.start(blank, piece, exit); err != nil {
		return 0, 0, err
	}
	end, dist, err = s.search.Find(s.ctx, func(at state) bool { return at.piece() == s.target })
	if s.err != nil {
		return 0, 0, s.err
	}
	return end, dist, err
}

// start starts the search from all the first pushes together. The blank can get to
// the given exit of the piece, and so to those that are joined to it.
func (s *Solver) start(blank, piece spot, exit side) error {
	table := s.table(piece)
	if s.err != nil {
		return s.err
	}
	exits := s.walls.joined(piece, exit).with(exit)
	dists, err := s.approach.distances(s.ctx, blank, piece, exits, table)
	if err != nil {
		return err
	}
	s.search.Start()
	for ; exits != 0; exits = exits.rest() {
		s.search.AddStart(s.walls.pushed(piece, exits.first()), dists[exits.first()]+1)
	}
	return nil
}
