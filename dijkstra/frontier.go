package dijkstra

import "github.com/statespace/statespace/internal/queue"

// A frontier holds the states that wait in A*. The priority of a state is its cost
// plus its estimate.
//
// An inconsistent estimate can bring a settled state back. That is rare, and all that
// follows from it is dealt with here: see reopening and renewal.
type frontier[S any, C Cost] struct {
	tree      *tree[S, C]
	queue     queue.Tiered
	reopening reopening[C]
	renewal   renewer[S, C] // nil unless values that differ may be one state
}

// A way is the last move of a path.
type way[S any, C Cost] struct {
	parent int32
	price  C
	state  S // the value that the move gave
}

func (f *frontier[S, C]) reset(mayReopen, pricesAreTotals bool) {
	f.queue.Reset()
	f.reopening.reset(mayReopen, pricesAreTotals)
	if f.renewal != nil {
		f.renewal.reset()
	}
}

// settleMostPromising settles the state with the least priority, and returns its id.
// It returns 0 if no state waits, or if the run stops.
func (f *frontier[S, C]) settleMostPromising() int32 {
	if f.renewal != nil && !f.renewal.finish() {
		return 0
	}
	f.reopening.endExpansion()
	for {
		id := f.queue.Pop()
		if id == 0 {
			return 0
		}
		switch l := f.tree.label(id); f.tree.status(l) {
		case waiting:
			f.tree.setStatus(l, settled)
			f.tree.order.Push(id)
			return id
		case reopened:
			f.tree.setStatus(l, settled)
			f.reopening.beginExpansion()
			return id
		}
	}
}

// sweep drops the entries that can no longer count.
func (f *frontier[S, C]) sweep() {
	f.queue.Sweep(func(id int32) bool { return f.tree.status(f.tree.label(id)) != settled })
}

func (f *frontier[S, C]) eachWaiting(each func(id int32)) { f.queue.Each(each) }
