package tied

import (
	"context"
	"sync"

	"github.com/statespace/statespace/internal/alias"
	"github.com/statespace/statespace/internal/cost"
	"github.com/statespace/statespace/internal/run"
	"github.com/statespace/statespace/internal/store"
)

// Aliases makes a move again where a path has reached another value than the one that the search kept for its key.
type Aliases[S any] struct {
	mutex sync.Mutex      // so that loops on several goroutines call Next in turn
	ctx   context.Context // with the values of the query's, and no end
	run   run.Run
	nodes store.Index[S] // empty until it is needed
	moves *alias.Moves[S]
}

// NewAliases returns the Aliases of a space that bind connects to a run. The empty table tells states apart.
func NewAliases[S any, C cost.Number](ctx context.Context, table store.Index[S], bind func(*run.Run) func(S, func(S, C))) *Aliases[S] {
	a := &Aliases[S]{ctx: context.WithoutCancel(ctx), nodes: table}
	a.run.Init(func() {})
	a.moves = alias.NewMoves(&a.run, bind(&a.run), table)
	return a
}

// moveAgain returns the state that an arc of node v leads to from a value of that node, if there is such a
// move. The arcs between two nodes stand for the cheapest moves between them.
func (p *Paths[S]) moveAgain(from S, v int32, arc int) (to S, exists bool) {
	a := p.Aliases
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.run.Restart()
	err := a.run.Do(a.ctx, 0, func() error {
		if a.nodes.Len() == 0 {
			store.Number(&a.run, a.nodes, p.states[1:], make([]int32, len(p.states)-1))
		}
		a.moves.From(from)
		return a.run.Err()
	})
	if err != nil {
		panic(err)
	}
	move, exists := a.moves.To(p.Graph.heads[arc], p.Graph.rank(v, arc))
	return move.To, exists
}

// aliasStepper returns a stepper for one loop, in which each state is one that Next gave for the state before it.
func (p *Paths[S]) aliasStepper() stepper[S] {
	var isKept []bool                             // by place on the path, whether the search kept that value
	givesKept := make([]bool, len(p.Graph.heads)) // by arc, whether that is known of its value
	return func(path []S, v int32, arc int) (to S, exists bool) {
		length, kept := len(path), &p.states[p.Graph.heads[arc]]
		if length == 0 || isKept[length-1] {
			givesKept[arc] = givesKept[arc] || alias.Equal(&p.values[arc], kept)
			isKept = append(isKept[:length], givesKept[arc])
			return p.values[arc], true
		}
		moved, exists := p.moveAgain(path[length-1], v, arc)
		isKept = append(isKept[:length], alias.Equal(&moved, kept))
		return moved, exists
	}
}
