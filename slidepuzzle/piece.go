package slidepuzzle

// maxRun bounds the pushes of one move of the search, which would otherwise go
// round a circular corridor for ever.
const maxRun = 64

// next visits the states after a push: the blank goes round to another side and
// swaps with the piece. Swapping straight back is never part of a best route.
func (s *Solver) next(at state, visit func(state, int)) {
	p := at.piece()
	table := s.table(p)
	for exits := s.walls.joined(p, at.blank()); exits != 0 && s.err == nil; exits = exits.rest() {
		to := exits.first()
		visit(s.run(s.walls.pushed(p, to), table.cost(at.blank(), to), nil))
	}
}

// run goes on pushing for as long as there is just one way to, so that the
// search stores no states inside a corridor. It adds to cost, and tells pass of
// each state that it leaves behind.
func (s *Solver) run(at state, cost int, pass func(state)) (state, int) {
	for n := 0; n < maxRun && at.piece() != s.target; n++ {
		exits := s.walls.joined(at.piece(), at.blank())
		if !exits.isSingle() {
			break
		}
		if pass != nil {
			pass(at)
		}
		cost += s.table(at.piece()).cost(at.blank(), exits.first())
		at = s.walls.pushed(at.piece(), exits.first())
	}
	return at, cost
}

// table returns the push table of a cell. It may be all zeros once s.err is set.
func (s *Solver) table(p spot) *pushTable {
	if !s.surveyor.tables[p].isComplete {
		s.survey(p)
	}
	return &s.surveyor.tables[p]
}

func (s *Solver) survey(p spot) {
	if s.err == nil {
		s.err = s.surveyor.complete(s.ctx, p)
	}
}

// route returns the cells that the piece enters on its way to end.
func (s *Solver) route(end state) (cells []spot) {
	enter := func(at state) { cells = append(cells, at.piece()) }
	path := s.search.Path(end)
	enter(path[0])
	for i, at := range path[:len(path)-1] {
		for exits := s.walls.joined(at.piece(), at.blank()); exits != 0; exits = exits.rest() {
			// Different pushes begin different corridors, so only one arrives.
			first := s.walls.pushed(at.piece(), exits.first())
			if after, _ := s.run(first, 0, nil); after == path[i+1] {
				s.run(first, 0, enter)
				enter(after)
			}
		}
	}
	return cells
}
