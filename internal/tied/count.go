package tied

import (
	"math/big"

	"github.com/statespace/statespace/internal/run"
)

// Count returns the number of paths.
func (g *Graph[S]) Count() (*big.Int, error) {
	return count(g, big.NewInt(1), func(sum, n *big.Int) *big.Int {
		if sum == nil {
			sum = new(big.Int)
		}
		return sum.Add(sum, n)
	})
}

// CountMod returns the number of paths modulo m.
func (g *Graph[S]) CountMod(m int) (int, error) {
	if m < 1 {
		panic("statespace: CountMod needs a positive modulus")
	}
	return count(g, 1%m, func(sum, n int) int { return int((uint(sum) + uint(n)) % uint(m)) })
}

// count passes each node's number of paths on along its arcs, in topological
// order. The function add must take the zero value of N as a sum of 0.
func count[S, N any](g *Graph[S], one N, add func(sum, n N) N) (N, error) {
	waiting := make([]int, len(g.nodes)) // arcs in that have not yet been followed
	for _, n := range g.nodes {
		for _, a := range n.arcs {
			waiting[a.to]++
		}
	}
	var zero, total N
	paths := make([]N, len(g.nodes))
	paths[0] = one
	order := []int32{0}
	for i := 0; i < len(order); i++ {
		v := order[i]
		if g.nodes[v].goal {
			total = add(total, paths[v])
		}
		for _, a := range g.nodes[v].arcs {
			paths[a.to] = add(paths[a.to], paths[v])
			waiting[a.to]--
			if waiting[a.to] == 0 {
				order = append(order, a.to)
			}
		}
		paths[v] = zero // a big number that is no longer needed
	}
	if len(order) < len(g.nodes) {
		return zero, run.ErrZeroCycle
	}
	return total, nil
}
