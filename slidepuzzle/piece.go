package slidepuzzle

// maxRun bounds the pushes of one move of the search, which would otherwise go
// round a circular corridor for ever.
const maxRun = 64

// next visits the states after a push: the blank goes round to another side and
// swaps with the piece. Swapping straight back is never part of a best route.
func (s *Solver) next(at state, visit func(state, int)) {
	for to, cost := range s.pushes(s.board.spot(at.cell()), at.side) {
		if cost != 0 && side(to) != at.side {
			visit(s.run(at.pushed(side(to)), int(cost), nil))
		}
	}
}

// run goes on pushing for as long as there is just one way to, so that the
// search stores no states inside a corridor. It adds to cost, and tells pass of
// each state that it leaves behind.
func (s *Solver) run(at state, cost int, pass func(state)) (state, int) {
	p, target := s.board.spot(at.cell()), s.board.spot(s.target)
	for n := 0; n < maxRun && p != target; n++ {
		to, ok := only(s.blank.joined(p, at.side))
		if !ok {
			break
		}
		if pass != nil {
			pass(at)
		}
		at, p, cost = at.pushed(to), s.blank.beside(p, to), cost+int(s.pushes(p, at.side)[to])
	}
	return at, cost
}

// pushes returns the cost of a push to each side, or 0 where there is none.
func (s *Solver) pushes(p spot, from side) *[sides]int32 {
	costs := &s.blank.pushes[p][from]
	if costs[from] == 0 && s.err == nil {
		s.err = s.blank.measure(s.ctx, p, from)
	}
	return costs
}

// route returns the cells that the piece enters on its way to end.
func (s *Solver) route(end state) (cells []spot) {
	enter := func(at state) { cells = append(cells, s.board.spot(at.cell())) }
	path := s.search.Path(end)
	enter(path[0])
	for i, at := range path[:len(path)-1] {
		for to, cost := range s.pushes(s.board.spot(at.cell()), at.side) {
			if cost == 0 || side(to) == at.side {
				continue
			}
			// Different pushes begin different corridors, so only one arrives.
			if after, _ := s.run(at.pushed(side(to)), 0, nil); after == path[i+1] {
				s.run(at.pushed(side(to)), 0, enter)
				enter(after)
			}
		}
	}
	return cells
}
