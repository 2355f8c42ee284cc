package tied

// Moves yields every arc but those of the root. The arcs into a node that is on no
// cycle all come before those out of it.
func (g *Graph[S]) Moves(yield func(from, to S) bool) {
	order := g.postorder()
	for i := len(order) - 2; i >= 0; i-- { // the root is last
		from := &g.nodes[order[i]]
		for _, a := range from.arcs {
			if !yield(from.state, a.state) {
				return
			}
		}
	}
}

// postorder returns the nodes in the order in which a depth-first walk leaves them.
// It tries arcs from last to first, so that the reverse order follows that of visit.
func (g *Graph[S]) postorder() []int32 {
	type frame struct {
		node    int32
		untried int
	}
	order := make([]int32, 0, len(g.nodes))
	seen := make([]bool, len(g.nodes))
	stack := []frame{{0, len(g.nodes[0].arcs)}}
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if top.untried == 0 {
			order = append(order, top.node)
			stack = stack[:len(stack)-1]
			continue
		}
		top.untried--
		if to := g.nodes[top.node].arcs[top.untried].to; !seen[to] {
			seen[to] = true
			stack = append(stack, frame{to, len(g.nodes[to].arcs)})
		}
	}
	return order
}
