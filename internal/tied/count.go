package tied

import (
	"math/big"

	"github.com/statespace/statespace/internal/run"
)

// Count returns the number of paths.
func (g *Graph) Count() (*big.Int, error) {
	return count(g, big.NewInt(1), func(sum, n *big.Int) *big.Int {
		if sum == nil {
			sum = new(big.Int)
		}
		return sum.Add(sum, n)
	})
}

// CountMod returns the number of paths modulo m.
func (g *Graph) CountMod(m int) (int, error) {
	if m < 1 {
		panic("statespace: CountMod needs a positive modulus")
	}
	return count(g, 1%m, func(sum, n int) int { return int((uint(sum) + uint(n)) % uint(m)) })
}

// count passes each node's number of paths on along its arcs, in topological
// order. The function add must take the zero value of N as a sum of 0.
func count[N any](g *Graph, one N, add func(sum, n N) N) (N, error) {
	var zero, total N
	paths := make([]N, len(g.nodes))
	paths[0] = one
	isDone := make([]bool, len(g.nodes))
	for _, v := range g.reversePostorder() {
		isDone[v] = true
		if g.nodes[v].goal {
			total = add(total, paths[v])
		}
		for _, to := range g.successors(v) {
			if isDone[to] {
				return zero, run.ErrZeroCycle
			}
			paths[to] = add(paths[to], paths[v])
		}
		paths[v] = zero // a big number that is no longer needed
	}
	return total, nil
}
