package yen

import (
	"math"
	"slices"

	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/queue"
)

// A forwardSearch makes a graph grow, by Dijkstra's algorithm or A*. No path goes on from a goal.
type forwardSearch struct {
	*graph
	labels     paged.List[label] // by node
	reached    int32             // how many of them have a way whose cost fits
	queue      queue.Tiered
	taken      []int32 // from the queue, and still to be expanded
	unexpanded int32   // the node last taken from the queue

	nearestGoal int32  // so far, or 0
	atGoal      uint64 // the estimate at the goals: 0, unless it was made for another goal
	highest     uint64 // of the priorities that have left the queue
	isPastAll   bool   // a priority that does not fit has left it
	isExhausted bool   // the graph is the whole space, or the run has stopped
}

type label struct {
	spent     uint64
	via       int32 // the arc that reached the node, or 0
	isWaiting bool
}

func newForwardSearch(g *graph) *forwardSearch {
	return &forwardSearch{graph: g, reached: 1, unexpanded: root}
}

// advance expands one node, and takes the next from the queue.
func (f *forwardSearch) advance() {
	first, end := f.arcsOf(f.unexpanded)
	for f.labels.Len() < f.nodes.Len() {
		f.labels.Push(label{})
	}
	for a := first; a < end && !f.run.Stopped(); a++ {
		f.relax(a)
	}
	f.unexpanded = f.takeNext()
	if f.unexpanded == 0 || !f.run.MayGoOn() {
		f.isExhausted = true
	} else if priority, fits := f.priority(f.unexpanded); fits {
		f.highest = max(f.highest, priority)
	} else {
		f.isPastAll = true
	}
}

func (f *forwardSearch) relax(a int32) {
	to := f.arcs.At(a).to
	total, fits := f.totalAfter(a)
	l := f.labels.At(to)
	if !fits || l.via != 0 && l.spent <= total {
		return
	}
	if l.via == 0 {
		f.reached++
	}
	*l = label{spent: total, via: a, isWaiting: true}
	if f.nodes.At(to).goal {
		f.noteGoal(to)
	} else if priority, fits := f.priority(to); fits {
		f.queue.Push(priority, to)
	} else {
		f.queue.PushLast(total, to)
	}
}

// totalAfter returns the cost of the best way so far that ends with an arc.
func (f *forwardSearch) totalAfter(a int32) (total uint64, fits bool) {
	return f.add(f.labels.At(f.arcs.At(a).from).spent, f.arcs.At(a).cost)
}

func (f *forwardSearch) noteGoal(v int32) {
	if f.nearestGoal == 0 || f.labels.At(v).spent < f.labels.At(f.nearestGoal).spent {
		f.nearestGoal = v
	}
	if f.estimate != nil {
		f.atGoal = max(f.atGoal, f.estimate(v))
	}
}

// priority returns the least that a path through a node which is no goal can cost.
func (f *forwardSearch) priority(v int32) (least uint64, fits bool) {
	left := f.minCost
	if f.estimate != nil {
		left = f.estimate(v)
	}
	return f.add(f.labels.At(v).spent, left)
}

// takeNext returns the node to expand next, or 0. It breaks ties as a Search does.
func (f *forwardSearch) takeNext() int32 {
	for len(f.taken)+f.queue.Len() > 0 {
		if len(f.taken) == 0 && f.estimate != nil {
			f.taken = append(f.taken, f.queue.PopNewest()...)
		} else if len(f.taken) == 0 {
			f.taken = append(f.taken, f.queue.PopTies()...)
		}
		v := f.taken[0]
		f.taken = f.taken[1:]
		if l := f.labels.At(v); l.isWaiting {
			l.isWaiting = false
			return v
		}
	}
	return 0
}

// covers reports whether a cost is within the radius: no path that is missing from the graph costs less.
func (f *forwardSearch) covers(cost uint64) bool {
	if f.isExhausted {
		return true
	}
	if f.atGoal == 0 {
		return f.isPastAll || cost <= f.highest
	}
	priority, fits := f.add(cost, f.atGoal)
	return cost != math.MaxUint64 && fits && priority <= f.highest
}

// hasLostNodes reports whether an exhausted search has met nodes that cost too much to reach.
func (f *forwardSearch) hasLostNodes() bool { return f.reached < f.nodes.Len() }

// cheapestPath explores as far as the nearest goal. It returns the arcs that lead there, or nil.
func (f *forwardSearch) cheapestPath() (path []int32) {
	for !f.isExhausted && (f.nearestGoal == 0 || !f.covers(f.labels.At(f.nearestGoal).spent)) {
		f.advance()
	}
	if f.nearestGoal == 0 {
		return nil
	}
	for v := f.nearestGoal; v != root; v = f.arcs.At(f.labels.At(v).via).from {
		path = append(path, f.labels.At(v).via)
	}
	path = append(path, 0)
	slices.Reverse(path)
	return path
}
