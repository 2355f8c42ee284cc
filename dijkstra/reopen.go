package dijkstra

import "github.com/statespace/statespace/internal/cost"

// reopening keeps Dist true to Path when A* finds a cheaper way to a settled state.
//
// The descendants of such a state keep their old costs until it is expanded
// again, although their paths already take the cheaper way. So while any state is
// reopened, a distance is worked out by adding up the steps along the path.
type reopening[C Cost] struct {
	isAllowed  bool
	wasRefused bool // a cheaper way has been ignored
	count      int  // of the reopened states that have not yet passed on their new cost
	expanding  bool // one of them is being expanded

	// steps holds, by id, the cost of the move from the parent. With integers it
	// can be worked out when it is first needed. Rounding forbids that with floats.
	steps      []C
	keepsSteps bool
	areTotals  bool // they are those of a FuncAt, which cannot be added up
	scratch    []C
}

func (r *reopening[C]) reset(isAllowed, stepsAreTotals bool) {
	r.isAllowed = isAllowed
	r.wasRefused = false
	r.count = 0
	r.expanding = false
	r.keepsSteps = isAllowed && (cost.IsFloat[C]() || stepsAreTotals)
	r.areTotals = stepsAreTotals
}

func (r *reopening[C]) beginExpansion() { r.expanding = true }

func (r *reopening[C]) endExpansion() {
	if r.expanding {
		r.expanding = false
		r.count--
	}
}

func (r *reopening[C]) setStep(id int32, step C) {
	if int(id) >= len(r.steps) {
		steps := make([]C, max(2*int(id), 64))
		copy(steps, r.steps)
		r.steps = steps
	}
	r.steps[id] = step
}

// relink gives a state a cheaper move from s.from. It stands in for tree.link if
// the state has been settled, or if steps are being kept. It returns false if the
// state may not be reopened.
func (s *Search[S, C]) relink(id int32, l *label[C], to S, total, step C) bool {
	r := &s.reopening
	if !r.isAllowed {
		r.wasRefused = true
		return false
	}
	if !r.keepsSteps {
		s.eachReached(func(id int32) {
			l := s.tree.label(id)
			r.setStep(id, l.cost-s.tree.label(l.parent).cost)
		})
		r.keepsSteps = true
	}
	status := s.tree.status(l)
	if status == settled {
		r.count++
	}
	if status >= settled && s.mustRenew(id, to) {
		s.tree.link(l, l.parent, total)
		s.renewal.add(swap[S, C]{id: id, parent: s.from.id, step: step, state: to})
		return true
	}
	s.tree.link(l, s.from.id, total)
	s.tree.setState(id, to)
	r.setStep(id, step)
	return true
}

// dist returns the cost of the path to id.
func (s *Search[S, C]) dist(id int32) C {
	r := &s.reopening
	if r.count == 0 || r.areTotals {
		return s.tree.label(id).cost
	}
	r.scratch = r.scratch[:0]
	for ; id != 0; id = s.tree.label(id).parent {
		r.scratch = append(r.scratch, r.steps[id])
	}
	var total C
	for i := len(r.scratch) - 1; i >= 0; i-- { // in the order of the path, which matters to floats
		total += r.scratch[i]
	}
	return total
}
