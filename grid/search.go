package grid

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/statespace/statespace/grid/internal/move"
)

// A Search finds a cheapest path from a cell to the nearest of some goals. Make one with
// [NewSearch], set its fields, call [Search.Start], and then [Search.Path].
//
// It keeps its memory, so a later search of the same size allocates only its path. A Search is
// for one goroutine, but many may run on one Map at once. Keep the pointer, because a copy panics
// when it is used.
type Search struct {
	// Beside lets a path also end at a cell from which one move would enter a goal if that were
	// open. The goal may then be a wall, such as a chest, or a cell that Penalty keeps out.
	Beside bool

	// OrClosest applies if no goal can be reached. Path then goes as near to one as it can. Near means in a
	// straight line, among the cells within MaxCost, and the start is one of those. Of the nearest
	// cells it takes the cheapest. The error is nil, and the last cell tells whether it arrived.
	OrClosest bool

	// MaxCost is the most that a path may cost, penalties included, and the search looks no farther.
	// It is +Inf after NewSearch. It must not be negative or NaN.
	MaxCost float64

	// Penalty, if not nil, is added to the cost of each open cell for this search alone. It is for
	// other units, danger and factions. It returns 0 to 65535, [Free] for 0, or [Wall] to keep the
	// search out. Only the Map's own walls stand in the way of a diagonal move.
	//
	// It may be called many times for a cell, and units may move before the search has finished. A way
	// that none of them has touched is still found. But the path need not be the cheapest, and a unit may
	// have stepped onto it.
	Penalty func(p image.Point) int

	// CanEnd, if not nil, says at which cells a path may end. It applies to the goals, to the cells
	// beside them, and to the cells that OrClosest considers, the start among them. A path may still
	// pass the others, as it may pass an ally. If it accepts no cell that can be reached, the error is
	// [ErrNoPath].
	//
	// With no goals, every cell that it accepts is an end. That finds the nearest firing position,
	// unseen cell or safe place. It may be called many times for a cell.
	CanEnd func(p image.Point) bool

	// Straight takes, of the cheapest paths, one that keeps near straight lines. On open ground of one
	// cost, no cell of the path is more than one cell from the segment between its ends. Without it, a
	// path tends to make all its diagonal moves at once.
	Straight bool

	original *Search // itself, unless it is a copy
	m        *Map
	version  uint64 // of the Map, at Start
	phase    phase

	ends         []image.Point
	route        route
	closest      fallback // nil until it is first needed
	straightener solver   // likewise
	solver       solver   // the outermost of those in use, or nil if the start is off the map
}

type phase uint8

const (
	unstarted phase = iota
	started         // a Search has not yet been asked for its path
	idle
	busy     // or a callback has panicked
	adding   // a Field takes more goals or starts
	finished // a Field can be read
)

// A solver does its work in slices. Each returns errUnfinished if there is more to do.
type solver interface {
	advance(ctx context.Context) error
}

// finish advances a solver until it has its answer, or ctx ends.
func finish(ctx context.Context, s solver) error {
	for {
		if err := s.advance(ctx); err != errUnfinished {
			return err
		}
	}
}

// A fallback advances the route, and takes it over if there is no path to a goal.
type fallback interface {
	solver
	begin(goals []image.Point)
	release()
}

// NewSearch returns a search on a map.
func NewSearch(m *Map) *Search {
	s := &Search{m: m, MaxCost: math.Inf(1)}
	s.original = s
	return s
}

// Start begins a new search, and reads the fields, so set those first. Path panics if Penalty or CanEnd
// was set too late. The cell from may be a wall, as it is for a unit that blocks its own cell. The path leaves it as
// if it were open. A goal that no path can end at is ignored. Start takes O(n) time for n goals, or O(n log n) with OrClosest.
func (s *Search) Start(from image.Point, goals ...image.Point) {
	s.mustBeOriginal()
	s.m.mustBeOriginal()
	if !(s.MaxCost >= 0) {
		panic(fmt.Sprintf("grid: MaxCost is %v, want 0 or more", s.MaxCost))
	}
	s.phase = busy
	s.version = s.m.version
	s.solver = nil
	t := terrain{m: s.m}
	//bundle:optional
	if s.Penalty != nil {
		t.penalty = s.Penalty
		s.route.beginRounds = (*route).beginFirstRound
	}
	if s.m.Index(from) >= 0 {
		s.route.begin(t, from, s.MaxCost)
		s.aimAt(goals)
	}
	s.phase = started
}

func (s *Search) aimAt(goals []image.Point) {
	s.solver = &s.route
	s.ends = append(s.ends[:0], goals...)
	//bundle:optional
	if s.OrClosest {
		s.useClosest(s.ends) // goals itself would escape to the heap
	}
	//bundle:optional
	if s.Straight {
		s.useStraight()
	}
	//bundle:optional
	if s.Beside {
		s.addCellsBeside(goals)
	}
	//bundle:optional
	if s.CanEnd != nil {
		s.route.canEnd = s.CanEnd
		if len(goals) == 0 {
			s.route.aimAtAny(s.CanEnd)
			return
		}
	}
	s.route.aimAt(slices.DeleteFunc(s.ends, func(p image.Point) bool { return !s.route.couldEndAt(p) }))
}

func (s *Search) addCellsBeside(goals []image.Point) {
	isOpenOrStart := func(p image.Point) bool { return s.m.isOpen(p) || p == s.route.start }
	for _, goal := range goals {
		for exits := s.m.rules.Exits(move.Around(goal, isOpenOrStart)); exits != 0; exits = exits.Rest() {
			s.ends = append(s.ends, goal.Add(exits.First().Step()))
		}
	}
}

// Path returns every cell of a cheapest path to any end, from the start on, and its cost. The ends
// are the goals, and with Beside the cells beside them. The rest is as for [Map.Path]. With no
// goals and no CanEnd, or a start that is off the map, the error is [ErrNoPath].
//
// If ctx cuts a call short, the next call resumes the search and gives the same result. So a game
// can spread a long search over several frames. After [Map.Set] has changed a cell, call Start again,
// or Path panics.
func (s *Search) Path(ctx context.Context) ([]image.Point, float64, error) {
	s.mustBeOriginal()
	switch {
	case s.phase == unstarted:
		panic("grid: Path before Start")
	case s.phase == busy:
		panic("grid: Path inside a Penalty or CanEnd, or after that panicked; call Start first")
	case s.version != s.m.version:
		panic("grid: Path after the Map was Set; call Start first")
	case s.solver == nil:
		return nil, 0, ErrNoPath
	}
	//bundle:optional
	if s.Penalty != nil {
		if s.phase == started && s.route.penalty == nil {
			panic("grid: Penalty was set after Start; set it first")
		}
	}
	//bundle:optional
	if s.CanEnd != nil {
		if s.phase == started && s.route.canEnd == nil {
			panic("grid: CanEnd was set after Start; set it first")
		}
	}
	s.phase = busy
	err := finish(ctx, s.solver)
	s.phase = idle
	if err != nil {
		return nil, 0, err
	}
	return slices.Clone(s.route.path), s.route.pathCost, nil
}

func (s *Search) mustBeOriginal() {
	if s.original != s {
		panic("grid: this Search is a copy; use the pointer that NewSearch returned")
	}
}
