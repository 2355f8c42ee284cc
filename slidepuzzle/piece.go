package slidepuzzle

// maxRun bounds the pushes of one move of the search, which would otherwise go
// round a circular corridor for ever.
const maxRun = 64

// next visits the states after a push: the blank goes round to another side and
// swaps with the piece. Swapping straight back is never part of a best route.
func (s *Solver) next(at state, visit func(state, int)) {
	for to, cost := range s.pushes(at) {
		if cost != 0 && side(to) != at.side {
			visit(s.run(at.pushed(side(to)), int(cost), nil))
		}
	}
}

// run goes on pushing for as long as there is just one way to, so that the
// search stores no states inside a corridor. It adds to cost, and tells pass of
// each state that it leaves behind.
func (s *Solver) run(at state, cost int, pass func(state)) (state, int) {
	for range maxRun {
		p := s.board.spot(at.cell())
		to, only := s.blank.onlyWay(p, at.side)
		if !only || at.cell() == s.target {
			break
		}
		if pass != nil {
			pass(at)
		}
		at, cost = at.pushed(to), cost+int(s.pushes(at)[to])
	}
	return at, cost
}

// pushes returns the cost of a push to each side, or 0 where there is none.
func (s *Solver) pushes(at state) *[sides]int32 {
	p := s.board.spot(at.cell())
	costs := &s.blank.pushes[p][at.side]
	if costs[at.side] == 0 && s.err == nil {
		s.err = s.blank.measure(s.ctx, p, at.side)
	}
	return costs
}

// route returns the cells that the piece enters on its way to end.
func (s *Solver) route(end state) (cells []spot) {
	enter := func(at state) { cells = append(cells, s.board.spot(at.cell())) }
	path := s.search.Path(end)
	enter(path[0])
	for i, at := range path[:len(path)-1] {
		for to, cost := range s.pushes(at) {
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
