package dijkstra

import "github.com/statespace/statespace/internal/queue"

// minSweep is the size below which a frontier is never swept. Tests lower it.
var minSweep = 1 << 14

// A frontier holds the states that wait in A*. The priority of a state is its cost
// plus its estimate.
//
// An inconsistent estimate can bring a settled state back. That is rare, and all that
// follows from it is dealt with here: see reopening, renewal and sweepIfCrowded.
type frontier[S any, C Cost] struct {
	tree      *tree[S, C]
	queue     queue.Tiered[int32]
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
			f.sweepIfCrowded()
			return id
		}
	}
}

// sweepIfCrowded drops the entries that can no longer count, once they are most
// of the queue. Every expansion of a reopened state may add entries, so without
// this a small space could fill the memory.
func (f *frontier[S, C]) sweepIfCrowded() {
	if size := f.queue.Len(); size >= minSweep && size/4 >= f.tree.index.Len() {
		f.queue.Sweep(func(id int32) bool { return f.tree.status(f.tree.label(id)) != settled })
	}
}

func (f *frontier[S, C]) eachWaiting(each func(id int32)) { f.queue.Each(each) }
