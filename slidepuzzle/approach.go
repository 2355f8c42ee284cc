package slidepuzzle

import (
	"context"
	"math"

	"github.com/statespace/statespace/dijkstra"
)

// An approach brings the blank to the piece, by A*. It stores no cells inside a corridor.
type approach struct {
	*grid
	search *dijkstra.Search[spot, int]
	piece  spot
	goal   Cell // beside the piece
}

func newApproach(g *grid) *approach {
	a := &approach{grid: g}
	a.search = dijkstra.NewInts(dijkstra.Func(a.next), g.size())
	a.search.Estimate = func(p spot) int { return g.cell(p).stepsTo(a.goal) }
	return a
}

func (a *approach) next(p spot, visit func(spot, int)) {
	for exits := a.exits[p]; exits != 0; exits = exits.rest() {
		exit := exits.first()
		switch to := a.beside(p, exit); {
		case to == a.piece:
		case a.exits[to].isPair():
			visit(a.followCorridor(p, exit))
		default:
			visit(to, 1)
		}
	}
}

// followCorridor leaves p by an exit, and goes on for as long as there is just one
// way to. It stops in front of the piece, or on coming back to p.
func (a *approach) followCorridor(p spot, exit side) (end spot, moves int) {
	for end = p; a.beside(end, exit) != a.piece; {
		end = a.beside(end, exit)
		moves++
		onward := a.exits[end].without(exit.opposite())
		if !onward.isSingle() || end == p {
			break
		}
		exit = onward.first()
	}
	return end, moves
}

// distances returns the distance from the blank to each of a set of the piece's exits,
// all known to be reachable. The piece's table gives the walks between those exits.
//
// It takes the nearest exits first. A farther one needs no search of its own if the
// way by a nearer one is as short as any way can be.
func (a *approach) distances(ctx context.Context, blank, piece spot, exits sideSet, table *pushTable) (dists [sides]int, err error) {
	a.piece = piece
	var atLeast, atMost [sides]int
	for s := range sides {
		atLeast[s] = a.cell(blank).stepsTo(a.cell(piece).beside(s))
		atMost[s] = math.MaxInt
	}
	for exits != 0 {
		exit := lowest(atLeast, exits)
		exits = exits.without(exit)
		dists[exit] = atMost[exit]
		if atLeast[exit] < atMost[exit] {
			a.goal = a.cell(piece).beside(exit)
			a.search.Start(blank)
			if dists[exit], err = a.search.To(ctx, a.spot(a.goal)); err != nil {
				return dists, err
			}
		}
		for other := range sides {
			walk := table.cost(exit, other) - 1
			atLeast[other] = max(atLeast[other], dists[exit]-walk)
			atMost[other] = min(atMost[other], dists[exit]+walk)
		}
	}
	return dists, nil
}
