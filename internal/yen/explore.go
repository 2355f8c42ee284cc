package yen

import (
	"math"
	"slices"

	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/queue"
)

// An explorer makes a graph grow, by Dijkstra's algorithm or A*. No path goes on from a goal.
type explorer struct {
	*graph
	labels     paged.List[label] // by node
	reached    int32             // how many of them have a way whose cost fits
	queue      queue.Tiered
	unexpanded int32 // the node last taken from the queue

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

func newExplorer(g *graph) *explorer {
	e := &explorer{graph: g, reached: 1, unexpanded: root}
	e.queue.Reset()
	return e
}

// advance expands one node, and takes the next from the queue.
func (e *explorer) advance() {
	first, end := e.arcsOf(e.unexpanded)
	for e.labels.Len() < e.nodes.Len() {
		e.labels.Push(label{})
	}
	for a := first; a < end && !e.run.Stopped(); a++ {
		e.relax(a)
	}
	e.unexpanded = e.takeNext()
	if e.unexpanded == 0 || !e.run.MayGoOn() {
		e.isExhausted = true
	} else if priority, fits := e.priority(e.unexpanded); fits {
		e.highest = max(e.highest, priority)
	} else {
		e.isPastAll = true
	}
}

func (e *explorer) relax(a int32) {
	to := e.arcs.At(a).to
	total, fits := e.totalAfter(a)
	l := e.labels.At(to)
	if !fits || l.via != 0 && l.spent <= total {
		return
	}
	if l.via == 0 {
		e.reached++
	}
	*l = label{spent: total, via: a, isWaiting: true}
	if e.nodes.At(to).goal {
		e.noteGoal(to)
	} else if priority, fits := e.priority(to); fits {
		e.queue.Push(priority, to)
	} else {
		e.queue.PushLast(total, to)
	}
}

// totalAfter returns the cost of the best way so far that ends with an arc.
func (e *explorer) totalAfter(a int32) (total uint64, fits bool) {
	return e.add(e.labels.At(e.arcs.At(a).from).spent, e.arcs.At(a).cost)
}

func (e *explorer) noteGoal(v int32) {
	if e.nearestGoal == 0 || e.labels.At(v).spent < e.labels.At(e.nearestGoal).spent {
		e.nearestGoal = v
	}
	if e.estimate != nil {
		e.atGoal = max(e.atGoal, e.estimate(v))
	}
}

// priority returns the least that a path through a node which is no goal can cost.
func (e *explorer) priority(v int32) (least uint64, fits bool) {
	left := e.minCost
	if e.estimate != nil {
		left = e.estimate(v)
	}
	return e.add(e.labels.At(v).spent, left)
}

// takeNext returns the node to expand next, or 0. It breaks ties as a Search does.
func (e *explorer) takeNext() int32 {
	pop := e.queue.PopOldest
	if e.estimate != nil {
		pop = e.queue.Pop
	}
	v := pop()
	for v != 0 && !e.labels.At(v).isWaiting {
		v = pop()
	}
	e.labels.At(v).isWaiting = false
	return v
}

// covers reports whether a cost is within the radius: no path that is missing from the graph costs less.
func (e *explorer) covers(cost uint64) bool {
	if e.isExhausted {
		return true
	}
	if e.atGoal == 0 {
		return e.isPastAll || cost <= e.highest
	}
	priority, fits := e.add(cost, e.atGoal)
	return cost != math.MaxUint64 && fits && priority <= e.highest
}

// hasLostNodes reports whether an exhausted explorer has met nodes that cost too much to reach.
func (e *explorer) hasLostNodes() bool { return e.reached < e.nodes.Len() }

// cheapestPath explores as far as the nearest goal. It returns the arcs that lead there, or nil.
func (e *explorer) cheapestPath() (path []int32) {
	for !e.isExhausted && (e.nearestGoal == 0 || !e.covers(e.labels.At(e.nearestGoal).spent)) {
		e.advance()
	}
	if e.nearestGoal == 0 {
		return nil
	}
	for v := e.nearestGoal; v != root; v = e.arcs.At(e.labels.At(v).via).from {
		path = append(path, e.labels.At(v).via)
	}
	path = append(path, 0)
	slices.Reverse(path)
	return path
}
