package grid

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/grid/internal/nodes"
	"github.com/statespace/statespace/internal/run"
)

// A problem says what an A* search is to find, and how.
type problem struct {
	terrain
	start     int32
	ends      *ends
	metric    move.Metric
	limit     uint64 // the greatest total of a path
	heuristic heuristic
	expand    expansion
	stops     *cellSet // if not nil, jumps also end there
}

// An expansion policy calls reach for each successor of a cell to which it has a cheaper way.
type expansion func(a *astar, cell int32, n nodes.Node)

// An astar is an A* search. Its heuristic is consistent, so it expands no cell twice.
type astar struct {
	problem
	nodes    nodes.Pool
	frontier nodes.Frontier
	current  int32 // the cell that is being expanded, or the end that has been reached
	patience int   // the expansions that it may still make
}

// maxTotal is where a search gives up. An estimate is at most half as much, so that the two and
// a jump together fit in 64 bits.
const maxTotal = 1 << 63

// errUnfinished means that a search has done a slice of its work, and has more to do.
var errUnfinished = errors.New("grid: the search is unfinished")

// sliceLength is the number of cells that a search takes from its frontier in one slice. Tests lower it.
var sliceLength = 128

func (a *astar) begin(p problem) {
	a.problem = p
	a.patience = math.MaxInt
	a.nodes.Reset()
	a.nodes.Put(p.start, 0, p.start, nodes.Start)
	cheapest := p.heuristic.slope.straight
	a.frontier.Reset(max(cheapest, p.metric.Straight), cheapest == 0)
	a.frontier.Push(0, p.start)
}

// advance searches for one slice. It returns nil if it has reached an end.
func (a *astar) advance(ctx context.Context) error {
	watch := run.NewWatch(ctx)
	for range min(sliceLength, a.patience) {
		if watch.HasEnded() {
			return run.Cause(ctx)
		}
		cell, ok := a.frontier.Pop(&a.nodes)
		if !ok && a.frontier.IsEmpty() {
			return ErrNoPath
		}
		if !ok {
			continue
		}
		n := a.nodes.Close(cell)
		if n.Entry() == nodes.Closed {
			continue
		}
		if n.Total > maxTotal {
			return ErrOverflow
		}
		a.current = cell
		if estimate := a.frontier.Key() - n.Total; estimate == 0 && a.ends.has(a.m, cell) {
			return nil
		}
		a.patience--
		a.expand(a, cell, n)
	}
	return errUnfinished
}

// reach records a cheaper way to a cell, from the one that is being expanded.
func (a *astar) reach(cell int32, total uint64, entry move.Direction) {
	if key := total + a.heuristic.estimate(a.m, cell); key <= a.limit {
		a.nodes.Put(cell, total, a.current, entry)
		a.frontier.Push(key, cell)
	}
}

// step is the expansion policy of plain A*, which makes single moves.
func (a *astar) step(from int32, n nodes.Node) {
	m := a.m
	for exits := m.exitsOf(from) &^ move.Behind(n.Entry()); exits != 0; exits = exits.Rest() {
		d := exits.First()
		to := from + m.offsets.Of(d)
		known := a.nodes.Total(to)
		if n.Total+a.metric.Weight(int(m.cells[to].cost), d) >= known { // no penalty could make it cheaper
			continue
		}
		if cost := a.cost(to); cost != Wall {
			if total := n.Total + a.metric.Weight(cost, d); total < known {
				a.reach(to, total, d)
			}
		}
	}
}

// total returns the total of the end that has been reached.
func (a *astar) total() uint64 { return a.nodes.Total(a.current) }

// path returns every cell from the start to the end that has been reached, in the memory of a buffer.
func (a *astar) path(buffer []image.Point) []image.Point {
	path := append(buffer[:0], a.m.point(a.current))
	for cell := a.current; cell != a.start; {
		cell = a.nodes.Get(cell).Parent
		path = appendJumpBackward(path, a.m.point(cell), a.m.rules)
	}
	slices.Reverse(path)
	return path
}
