package tied

import "github.com/statespace/statespace/internal/cost"

// Rounding picks the shortest ways when costs are floats. A search compares rounded totals, so a move
// that it finds slightly costlier may be as cheap as it was meant. The Pass is therefore given all the
// moves among its candidates, and Rounding drops those that are costlier for certain.
type Rounding struct{ moves []floatMove }

type floatMove struct {
	cost    cost.Sum
	isTight bool
}

// AddMove goes with each call of [Pass.AddMove]. The move is tight if it is a shortest way even in rounded totals.
func (r *Rounding) AddMove(c cost.Sum, isTight bool) {
	r.moves = append(r.moves, floatMove{c, isTight})
}

// Truncate forgets all but the first moves.
func (r *Rounding) Truncate(moves int) { r.moves = r.moves[:moves] }

// DropCostlier drops the arcs and the goals that are on no shortest path, from a graph whose heads are
// ids. It is told which goals have the least rounded total.
func (r *Rounding) DropCostlier(g *Graph, ids []int32, isCheapest func(id int32) bool) {
	nodeOf := make([]int32, idCount(ids))
	for v, id := range ids {
		nodeOf[id] = int32(v)
	}
	sums, isReached := r.sumsByTightMoves(g, nodeOf)
	var least cost.Sum
	hasLeast := false
	for v, n := range g.nodes {
		if n.goal && isReached[v] && isCheapest(ids[v]) {
			least, hasLeast = sums[v], true
			break
		}
	}
	for v := range g.nodes {
		n := &g.nodes[v]
		n.goal = n.goal && hasLeast && isReached[v] && (isCheapest(ids[v]) || !sums[v].Exceeds(least))
		for a := n.first; a < n.end; a++ {
			move, to := r.moves[a], nodeOf[g.heads[a]]
			if !isReached[v] || !isReached[to] || !move.isTight && sums[v].Plus(move.cost).Exceeds(sums[to]) {
				g.heads[a] = dropped
			}
		}
	}
}

// sumsByTightMoves adds up one way to each node.
func (r *Rounding) sumsByTightMoves(g *Graph, nodeOf []int32) (sums []cost.Sum, isReached []bool) {
	sums, isReached = make([]cost.Sum, len(g.nodes)), make([]bool, len(g.nodes))
	isReached[0] = true
	for queue := []int32{0}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		for a := g.nodes[v].first; a < g.nodes[v].end; a++ {
			if to := nodeOf[g.heads[a]]; r.moves[a].isTight && !isReached[to] {
				sums[to], isReached[to] = sums[v].Plus(r.moves[a].cost), true
				queue = append(queue, to)
			}
		}
	}
	return sums, isReached
}
