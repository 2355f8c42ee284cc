package tied

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"sync"

	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// Aliases is for a search in which states that differ may have one key. An arc holds what Next gave
// for one of those. A path may have reached another, such as its mirror image, and must then make the
// move again. There can be as many aliases as paths, so that is done only for the paths that are listed.
type Aliases[S any] struct {
	Context context.Context // with the values of the query's, and no end
	Table   store.Index[S]  // an empty one, which tells states apart as the search does

	// Bind returns the Next of the space for a run, with its costs as keys.
	Bind func(*run.Run) func(from S, visit func(to S, cost uint64))

	mutex    sync.Mutex // so that loops on several goroutines call Next in turn
	isFilled bool       // the Table gives each state the number of its node
}

// listWithAliases is List, where each state of a path must be one that Next gave for the state before it.
func (p *Paths[S]) listWithAliases(yield func([]S) bool) {
	err := run.Once(p.Aliases.Context, func(r *run.Run) error {
		next := p.Aliases.Bind(r)
		var lastArcs []int
		var path []S
		p.Graph.list(func(arcs []int) bool {
			shared := 0
			for shared < min(len(arcs), len(lastArcs)) && arcs[shared] == lastArcs[shared] {
				shared++
			}
			path, lastArcs = path[:shared], append(lastArcs[:0], arcs...)
			for i := shared; i < len(arcs) && !r.Stopped(); i++ {
				path = append(path, p.values[arcs[i]])
				if i == 0 {
					continue
				}
				if from := p.Graph.heads[arcs[i-1]]; !reflect.DeepEqual(&path[i-1], &p.states[from]) {
					path[i] = p.moveAgain(r, next, path[i-1], from, arcs[i])
				}
			}
			return !r.Stopped() && yield(slices.Clone(path))
		})
		return r.Err()
	})
	if err != nil {
		panic(err)
	}
}

// moveAgain returns the state that an arc leads to from an alias of its node. The arcs between two
// nodes stand for the cheapest moves between them.
func (p *Paths[S]) moveAgain(r *run.Run, next func(S, func(S, uint64)), alias S, from int32, arc int) S {
	a := p.Aliases
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if !a.isFilled {
		a.isFilled = store.Number(r, a.Table, p.states[1:], make([]int32, len(p.states)-1))
	}
	type move struct {
		to   S
		cost uint64
	}
	var moves []move
	next(alias, func(to S, cost uint64) {
		if a.Table.Find(to) == p.Graph.heads[arc] {
			moves = append(moves, move{to, cost})
		}
	})
	slices.SortStableFunc(moves, func(m, n move) int { return cmp.Compare(m.cost, n.cost) })
	if twins := p.Graph.twinsBefore(from, arc); twins < len(moves) {
		return moves[twins].to
	}
	return p.values[arc] // the space has changed since
}
