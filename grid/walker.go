package grid

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/statespace/statespace/dijkstra"
)

// A plan says what a walker is to search for, and how.
type plan struct {
	m          *Map
	from       image.Point
	firstExits directionSet
	ends       *ends
	metric     metric
	slope      slope  // for the estimate; 0 is none
	limit      uint64 // the greatest total of a path; the greatest uint64 is none
	penalty    func(image.Point) int

	expand func(w *walker, slot int32) // jump, step, or another that calls visit
}

// A walker is one A* search from a cell to some ends. Its states are the slots of its marks.
type walker struct {
	plan
	marks  marks
	search searcher

	// The methods of the same names, bound once so that a warm search allocates nothing.
	boundEstimate  func(int32) uint64
	boundIsNotable func(int32) bool

	visit func(int32, uint64) // of the state that is being expanded
	base  uint64              // its total, for jumps

	untilPause int
	outcome    error  // errUnfinished, or else the answer
	first, end int32  // the slots of the start, and of the end that was reached
	total      uint64 // of that end
	trail      []image.Point
}

// A searcher is a slotSearch. A program that saw that type would compile all of its code again.
type searcher interface {
	restart(first int32, estimate func(int32) uint64)
	FindNext(ctx context.Context, goal func(int32) bool) (int32, uint64, error)
	Dist(slot int32) (uint64, bool)
	Parent(slot int32) (int32, bool)
}

type slotSearch struct {
	*dijkstra.Search[int32, uint64]
}

func (s slotSearch) restart(first int32, estimate func(int32) uint64) {
	s.Estimate = estimate
	s.NoReopen = true // the estimate is consistent
	s.Start(first)
}

var errUnfinished = errors.New("grid: the search is unfinished")

// pauseEvery is the number of states between two pauses. Tests lower it.
var pauseEvery = 128

func (w *walker) start(p plan) {
	w.plan = p
	if w.search == nil {
		w.boundEstimate = w.estimate
		w.boundIsNotable = w.isNotable
	}
	if len(w.marks.slots) < min(minSlots, w.m.Len()) {
		w.grow()
	}
	w.restart()
}

func (w *walker) grow() {
	w.marks.grow(w.m.Len())
	w.search = slotSearch{dijkstra.NewInts(dijkstra.Func(w.next), len(w.marks.slots))}
}

func (w *walker) restart() {
	w.marks.reset(w.m.Len())
	w.outcome = errUnfinished
	w.untilPause = pauseEvery
	var estimate func(int32) uint64
	if w.slope.straight != 0 {
		estimate = w.boundEstimate
	}
	w.first, _ = w.marks.improve(int32(w.m.Index(w.from)), passed, 0)
	w.search.restart(w.first, estimate)
}

// advance searches for a while. It returns nil once it has reached an end, errUnfinished at a
// pause, or why there is no path or the search was cut short.
func (w *walker) advance(ctx context.Context) error {
	if w.outcome != errUnfinished {
		return w.outcome
	}
	slot, total, err := w.search.FindNext(ctx, w.boundIsNotable)
	switch {
	case w.marks.isCrowded(): // the work that is lost is a third of that in the new table
		w.grow()
		w.restart()
	case err == ErrNoPath:
		w.outcome = err
	case err != nil:
		return err
	case w.hasLimit() && w.isPastLimit(slot):
		w.outcome = ErrNoPath
	case total > maxTotal:
		w.outcome = dijkstra.ErrOverflow
	case w.ends.has(w.marks.indexOf(slot)):
		w.outcome = nil
		w.end, w.total = slot, total
	default:
		w.untilPause = pauseEvery
	}
	return w.outcome
}

// finish is advance without the pauses.
func (w *walker) finish(ctx context.Context) error {
	for {
		if err := w.advance(ctx); err != errUnfinished {
			return err
		}
	}
}

// isNotable reports whether advance has something to do when a state is settled.
func (w *walker) isNotable(slot int32) bool {
	w.untilPause--
	return w.untilPause == 0 || w.ends.has(w.marks.indexOf(slot)) || w.hasLimit() && w.isPastLimit(slot)
}

func (p *plan) hasLimit() bool { return p.limit < maxTotal }

func (w *walker) isPastLimit(slot int32) bool {
	total, _ := w.search.Dist(slot)
	return total+w.estimate(slot) > w.limit
}

func (w *walker) estimate(slot int32) uint64 {
	return w.ends.leastTotal(w.m.point(w.marks.indexOf(slot)), w.slope)
}

func (w *walker) next(slot int32, visit func(int32, uint64)) {
	if !w.marks.isCrowded() {
		w.visit = visit
		w.expand(w, slot)
	}
}

// step makes the single moves from a state.
func (w *walker) step(slot int32) {
	from := w.marks.indexOf(slot)
	for exits := w.exits(slot, from); exits != 0; exits = exits.rest() {
		d := exits.first()
		to := from + w.m.offsets[d]
		if cost := w.costOf(to); cost != Wall {
			w.visit(w.marks.slotOf(to), w.metric.price(cost, d))
		}
	}
}

// exits returns the exits of a state. The start has them even if it is a wall.
func (w *walker) exits(slot, index int32) directionSet {
	if slot == w.first {
		return w.firstExits
	}
	return w.m.rulingAt(index).exits
}

// costOf returns the cost of an open cell with its penalty, which may make it a Wall.
func (p *plan) costOf(index int32) int {
	if p.penalty == nil {
		return int(p.m.cells[index].cost)
	}
	return p.costWithPenalty(index)
}

func (p *plan) costWithPenalty(index int32) int {
	penalty := p.penalty(p.m.point(index))
	if penalty < Wall || penalty > maxCost {
		panic(fmt.Sprintf("grid: the Penalty of the cell %v is %d, want Wall or 0 to %d", p.m.point(index), penalty, maxCost))
	}
	if penalty == Wall {
		return Wall
	}
	return int(p.m.cells[index].cost) + penalty
}

// path returns the cells from the start to the end that was reached.
func (w *walker) path() []image.Point {
	w.trail = w.trail[:0]
	for slot, ok := w.end, true; ok; slot, ok = w.search.Parent(slot) {
		w.trail = append(w.trail, w.m.point(w.marks.indexOf(slot)))
	}
	return w.m.moves.cellsAlong(w.trail)
}
