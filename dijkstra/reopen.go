package dijkstra

import "github.com/statespace/statespace/internal/cost"

// reopening keeps Dist true to Path when A* finds a cheaper way to a settled state.
//
// The descendants of such a state keep their old costs until it is expanded
// again, although their paths already take the cheaper way. So while any state is
// reopened, a distance is worked out from the prices along the path.
type reopening[C Cost] struct {
	isAllowed  bool
	wasRefused bool // a cheaper way has been ignored
	count      int  // of the reopened states that have not yet passed on their new cost
	expanding  bool // one of them is being expanded

	// prices holds, by id, the price of the move from the parent. With integers it
	// can be worked out when it is first needed. Rounding forbids that with floats.
	prices      []C
	keepsPrices bool
	areTotals   bool // the space is a FuncAt
	scratch     []C
}

func (r *reopening[C]) reset(isAllowed, pricesAreTotals bool) {
	r.isAllowed = isAllowed
	r.wasRefused = false
	r.count = 0
	r.expanding = false
	r.keepsPrices = isAllowed && (cost.IsFloat[C]() || pricesAreTotals)
	r.areTotals = pricesAreTotals
}

func (r *reopening[C]) beginExpansion() { r.expanding = true }

func (r *reopening[C]) endExpansion() {
	if r.expanding {
		r.expanding = false
		r.count--
	}
}

// notePrice records the price of the move to a state, if prices are being kept.
func (r *reopening[C]) notePrice(id int32, price C) {
	if r.keepsPrices {
		for int(id) >= len(r.prices) {
			r.prices = append(r.prices, 0)
		}
		r.prices[id] = price
	}
}

// reopen gives a settled state a cheaper way, or returns false if that is not allowed.
func (f *frontier[S, C]) reopen(id int32, l *label[C], w way[S, C], total C) bool {
	r := &f.reopening
	if !r.isAllowed {
		r.wasRefused = true
		return false
	}
	if !r.keepsPrices {
		f.workOutPrices()
	}
	if f.tree.status(l) == settled {
		r.count++
	}
	if f.renewal != nil && f.renewal.isNeeded(id, w.state) {
		f.tree.link(l, l.parent, total, reopened)
		f.renewal.add(id, w)
		return true
	}
	f.tree.link(l, w.parent, total, reopened)
	f.tree.setState(id, w.state)
	r.notePrice(id, w.price)
	return true
}

func (f *frontier[S, C]) workOutPrices() {
	f.reopening.keepsPrices = true
	notePrice := func(id int32) {
		l := f.tree.label(id)
		f.reopening.notePrice(id, l.cost-f.tree.label(l.parent).cost)
	}
	f.tree.eachSettled(notePrice)
	f.eachWaiting(notePrice)
}

// dist returns the cost of the path to id.
func (f *frontier[S, C]) dist(id int32) C {
	r := &f.reopening
	if r.count == 0 {
		return f.tree.label(id).cost
	}
	if r.areTotals {
		return r.prices[id]
	}
	r.scratch = r.scratch[:0]
	for ; id != 0; id = f.tree.label(id).parent {
		r.scratch = append(r.scratch, r.prices[id])
	}
	var total C
	for i := len(r.scratch) - 1; i >= 0; i-- { // in the order of the path, which matters to floats
		total += r.scratch[i]
	}
	return total
}
