package beam

import (
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
)

// search is the textbook loop: keep the best states of a depth, and expand them to
// get those of the next. It returns the cheapest goal of the first depth with one.
func (s *Search[S, C]) search(start S) (record[S, C], error) {
	s.layer.add(start, link[C]{parent: noStep})
	for {
		kept := s.layer.takeBest()
		if err := s.run.Err(); err != nil {
			return record[S, C]{}, err
		}
		if end, ok := cheapestGoal(kept); ok {
			return end, nil
		}
		if len(kept) == 0 && s.layer.hasDropped {
			return record[S, C]{}, ErrLimit
		}
		if len(kept) == 0 {
			return record[S, C]{}, ErrNoPath
		}

		if !s.history.hasRoom(len(kept)) {
			return record[S, C]{}, ErrLimit
		}
		s.beam = s.beam[:0]
		for _, r := range kept {
			s.beam = append(s.beam, member[C]{s.history.add(r.State, r.Link.parent), r.Link.cost})
		}
		s.history.prune(len(s.beam), func(i int, step int32) { s.beam[i].step = step })

		for _, m := range s.beam {
			if s.run.Stopped() {
				break
			}
			s.from = origin[C]{m.step, s.space.Enter(m.cost)}
			s.space.Next(s.history.state(m.step), s.visit)
		}
	}
}

// take takes one move from s.from.
func (s *Search[S, C]) take(to S, price C) {
	total := cost.Wide[C]{Value: s.from.base}.Plus(price)
	switch {
	case total.Fits():
		s.layer.add(to, link[C]{cost: total.Value, parent: s.from.step})
	case cost.IsInf(price):
	case cost.IsFinite(price):
		s.run.Fail(ErrOverflow)
	default:
		s.run.Fail(run.InvalidMove(s.history.state(s.from.step), to, price))
	}
}

func cheapestGoal[S any, C cost.Number](records []record[S, C]) (best record[S, C], ok bool) {
	for _, r := range records {
		if r.Link.verdict == isGoal && (!ok || r.Link.cost < best.Link.cost) {
			best, ok = r, true
		}
	}
	return best, ok
}
