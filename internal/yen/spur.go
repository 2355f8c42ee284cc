package yen

import (
	"math"
	"slices"

	"github.com/statespace/statespace/internal/paged"
	"github.com/statespace/statespace/internal/queue"
)

// A subproblem is the set of paths that begin with a prefix, and do not go on from it
// by a banned arc.
type subproblem struct {
	parent *listedPath // the listed path that the prefix is a part of
	prefix []int32     // arcs, beginning with arc 0
	spent  uint64      // their cost
	banned []int32

	// What is known of its cheapest path in the graph as it is now.
	path     []int32 // nil until it has been found
	overflow bool    // an attempt has left out an arc whose total does not fit
	budget   int     // how many nodes the next attempt may expand
}

// A listedPath is shared by the subproblems that branch off it, so that
// each can tell the nodes of its prefix without going through them.
type listedPath struct {
	arcs     []int32
	position map[int32]int // by node, of the arc into it; nil until it is needed
}

// A spurSearch finds the cheapest paths of subproblems, by A* from the end of the prefix, which Yen calls the spur node.
type spurSearch struct {
	*graph
	heuristic *heuristic

	attempt  int
	marks    paged.List[mark] // by node
	bannedIn []int            // by place among the arcs out of the prefix's end, the attempt that bans it
	queue    queue.Heap[int32]
}

type mark struct {
	attempt int // in which the node was last reached
	spent   uint64
	key     uint64 // the bound for the paths that come that way
	via     int32  // the arc that reached it
}

// eachFirstArc begins an attempt, and calls f for each arc by which p may leave
// its prefix.
func (s *spurSearch) eachFirstArc(p *subproblem, f func(a int32)) {
	s.attempt++
	end := *s.nodes.At(s.arcs.At(p.prefix[len(p.prefix)-1]).to)
	for len(s.bannedIn) < int(end.end-end.first) {
		s.bannedIn = append(s.bannedIn, 0)
	}
	for _, a := range p.banned {
		s.bannedIn[a-end.first] = s.attempt
	}
	for a := end.first; a < end.end; a++ {
		if s.bannedIn[a-end.first] != s.attempt {
			f(a)
		}
	}
}

// reset forgets what is known of p. It returns a lower bound on p's cost without
// searching, or false if p has no path in the graph as it is now.
func (s *spurSearch) reset(p *subproblem) (least uint64, exists bool) {
	p.path = nil
	p.overflow = false
	s.eachFirstArc(p, func(a int32) {
		if _, key, ok := s.follow(p, p.spent, a); ok && (!exists || key < least) {
			least, exists = key, true
		}
	})
	return least, exists
}

// follow returns the cost after an arc and the bound for paths that take it, or
// false if none can.
func (s *spurSearch) follow(p *subproblem, spent uint64, a int32) (total uint64, key uint64, ok bool) {
	total, fits := s.add(spent, s.arcs.At(a).cost)
	key, leadsToGoal := s.heuristic.bound(total, s.arcs.At(a).to)
	p.overflow = p.overflow || leadsToGoal && !fits
	return total, key, leadsToGoal && fits
}

// solve looks for the cheapest path of p, and returns a better bound on its cost,
// or false if it has no path.
//
// Once the bound has passed that of a rival, it gives up after a budget that
// doubles each time. So a subproblem that is hard to rule out cannot hold up the others.
func (s *spurSearch) solve(p *subproblem, rival uint64) (least uint64, exists bool) {
	for s.marks.Len() < s.nodes.Len() {
		if s.run.Stopped() {
			return 0, false
		}
		s.marks.Push(mark{})
	}
	s.queue.Reset()
	var firstArcs []int32
	s.eachFirstArc(p, func(a int32) { firstArcs = append(firstArcs, a) })
	for _, a := range firstArcs {
		s.relax(p, mark{spent: p.spent}, a)
	}
	for expanded := 0; s.queue.Len() > 0 && s.run.MayGoOn(); expanded++ {
		key := s.queue.Min()
		if key > rival && expanded > p.budget {
			p.budget = 2 * expanded
			return key, true
		}
		v := s.queue.Pop()
		from := *s.marks.At(v)
		if from.key != key { // a cheaper entry was already popped
			continue
		}
		if s.nodes.At(v).goal {
			p.path = s.pathTo(p, v)
			return key, true
		}
		for a := s.nodes.At(v).first; a < s.nodes.At(v).end; a++ {
			s.relax(p, from, a)
		}
	}
	return 0, false
}

// relax follows an arc from a node with a mark, or from the end of the prefix with a mark of no attempt.
//
// Along a cheapest way to a goal, the bound stays what it is. Working it out anew would round it
// anew with floats. Ways that tie would then seem to differ, and the search would try them all.
func (s *spurSearch) relax(p *subproblem, from mark, a int32) {
	m := s.marks.At(s.arcs.At(a).to)
	isReached := m.attempt == s.attempt
	if !isReached && s.isOnPrefix(p, s.arcs.At(a).to) {
		return
	}
	total, key, ok := s.follow(p, from.spent, a)
	if !ok || isReached && total >= m.spent {
		return
	}
	if from.attempt == s.attempt && (key < from.key || s.heuristic.isOnCheapestWay(s.arcs.At(a))) {
		key = from.key
	}
	if !isReached || key < m.key || key == math.MaxUint64 {
		*m = mark{s.attempt, total, key, a}
		s.queue.Push(key, s.arcs.At(a).to)
	}
}

func (s *spurSearch) isOnPrefix(p *subproblem, v int32) bool {
	t := p.parent
	if t.position == nil {
		t.position = make(map[int32]int, len(t.arcs))
		for i, a := range t.arcs {
			t.position[s.arcs.At(a).to] = i
		}
	}
	position, isOnParent := t.position[v]
	return isOnParent && position < len(p.prefix)
}

func (s *spurSearch) pathTo(p *subproblem, v int32) []int32 {
	path := slices.Clone(p.prefix)
	for fork := s.arcs.At(path[len(path)-1]).to; v != fork; v = s.arcs.At(s.marks.At(v).via).from {
		path = append(path, s.marks.At(v).via)
	}
	slices.Reverse(path[len(p.prefix):])
	return path
}

// leadsToGoal reports whether p has a path at any cost, even one that does not fit.
func (s *spurSearch) leadsToGoal(p *subproblem) bool {
	seen := map[int32]bool{}
	var found []int32
	reach := func(a int32) {
		if v := s.arcs.At(a).to; !seen[v] && !s.isOnPrefix(p, v) {
			seen[v] = true
			found = append(found, v)
		}
	}
	s.eachFirstArc(p, reach)
	for i := 0; i < len(found) && s.run.MayGoOn(); i++ {
		n := *s.nodes.At(found[i])
		if n.goal {
			return true
		}
		for a := n.first; a < n.end; a++ {
			reach(a)
		}
	}
	return false
}
