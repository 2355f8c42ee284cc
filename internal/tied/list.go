package tied

// list calls yield for each path that repeats no node. It builds them with extend, which cuts the path to a
// length and adds an arc from node v, or returns false if that arc cannot be taken.
//
// It is a depth-first walk with the blocking of Johnson's algorithm for cycles.
// When the walk finds no goal from a node, that is because every way on runs into
// the current path. The node then stays blocked until one of its successors is
// unblocked. So no dead end is explored twice between two paths, and the delay
// is linear in the size of the graph. Without cycles there are no dead ends.
func (g *Graph) list(extend func(length int, v int32, arc int) bool, yield func() bool) {
	type frame struct {
		node  int32
		tried int  // arcs
		found bool // a goal, from here
	}
	stack := []frame{{}}
	b := blocking{
		blocked: make([]bool, len(g.nodes)),
		waiters: map[int32][]int32{},
		awaits:  map[[2]int32]bool{},
	}
	for {
		top := &stack[len(stack)-1]
		if a := g.nodes[top.node].first + top.tried; a < g.nodes[top.node].end {
			top.tried++
			to := g.heads[a]
			if b.blocked[to] {
				continue
			}
			if !extend(len(stack)-1, top.node, a) {
				top.found = true // another path may be able to take it, so the node must not stay blocked
				continue
			}
			b.blocked[to] = true
			stack = append(stack, frame{node: to, found: g.nodes[to].goal})
			if g.nodes[to].goal && !yield() {
				return
			}
			continue
		}
		if len(stack) == 1 {
			return
		}
		stack = stack[:len(stack)-1]
		if top.found {
			stack[len(stack)-1].found = true
			b.release(top.node)
			continue
		}
		for _, to := range g.successors(top.node) {
			b.await(top.node, to)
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
		b.awaits[pair] = true
		b.waiters[node] = append(b.waiters[node], waiter)
	}
}

func (b *blocking) release(node int32) {
	b.blocked[node] = false
	for todo := []int32{node}; len(todo) > 0; todo = todo[1:] {
		for _, waiter := range b.waiters[todo[0]] {
			delete(b.awaits, [2]int32{waiter, todo[0]})
			if b.blocked[waiter] {
				b.blocked[waiter] = false
				todo = append(todo, waiter)
			}
		}
		delete(b.waiters, todo[0])
	}
}
