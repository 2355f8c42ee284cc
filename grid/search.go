package grid

import (
	"context"
	"fmt"
	"image"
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

	// OrClosest makes Path go as near to a goal as it can, if it can reach no end. Near means in a
	// straight line, among the cells within MaxCost, and the start is one of those. Of the nearest
	// cells it takes the cheapest. The error is nil, and the last cell tells whether it arrived.
	OrClosest bool

	// MaxCost is the most that a path may cost, and 0 is no limit. The search looks no farther.
	// It must not be negative or NaN.
	MaxCost float64

	// Penalty, if not nil, is added to the cost of each open cell for this search alone. It is for
	// other units, danger and factions. It returns 0 to 65535, or [Wall] to keep the search out.
	// Only the Map's own walls stand in the way of a diagonal move.
	//
	// It may be called many times for a cell. If its answers change before the search has
	// finished, the path keeps to the Map's moves but need not be the cheapest, and a path that
	// has only just opened may be missed.
	Penalty func(p image.Point) int

	original *Search // itself, unless it is a copy
	m        *Map
	version  uint64 // of the Map, at Start
	phase    phase

	cells []image.Point // the memory for the ends
	route route

	approach      fallback // nil until it is first needed
	isApproaching bool
}

type phase uint8

const (
	unstarted phase = iota
	idle
	busy // or a Penalty has panicked
)

// A fallback takes over a route that has no path.
type fallback interface {
	start(goals []image.Point)
	finish(ctx context.Context) error
	release()
}

// NewSearch returns a search on a map.
func NewSearch(m *Map) *Search {
	s := &Search{m: m}
	s.original = s
	return s
}

// Start begins a new search, and reads the fields. The cell from may be a wall, as it is for a unit
// that blocks its own cell. It is left as if it were open. A goal that no path can end at is
// ignored. Start takes O(n log n) time for n goals.
func (s *Search) Start(from image.Point, goals ...image.Point) {
	s.mustBeOriginal()
	s.m.mustBeOriginal()
	if !(s.MaxCost >= 0) {
		panic(fmt.Sprintf("grid: MaxCost is %v, want 0 or more", s.MaxCost))
	}
	s.phase = busy
	s.version = s.m.version
	s.route.prepare(s.m, from, s.MaxCost, s.Penalty)
	s.cells = append(s.cells[:0], goals...)
	if s.Beside {
		s.addCellsBeside(from, goals)
	}
	s.route.start(s.cells)
	s.isApproaching = false
	if s.OrClosest {
		s.useApproach(s.cells[:len(goals)])
	}
	s.phase = idle
}

func (s *Search) addCellsBeside(from image.Point, goals []image.Point) {
	for _, goal := range goals {
		open := openAround(goal, s.m.cost)
		for d, step := range steps {
			if goal.Add(step) == from {
				open |= 1 << d
			}
		}
		for exits := s.m.moves.exits(open); exits != 0; exits = exits.rest() {
			s.cells = append(s.cells, goal.Add(steps[exits.first()]))
		}
	}
}

// Path returns every cell of a cheapest path to any end, from the start on, and its cost. The ends
// are the goals, and with Beside the cells beside them. The rest is as for [Map.Path]. With no
// goals, or a start that is off the map, the error is [ErrNoPath].
//
// If ctx cuts a call short, the next call resumes the search and gives the same result. So a game
// can spread a long search over several frames. After [Map.Set], call Start again, or Path panics.
func (s *Search) Path(ctx context.Context) ([]image.Point, float64, error) {
	s.mustBeOriginal()
	switch {
	case s.phase == unstarted:
		panic("grid: Path before Start")
	case s.phase == busy:
		panic("grid: Path inside a Penalty, or after that panicked; call Start first")
	case s.version != s.m.version:
		panic("grid: Path after the Map was Set; call Start first")
	}
	s.phase = busy
	var err error
	if s.isApproaching {
		err = s.approach.finish(ctx)
	} else {
		err = s.route.finish(ctx)
	}
	s.phase = idle
	if err != nil {
		return nil, 0, err
	}
	return s.route.path(), s.route.cost(), nil
}

func (s *Search) mustBeOriginal() {
	if s.original != s {
		panic("grid: this Search is a copy; use the pointer that NewSearch returned")
	}
}
