package tied

import (
	"context"
	"slices"
	"sync"

	"github.com/statespace/statespace/internal/alias"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// MaxAliases is the most values of one key whose moves are made in advance. There can be as many values
// as paths, if a state holds its history. Tests lower it.
var MaxAliases = 64

// A KeyedSpace is a space in which states that differ may have one key.
type KeyedSpace[S any] struct {
	Context context.Context // with the values of the query's, and no end
	Table   store.Index[S]  // an empty one, which tells states apart as the search does

	// Bind connects the space to a run, and to ids for its states.
	Bind func(*run.Run, store.Index[S]) *alias.Moves[S]
}

// aliases holds the moves of the values that the paths give a node, besides the one that the search kept.
// The moves of each are added to the heads and values of the Paths, in the order of the node's arcs.
type aliases[S any] struct {
	space  *KeyedSpace[S]  // nil once all moves are known
	known  map[int32][]int // by node, the positions in values of its aliases
	onward []int           // by position in values, that of the first move from the value
	mutex  sync.Mutex      // so that loops on several goroutines call Next in turn
}

// findAliases makes the moves of all aliases, unless a node has too many. If r stops, a later call goes on.
func (p *Paths[S]) findAliases(r *run.Run, space *KeyedSpace[S]) {
	if p.aliases == nil {
		p.aliases = &aliases[S]{space: space, known: map[int32][]int{}}
	}
	a := p.aliases
	for i := len(a.onward); i < len(p.values); i++ {
		v := p.Graph.heads[i]
		if len(p.Graph.successors(v)) == 0 || alias.Equal(&p.values[i], &p.states[v]) {
			a.onward = append(a.onward, p.Graph.nodes[v].first)
			continue
		}
		if !r.MayGoOn() {
			return
		}
		if k := slices.IndexFunc(a.known[v], func(j int) bool { return alias.Equal(&p.values[i], &p.values[j]) }); k >= 0 {
			a.onward = append(a.onward, a.onward[a.known[v][k]])
			continue
		}
		if len(a.known[v]) == MaxAliases {
			return
		}
		moves := p.moveAgain(r, p.values[i], v)
		if r.Stopped() {
			return
		}
		a.known[v] = append(a.known[v], i)
		a.onward = append(a.onward, len(p.values))
		p.values = append(p.values, moves...)
		p.Graph.heads = append(p.Graph.heads, p.Graph.successors(v)...)
	}
	a.space, a.known = nil, nil
}

// moveAgain returns the states that the arcs of a node lead to from one of its aliases. The arcs between
// two nodes stand for the cheapest moves between them.
func (p *Paths[S]) moveAgain(r *run.Run, from S, v int32) []S {
	table := p.aliases.space.Table
	if table.Len() == 0 { // give each state the number of its node
		_ = run.Once(context.Background(), func(r *run.Run) error {
			store.Number(r, table, p.states[1:], make([]int32, len(p.states)-1))
			return nil
		})
	}
	moves := p.aliases.space.Bind(r, table)
	moves.From(from)
	n, arcsTo := p.Graph.nodes[v], map[int32]int{}
	states := slices.Clone(p.values[n.first:n.end]) // which stand if the space has changed
	for i, to := range p.Graph.successors(v) {
		if move, exists := moves.To(to, arcsTo[to]); exists {
			states[i] = move.To
		}
		arcsTo[to]++
	}
	return states
}

// listWithAliases is List, where each state of a path must be one that Next gave for the state before it.
func (p *Paths[S]) listWithAliases(yield func([]S) bool) {
	var path []S
	var lastArcs []int
	p.Graph.list(func(arcs []int) bool {
		var from int32 // the root, whose moves begin at 0
		first, isShared := 0, true
		for i, arc := range arcs {
			isShared = isShared && i < len(lastArcs) && arc == lastArcs[i]
			rank := arc - p.Graph.nodes[from].first
			switch {
			case isShared:
			case first != unknown:
				path = append(path[:i], p.values[first+rank])
			default:
				path = append(path[:i], p.moveLate(path[i-1], from)[rank])
			}
			from, first = p.Graph.heads[arc], p.aliases.firstMoveAfter(first, rank)
		}
		lastArcs = append(lastArcs[:0], arcs...)
		return yield(slices.Clone(path[:len(arcs)]))
	})
}

// unknown is the position of moves that were not made in advance.
const unknown = -1

func (a *aliases[S]) firstMoveAfter(first, rank int) int {
	if first == unknown || first+rank >= len(a.onward) {
		return unknown
	}
	return a.onward[first+rank]
}

// moveLate is moveAgain after the query has ended.
func (p *Paths[S]) moveLate(from S, v int32) (states []S) {
	p.aliases.mutex.Lock()
	defer p.aliases.mutex.Unlock()
	err := run.Once(p.aliases.space.Context, func(r *run.Run) error {
		states = p.moveAgain(r, from, v)
		return r.Err()
	})
	if err != nil {
		panic(err)
	}
	return states
}
