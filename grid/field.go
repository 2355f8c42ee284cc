package grid

import (
	"context"
	"fmt"
	"image"
	"iter"
	"math"
	"slices"

	"github.com/statespace/statespace/grid/internal/move"
	"github.com/statespace/statespace/internal/run"
)

// A Field holds the cost between every cell and the nearest of some goals or starts. It serves as a
// flow field for many units, as a roguelike's Dijkstra map, or as the range of one unit.
//
// Make one with [NewField], set its fields, begin it with [Field.Toward] or [Field.From], and call
// [Field.Run]. Once that has returned nil, any number of goroutines may read the field, and reading
// it before then panics. It keeps its answers until it is begun again, whatever is Set on the Map meanwhile.
//
// Its time and memory follow the cells that it reaches, at about 10 bytes for each. It keeps that
// memory, so a later field of the same size allocates nothing. Keep the pointer, because a copy
// panics when it is used.
type Field struct {
	// MaxCost leaves out the cells that cost more. It is +Inf after NewField, and must not be NaN.
	MaxCost float64

	// Penalty, if not nil, is added to the cost of each open cell, as in a [Search].
	Penalty func(p image.Point) int

	original *Field // itself, unless it is a copy
	m        *Map
	phase    phase
	begins   int    // how often it has been begun
	version  uint64 // of the Map, at the first Run

	isToward bool
	maxCost  float64
	seeds    []seed
	placed   int     // how many of those the flood has
	base     float64 // the cost for a total of 0: a whole number that no seed is below
	flood    flood
}

// A seed is a goal or a start.
type seed struct {
	cell int32
	cost float64
}

// NewField returns a field on a map.
func NewField(m *Map) *Field {
	f := &Field{m: m, MaxCost: math.Inf(1)}
	f.original = f
	return f
}

// Toward begins a field of the costs from every cell to its nearest goal. It reads MaxCost and Penalty,
// so set those first.
//
// If a goal is a wall or is kept out by the Penalty, the cells beside it are goals in its place, as
// with [Search.Beside]. So for a building, give all its cells. A goal that is off the map is ignored.
func (f *Field) Toward(goals ...image.Point) {
	f.begin(goals)
	f.isToward = true
	f.flood.expand = (*flood).stepIn
}

// From begins a field of the costs to every cell from its nearest start. It reads MaxCost and Penalty,
// so set those first.
//
// A start may be a wall or be kept out by the Penalty, and paths leave it as if it were open. A start that
// is off the map is ignored.
func (f *Field) From(starts ...image.Point) {
	f.begin(starts)
	f.isToward = false
	f.flood.expand = (*flood).stepOut
}

func (f *Field) begin(points []image.Point) {
	f.mustBeOriginal()
	f.m.mustBeOriginal()
	if math.IsNaN(f.MaxCost) {
		panic("grid: MaxCost is NaN")
	}
	f.phase = adding
	f.begins++
	f.maxCost = f.MaxCost
	f.flood.terrain = terrain{f.m, f.Penalty}
	f.seeds = f.seeds[:0]
	f.base = math.MaxFloat64
	for _, p := range points {
		f.Add(p, 0)
	}
}

// Add gives the field one more goal or start, with a cost of its own that counts in every way to or
// from it. Call it after Toward or From, and before Run.
//
// The cost may be negative or a fraction, and is kept to within 10⁻⁶. Add panics if it is NaN or infinite.
func (f *Field) Add(p image.Point, cost float64) {
	f.mustBeOriginal()
	if f.phase != adding {
		panic("grid: Add must come after Toward or From, and before Run")
	}
	if math.IsNaN(cost) || math.IsInf(cost, 0) {
		panic(fmt.Sprintf("grid: Add of the cell %v with the cost %v, want a finite one", p, cost))
	}
	if cell := f.m.cellAt(p); cell >= 0 && cost <= f.maxCost {
		f.seeds = append(f.seeds, seed{cell, cost})
		f.base = min(f.base, math.Floor(cost))
	}
}

// Run fills the field. If ctx cuts it short, it returns the cause, and the next call resumes. If
// [Map.Set] has changed a cell by then, begin the field again, or Run panics.
//
// The error may be [ErrOverflow] if two costs in the field are more than 10¹¹ apart.
func (f *Field) Run(ctx context.Context) error {
	f.mustBeOriginal()
	switch {
	case f.phase == finished:
		return nil
	case f.phase == unstarted:
		panic("grid: Run before Toward or From")
	case f.phase == busy:
		panic("grid: Run inside a Penalty, or after that panicked; call Toward or From first")
	case f.phase == adding && f.Penalty != nil && f.flood.penalty == nil:
		panic("grid: Penalty was set after Toward or From; set it first")
	case f.phase == adding:
		f.beginFlood()
	case f.version != f.m.version:
		panic("grid: Run resumed after the Map was Set; call Toward or From first")
	}
	f.phase = busy
	err := f.placeSeeds(ctx)
	if err == nil {
		err = finish(ctx, &f.flood)
	}
	if err != nil {
		f.phase = idle
		return err
	}
	f.phase = finished
	return nil
}

