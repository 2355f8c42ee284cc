package grid

import (
	"context"
	"image"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/internal/run"
)

// A straightener serves Straight. When another solver has found the path of a route, it replaces
// stretches of that path with lines of cells that have as many moves and the same total.
//
// Each line is about as long as it can be, so it may end well past the corner that was in its way.
// A second pass, from the end backward, takes out those bends.
type straightener struct {
	route      *route
	solver     solver // nil once it has the path
	isBackward bool
	done       int // the moves of the path that this pass has dealt with
}

// useStraight is all that leads to a straightener, so a bundled program without Straight has none.
func (s *Search) useStraight() {
	st, ok := s.straightener.(*straightener)
	if !ok {
		st = new(straightener)
		s.straightener = st
	}
	*st = straightener{route: &s.route, solver: s.solver}
	s.solver = st
}

func (s *straightener) advance(ctx context.Context) error {
	if s.solver != nil {
		if err := s.solver.advance(ctx); err != nil {
			return err
		}
		s.solver = nil
	}
	for watch := run.NewWatch(ctx); s.done < len(s.route.path)-1; {
		if watch.HasEnded() {
			return run.Cause(ctx)
		}
		s.done += s.straighten()
	}
	if s.isBackward {
		return nil
	}
	s.isBackward, s.done = true, 0
	return errUnfinished
}

// straighten replaces the next moves of this pass with a line, and returns how many.
func (s *straightener) straighten() int {
	isLineAsGood := func(moves int) bool { return s.isLineAsGood(s.nextStretch(moves)) }
	moves := len(s.route.path) - 1 - s.done
	if isWholePath := s.done == 0; !isWholePath || !isLineAsGood(moves) {
		moves = farthest(moves, isLineAsGood)
	}
	stretch := s.nextStretch(moves)
	l := s.lineFor(stretch)
	for i := 1; i < moves; i++ {
		stretch[i] = l.cell(i)
	}
	return moves
}

// nextStretch returns the cells of the next moves of this pass, in the order of the path.
func (s *straightener) nextStretch(moves int) []image.Point {
	first := s.done
	if s.isBackward {
		first = len(s.route.path) - 1 - s.done - moves
	}
	return s.route.path[first : first+moves+1]
}

func (s *straightener) isLineAsGood(stretch []image.Point) bool {
	l := s.lineFor(stretch)
	if l.moves != len(stretch)-1 {
		return false
	}
	var lineTotal, total uint64
	for i, from := 1, l.from; i <= l.moves; i++ {
		to := l.cell(i)
		lineWeight, isLegal := s.weight(from, to)
		if !isLegal {
			return false
		}
		weight, _ := s.weight(stretch[i-1], stretch[i])
		lineTotal += lineWeight
		total += weight
		from = to
	}
	return lineTotal == total
}

// weight returns the weight of the move between two neighbours, if there is one.
func (s *straightener) weight(from, to image.Point) (uint64, bool) {
	m, d := s.route.m, move.Between(from, to)
	if !m.exitsOf(m.cellAt(from)).Has(d) {
		return 0, false
	}
	cost := s.route.cost(m.cellAt(to))
	return m.rules.Weight(max(cost, 0), d), cost != Wall
}

// A line is the path with the fewest moves that keeps nearest to the segment between two cells.
type line struct {
	from, gap    image.Point
	moves        int
	hasDiagonals bool
}

func (s *straightener) lineFor(stretch []image.Point) line {
	l := line{from: stretch[0], gap: stretch[len(stretch)-1].Sub(stretch[0]), hasDiagonals: s.route.m.rules.HasDiagonals}
	l.moves = abs(l.gap.X) + abs(l.gap.Y)
	if l.hasDiagonals {
		l.moves = max(abs(l.gap.X), abs(l.gap.Y))
	}
	return l
}

// cell returns where a line is after so many of its moves.
func (l line) cell(moves int) image.Point {
	roundedShare := func(gap int) int {
		return int((2*int64(abs(gap))*int64(moves) + int64(l.moves)) / (2 * int64(l.moves)))
	}
	across := roundedShare(l.gap.X)
	down := moves - across
	if l.hasDiagonals {
		down = roundedShare(l.gap.Y)
	}
	return l.from.Add(image.Pt(across*sign(l.gap.X), down*sign(l.gap.Y)))
}
