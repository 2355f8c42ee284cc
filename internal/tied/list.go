package tied

import "slices"

// List yields each path that repeats no state, in a slice of its own.
//
// It is a depth-first walk with the blocking of Johnson's algorithm for cycles.
// A node from which the walk found no goal stays blocked, because it can reach
// one only through the current path. It is released when a node that it has an
// arc to is. So no dead end is explored twice between two paths, and the delay
// is linear in the size of the graph. Without cycles there are no dead ends.
func (g *Graph[S]) List(yield func([]S) bool) {
	type frame struct {
		node  int32
		tried int  // arcs
		found bool // a goal, from here
	}
	stack, path := []frame{{}}, []S(nil)
	b := blocking{make([]bool, len(g.nodes)), map[int32][]int32{}, map[[2]int32]bool{}}
	for {
		top := &stack[len(stack)-1]
		arcs := g.nodes[top.node].arcs
		if top.tried < len(arcs) {
			a := arcs[top.tried]
			if top.tried++; b.blocked[a.to] {
				continue
			}
			b.blocked[a.to] = true
			stack, path = append(stack, frame{node: a.to, found: g.nodes[a.to].goal}), append(path, a.state)
			if g.nodes[a.to].goal && !yield(slices.Clone(path)) {
				return
			}
			continue
		}
		if len(path) == 0 {
			return
		}
		stack, path = stack[:len(stack)-1], path[:len(path)-1]
		if top.found {
			stack[len(stack)-1].found = true
			b.release(top.node)
			continue
		}
		for _, a := range arcs {
			b.await(top.node, a.to)
		}
	}
}

type blocking struct {
	blocked []bool
	waiters map[int32][]int32 // the nodes to release with each
	awaits  map[[2]int32]bool // the same pairs, as a set
}

func (b *blocking) await(waiter, node int32) {
	if pair := [2]int32{waiter, node}; !b.awaits[pair] {
		b.awaits[pair], b.waiters[node] = true, append(b.waiters[node], waiter)
	}
}

func (b *blocking) release(node int32) {
	b.blocked[node] = false
	for todo := []int32{node}; len(todo) > 0; todo = todo[1:] {
		for _, waiter := range b.waiters[todo[0]] {
			if delete(b.awaits, [2]int32{waiter, todo[0]}); b.blocked[waiter] {
				b.blocked[waiter], todo = false, append(todo, waiter)
			}
		}
		delete(b.waiters, todo[0])
	}
}
