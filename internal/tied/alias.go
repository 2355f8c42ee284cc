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

// listAgain lists the moves of a state.
func (p *Paths[S]) listAgain(from S, moves *alias.Moves[S]) {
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
	a.moves.CopyTo(moves)
}

// aliasStepper returns a stepper for one loop, in which each state is one that Next gave for the state before it.
func (p *Paths[S]) aliasStepper() stepper[S] {
	type place struct {
		isKept   bool // the search kept the value that the path has here
		hasMoves bool
		moves    alias.Moves[S] // of any other value; one call serves all its arcs, because the order of Next may vary
	}
	places := []place{{isKept: true}}             // by the length of the path up to there
	givesKept := make([]bool, len(p.Graph.heads)) // by arc, whether that is known of its value
	return func(path []S, v int32, arc int) (to S, exists bool) {
		if len(places) == len(path)+1 {
			places = append(places, place{})
		}
		here, next, kept := &places[len(path)], &places[len(path)+1], &p.states[p.Graph.heads[arc]]
		next.hasMoves = false
		if here.isKept {
			givesKept[arc] = givesKept[arc] || alias.Equal(&p.values[arc], kept)
			next.isKept = givesKept[arc]
			return p.values[arc], true
		}
		if !here.hasMoves {
			p.listAgain(path[len(path)-1], &here.moves)
			here.hasMoves = true
		}
		move, exists := here.moves.To(p.Graph.heads[arc], p.Graph.rank(v, arc)) // the arcs stand for the cheapest moves
		next.isKept = alias.Equal(&move.To, kept)
		return move.To, exists
	}
}