func (f *Field) beginFlood() {
	f.version = f.m.version
	f.placed = 0
	f.flood.metric = f.m.fineMetric()
	f.flood.limit = move.NoLimit
	if limit := f.totalFor(max(f.maxCost, f.base)); limit <= maxFloodTotal {
		f.flood.limit = limit
	}
	f.flood.begin(f.flood.metric.Weight(f.m.tally.cheapest, move.East))
}

// totalFor converts a cost that is not below the base, and rounds it down. If the cost is too
// large for a flood, so is the total. The fraction is converted apart, so that a base far from
// zero does not round it.
func (f *Field) totalFor(cost float64) uint64 {
	whole := math.Floor(cost)
	if (whole-f.base)*straightUnits > maxFloodTotal {
		return maxFloodTotal + 1
	}
	return uint64(whole-f.base)*straightUnits + uint64((cost-whole)*straightUnits)
}

// costFor is the inverse of totalFor.
func (f *Field) costFor(total uint64) float64 {
	return f.base + float64(total/straightUnits) + float64(total%straightUnits)/straightUnits
}

func (f *Field) placeSeeds(ctx context.Context) error {
	for watch := run.NewWatch(ctx); f.placed < len(f.seeds); f.placed++ {
		if watch.HasEnded() {
			return run.Cause(ctx)
		}
		cell, total := f.seeds[f.placed].cell, f.totalFor(f.seeds[f.placed].cost)
		if !f.isToward || f.flood.canEnter(cell) {
			f.flood.seed(cell, total)
			continue
		}
		for exits := f.m.exitsOf(cell); exits != 0; exits = exits.Rest() {
			if beside := cell + f.m.offsets.Of(exits.First()); f.flood.Admits(beside) {
				f.flood.seed(beside, total)
			}
		}
	}
	return nil
}

// Cost returns the cost of a cell in O(1) time. It is false if the field has not reached the cell.
func (f *Field) Cost(p image.Point) (float64, bool) {
	l := f.labelAt(p)
	if l.total() == unreached {
		return 0, false
	}
	return f.costFor(l.total()), true
}

// Step returns the neighbour of p on a cheapest way to its goal or start, in O(1) time. It is false
// at the end of that way, and if the field has not reached p. Following the steps always comes to an end.
func (f *Field) Step(p image.Point) (image.Point, bool) {
	l := f.labelAt(p)
	if l.total() == unreached || l.entry() == seedEntry {
		return image.Point{}, false
	}
	return p.Sub(l.entry().Step()), true
}

// Path returns every cell of a cheapest way, in the order in which it is walked: from p to its goal,
// or to p from its start. It is nil if the field has not reached p.
func (f *Field) Path(p image.Point) (path []image.Point) {
	for _, ok := f.Cost(p); ok; p, ok = f.Step(p) {
		path = append(path, p)
	}
	if !f.isToward {
		slices.Reverse(path)
	}
	return path
}

// Cells yields the cells that the field has reached and their costs, in reading order.
func (f *Field) Cells() iter.Seq2[image.Point, float64] {
	f.mustBeFinished()
	return func(yield func(image.Point, float64) bool) { f.yieldCells(yield) } // a method value would be allocated
}

func (f *Field) yieldCells(yield func(image.Point, float64) bool) {
	f.mustBeFinished()
	begins := f.begins
	f.flood.each(func(cell int32, total uint64) bool {
		goesOn := yield(f.m.point(cell), f.costFor(total))
		if goesOn && f.begins != begins {
			panic("grid: a Field was begun again inside a loop over its Cells")
		}
		return goesOn
	})
}

func (f *Field) labelAt(p image.Point) label {
	f.mustBeFinished()
	if cell := f.m.cellAt(p); cell >= 0 {
		return f.flood.label(cell)
	}
	return noLabel
}

func (f *Field) mustBeFinished() {
	f.mustBeOriginal()
	if f.phase != finished {
		panic("grid: a Field is read before Run has finished")
	}
}

func (f *Field) mustBeOriginal() {
	if f.original != f {
		panic("grid: this Field is a copy; use the pointer that NewField returned")
	}
}
