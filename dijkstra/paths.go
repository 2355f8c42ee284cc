package dijkstra

import (
	"iter"
	"math/big"

	"github.com/statespace/statespace/internal/tied"
)

// Paths is all the cheapest paths from the starts to the nearest goals. Each
// call of visit is a move of its own, so two equal moves between the same states
// make two paths. A path may pass one goal on its way to another of equal cost.
//
// It does not depend on the search that made it, and is safe for concurrent use. Nor does it
// depend on the space, except as [Paths.All] says. In the running times of its methods, n and m
// count the states and moves that lie on a path.
type Paths[S any, C Cost] struct {
	dist  C
	paths *tied.Paths[S]
}

// Dist returns the cost of each path, in O(1) time. With floats, it is the least of their rounded sums.
func (p *Paths[S, C]) Dist() C { return p.dist }

// Count returns the number of paths, or [ErrZeroCycle], in O(n + m) additions.
func (p *Paths[S, C]) Count() (*big.Int, error) { return p.paths.Graph.Count() }

// CountMod is like [Paths.Count], but returns the number modulo mod, which must
// be positive, in O(n + m) time.
func (p *Paths[S, C]) CountMod(mod int) (int, error) { return p.paths.Graph.CountMod(mod) }

// States returns a new slice of the states that lie on any of the paths, each
// once and in the order of [Search.All], in O(n) time. It includes the states of
// any cycle of zero cost that a path touches.
func (p *Paths[S, C]) States() []S { return p.paths.States() }

// All returns an iterator over the paths that repeat no state. Each is a new
// slice that holds both ends, and takes time proportional to its length, or
// O(n + m) if there are cycles of zero cost.
//
// With keys, each state is one that Next gave for the state before it, so it carries the payload of its
// own move. Where a path reaches another value than the search kept for that key, All calls Next and the key
// function, as another search on the space would. It panics if a [TryFunc] fails then. It leaves out a path whose
// next move does not exist from that value, and panics after 262,144 of those in a row.
func (p *Paths[S, C]) All() iter.Seq[[]S] { return p.paths.List }

// Moves returns an iterator over the moves that lie on any of the paths, as the
// states before and after, in O(n + m) time. All the moves into a state come before
// any move out of it, unless it is on a cycle of zero cost. So one loop can work out any
// quantity over all the paths, such as the greatest score on the way.
//
// With keys, the second state carries the payload of its own move.
func (p *Paths[S, C]) Moves() iter.Seq2[S, S] { return p.paths.Moves }
