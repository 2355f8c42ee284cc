package dijkstra

import (
	"github.com/statespace/statespace/internal/run"
	spaces "github.com/statespace/statespace/internal/space"
)

// reopening deals with a cheaper way to a settled state, which only an inconsistent estimate can cause.
//
// The descendants of such a state keep their old costs until it is expanded again, although their paths
// already take the cheaper way. So while any state is reopened, a distance is added up along the path.
type reopening[S any, C Cost] struct {
	space    *spaces.Bound[S, C]
	tree     *tree[S, C]
	frontier *frontier[S, C]
	repair   *repair[S, C] // nil unless values that differ may be one state

	isAllowed    bool
	wasRefused   bool // a cheaper way has been ignored
	waiting      int  // how many reopened states are in the frontier
	isUnfinished bool // one has left it and may not have passed on its cost, or a repair is due
	scratch      []C
}

func (r *reopening[S, C]) allowAliases(run *run.Run) {
	if r.repair == nil {
		r.repair = newRepair(run, r.space, r.tree)
	}
}

func (r *reopening[S, C]) reset() {
	r.wasRefused = false
	r.waiting = 0
	r.setUnfinished(false)
	//bundle:optional
	if r.repair != nil {
		r.repair.reset()
	}
}

// setUnfinished also keeps Prune from skipping the moves by which a cost or a value is passed on.
func (r *reopening[S, C]) setUnfinished(is bool) {
	r.isUnfinished = is
	r.space.MustGiveAllMoves = is
}

// reopen gives a settled state a cheaper way, or returns false if that is not allowed.
func (r *reopening[S, C]) reopen(id int32, w way[S, C], total C) bool {
	//bundle:optional
	if r.isAllowed {
		r.relink(id, w, total)
		return true
	}
	r.wasRefused = true
	return false
}

func (r *reopening[S, C]) relink(id int32, w way[S, C], total C) {
	if !r.tree.keepsPrices {
		r.workOutPrices()
	}
	l := r.tree.label(id)
	if r.tree.status(l) == settled {
		r.waiting++
	}
	r.tree.link(l, l.parent, total, reopened)
	//bundle:optional
	if r.repair != nil {
		r.repair.add(id, w)
		r.setUnfinished(r.isUnfinished || r.repair.isDue())
		return
	}
	r.tree.setWay(id, w)
}

// workOutPrices begins to keep prices. Those so far are the differences of integer costs.
func (r *reopening[S, C]) workOutPrices() {
	r.tree.keepsPrices = true
	setPrice := func(id int32) {
		l := r.tree.label(id)
		r.tree.setPrice(id, l.cost-r.tree.label(l.parent).cost)
	}
	r.tree.eachSettled(setPrice)
	r.frontier.Each(setPrice)
}

// noteSettled is told that a reopened state is about to be expanded again.
func (r *reopening[S, C]) noteSettled() {
	r.waiting--
	r.setUnfinished(true)
}

// advance does a step of what is left once a state has been expanded and its moves relaxed.
func (r *reopening[S, C]) advance() {
	r.setUnfinished(false)
	//bundle:optional
	if r.repair != nil {
		r.repair.advance()
		r.setUnfinished(r.repair.isDue())
	}
}

// dist returns the cost of the path to a settled state.
func (r *reopening[S, C]) dist(id int32) C {
	if r.waiting == 0 && !r.isUnfinished || id == 0 {
		return r.tree.label(id).cost
	}
	if r.space.GivesTotals() {
		return r.tree.price(id)
	}
	r.scratch = r.scratch[:0]
	for ; id != 0; id = r.tree.label(id).parent {
		r.scratch = append(r.scratch, r.tree.price(id))
	}
	var total C
	for i := len(r.scratch) - 1; i >= 0; i-- { // in the order of the path, which matters to floats
		total += r.scratch[i]
	}
	return total
}
