package scc

import (
	"math"

	"github.com/statespace/statespace/internal/paged"
)

// A node's rank is its place in the order of entry, or one of these.
const (
	unseen   = 0
	finished = math.MaxInt32 // its component is complete
)

// A Walk is Tarjan's algorithm, without recursion. A Graph can be walked once.
type Walk struct {
	Graph

	// Enter is called as the walk enters a node. It must make sure that the node is
	// expanded, or return false to stop the walk. So that a long way back can be stopped too,
	// it is now and then called again for a node that the walk returns to.
	Enter func(v int32) bool

	// StopAtCycle ends the walk at the first cycle.
	StopAtCycle bool

	// Order lists the nodes other than the root, component after component. Each
	// component comes after those that it leads to, and ends before one of Ends.
	// With StopAtCycle they all have one node, and Ends stays empty.
	Order, Ends []int32

	// Cycle is the one that ended the walk, with its first node repeated last.
	Cycle []int32

	path paged.List[frame] // to the current node, without it
	open []int32           // nodes that have been left, but whose component is not complete
}

type frame struct {
	node    int32
	nextArc int32
	low     int32 // the lowest rank that it is known to lead to, within its component
}

// Run walks the graph depth first from the root.
func (w *Walk) Run() {
	if !w.Enter(0) {
		return
	}
	var entered, left int32
	at := frame{nextArc: w.nodes[0].first}
	for {
		if at.nextArc == w.nodes[at.node].end {
			if at.node == 0 {
				return
			}
			w.leave(at)
			low := at.low
			at = *w.path.At(w.path.Len() - 1)
			w.path.Pop()
			at.low = min(at.low, low)
			left++
			if left%256 == 0 && !w.Enter(at.node) {
				return
			}
			continue
		}
		to := w.heads[at.nextArc]
		at.nextArc++
		switch rank := w.nodes[to].rank; {
		case rank == unseen:
			if !w.Enter(to) {
				return
			}
			entered++
			w.nodes[to].rank = entered
			w.path.Push(at)
			at = frame{node: to, nextArc: w.nodes[to].first, low: entered}
		case rank != finished && w.StopAtCycle:
			w.path.Push(at)
			w.recordCycle(to)
			return
		default:
			at.low = min(at.low, rank)
		}
	}
}

// leave is called when a node has no more arcs to try. If it leads to no earlier
// node, then it completes a component, with the open nodes entered after it.
func (w *Walk) leave(f frame) {
	rank := w.nodes[f.node].rank
	if f.low < rank {
		w.open = append(WithRoom(w.open, 1), f.node)
		return
	}
	first := len(w.open)
	for first > 0 && w.nodes[w.open[first-1]].rank > rank {
		first--
	}
	w.nodes[f.node].rank = finished
	w.Order = append(WithRoom(w.Order, 1+len(w.open)-first), f.node)
	for _, member := range w.open[first:] {
		w.nodes[member].rank = finished
		w.Order = append(w.Order, member)
	}
	w.open = w.open[:first]
	if !w.StopAtCycle {
		w.Ends = append(WithRoom(w.Ends, 1), int32(len(w.Order)))
	}
}

// recordCycle records the cycle that a move back to a node of the path closes.
func (w *Walk) recordCycle(first int32) {
	i := w.path.Len() - 1
	for w.path.At(i).node != first {
		i--
	}
	for ; i < w.path.Len(); i++ {
		w.Cycle = append(w.Cycle, w.path.At(i).node)
	}
	w.Cycle = append(w.Cycle, first)
}
