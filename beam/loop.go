package beam

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// search is the textbook loop: keep the best states of a depth, and expand them to get
// those of the next. It leaves the cheapest goal that it meets in s.best, and returns why
// it ended.
func (s *Search[S, C]) search(start S) error {
	s.layer.begin(s.Width)
	s.layer.add(start, way[C]{parent: noStep})
	for depth := 0; ; depth++ {
		kept := s.layer.takeBest()
		s.noteGoal()
		if err := s.run.Err(); err != nil {
			return err
		}
		if len(kept) == 0 && s.layer.hasDropped {
			return s.unlessFound(ErrLimit)
		}
		if len(kept) == 0 {
			return s.unlessFound(ErrNoPath)
		}
		s.report(depth)
		if s.layer.hasGoal && s.layer.endsAtGoal {
			return nil
		}
		if s.MaxDepth != 0 && depth >= s.MaxDepth {
			return s.unlessFound(ErrLimit)
		}
		if !s.history.hasRoom(len(kept) + 1) {
			return ErrLimit
		}
		s.keep(kept)
		s.expand()
	}
}

// unlessFound returns err, or nil if the search has met a goal.
func (s *Search[S, C]) unlessFound(err error) error {
	if s.best.step != noStep {
		return nil
	}
	return err
}

// noteGoal makes the cheapest goal of the layer the best, if it is cheaper than that.
func (s *Search[S, C]) noteGoal() {
	goal := &s.layer.cheapestGoal
	if s.layer.hasGoal && (s.best.step == noStep || s.history.isCheaper(goal.Link, s.history.steps[s.best.step].Link)) {
		s.best = s.history.add(goal)
	}
}

func (s *Search[S, C]) report(depth int) {
	if s.Progress != nil && depth > 0 {
		s.Progress(Stats{Depth: depth, Expanded: s.run.Expanded()})
		s.checkOptions()
	}
}

// keep makes some states the beam.
func (s *Search[S, C]) keep(states []record[S, C]) {
	s.beam = s.beam[:0]
	for i := range states {
		s.beam = append(s.beam, s.history.add(&states[i]))
	}
	if s.history.isOvergrown() {
		s.ends = append(s.ends[:0], &s.best.step)
		for i := range s.beam {
			s.ends = append(s.ends, &s.beam[i].step)
		}
		s.history.prune(s.ends)
		if s.MaxDepth == 0 {
			s.history.lookForRepeats()
		}
	}
}

// expand fills the layer with the states one move from the beam.
func (s *Search[S, C]) expand() {
	s.layer.begin(s.Width)
	for _, m := range s.beam {
		if s.run.Stopped() {
			return
		}
		s.from = origin[C]{m.step, s.space.Enter(m.cost)}
		s.run.CountExpansion()
		s.space.Next(s.history.state(m.step), s.visit)
	}
}

// take takes one move from s.from.
func (s *Search[S, C]) take(to S, weight C) {
	total, fits := cost.AddSigned(s.from.base, weight)
	w := way[C]{total, weight, s.from.step}
	switch {
	case fits && s.history.hasRepeats && s.history.dominates(to, w):
	case fits:
		s.layer.add(to, w)
	case cost.IsInf(weight):
	case cost.IsFinite(weight):
		s.run.Fail(ErrOverflow)
	default:
		s.run.Fail(run.InvalidMove(s.history.state(s.from.step), to, weight))
	}
}
