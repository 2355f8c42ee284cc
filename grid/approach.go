package grid

import (
	"context"
	"image"

	"github.com/statespace/statespace/internal/run"
)

// An approach finds the way for OrClosest, when a route to the ends has failed.
//
// It first looks for a witness: the nearest cell that can be reached, and of several the first in
// reading order. Two ways take turns at that. A scan lists the cells round the goals, nearest first,
// and a route to each is tried. That is quick if the goals are walled in. A survey floods all that
// the start can reach, which is quick if the start is walled in.
//
// The last route then goes to all cells that are as near as the witness. What the regions happen
// to know has no say in those, so it has none in the choice among tied paths.
type approach struct {
	route *route
	stage stage
	goals goalSet
	scan  scan
	cells []image.Point // the memory for the goals, and then for ends

	survey       walker
	isSurveying  bool
	observe      func(*walker, int32) // surveyFrom, bound once
	noEnds       ends
	nearest      area // of the cells that the survey has seen
	witness      area
	untilSurveys int // areas to scan before the survey has its turn
}

// A stage says what the route of an approach is for.
type stage uint8

const (
	toEnds     stage = iota
	toScanned        // a cell from the scan
	toSurveyed       // the nearest cell of the survey
	toAllNearest
)

// areasPerTurn is the number of areas that take about as long to scan as the survey from one pause
// to the next. Tests lower it.
var areasPerTurn = 192

// useApproach is all that leads to an approach, so a bundled program without OrClosest has none.
func (s *Search) useApproach(goals []image.Point) {
	if s.approach == nil {
		a := &approach{route: &s.route}
		a.observe = a.surveyFrom
		s.approach = a
	}
	s.isApproaching = len(goals) > 0 && s.m.Index(s.route.plan.from) >= 0
	s.approach.start(goals)
}

func (a *approach) start(goals []image.Point) {
	a.stage = toEnds
	a.cells = append(a.cells[:0], goals...)
	a.isSurveying = false
	a.scan.isStarted = false
}

func (a *approach) finish(ctx context.Context) error {
	for {
		switch err := a.route.finish(ctx); {
		case err == nil && (a.stage == toEnds || a.stage == toAllNearest):
			return nil
		case err == nil:
			a.routeToAllNearest()
		case err != ErrNoPath:
			return err
		case a.stage >= toSurveyed: // the Penalty has changed meanwhile
			a.stage = toAllNearest
			a.route.start(append(a.cells[:0], a.route.plan.from))
		default:
			if err := a.routeToNextWitness(ctx); err != nil {
				return err
			}
		}
	}
}

// routeToNextWitness starts a route to the nearest cell that has not been ruled out.
func (a *approach) routeToNextWitness(ctx context.Context) error {
	if !a.scan.isStarted {
		a.goals.build(a.cells)
		a.scan.start(a.route, &a.goals)
		a.untilSurveys = areasPerTurn
	}
	// The regions cannot learn from such a failure, so each further cell could cost as much.
	isSurveyNeeded := a.route.isRestricted() && a.route.relation != apart
	for watch := run.NewWatch(ctx); !watch.HasEnded(); a.untilSurveys-- {
		if isSurveyNeeded || a.untilSurveys <= 0 {
			a.untilSurveys = areasPerTurn
			if err := a.advanceSurvey(ctx); err == ErrNoPath {
				a.routeTo(a.nearest, toSurveyed)
				return nil
			} else if err != errUnfinished {
				return err
			}
		} else if cell, ok := a.scan.advance(); ok {
			a.untilSurveys--
			a.routeTo(cell, toScanned)
			return nil
		}
	}
	return run.Cause(ctx)
}

func (a *approach) routeTo(witness area, stage stage) {
	a.witness = witness
	a.stage = stage
	a.route.start(append(a.cells[:0], witness.min))
}

// routeToAllNearest follows a route to the witness. It leaves out the cells that are too far from
// the start to be as cheap.
func (a *approach) routeToAllNearest() {
	m, from := a.route.plan.m, a.route.plan.from
	reach := maxCells
	if !m.tally.hasFreeCells() {
		reach = int(min(a.route.cost()/float64(m.tally.cheapest), maxCells))
	}
	within := image.Rect(from.X-reach, from.Y-reach, from.X+reach+1, from.Y+reach+1).Intersect(m.Bounds())
	a.cells = a.goals.appendCellsAt(a.cells[:0], boxOf(within), a.witness.distance)
	a.stage = toAllNearest
	if len(a.cells) > 1 {
		a.route.start(a.cells)
	}
}

// advanceSurvey returns ErrNoPath once it has seen every cell that can be reached.
func (a *approach) advanceSurvey(ctx context.Context) error {
	if !a.isSurveying {
		p := a.route.plan
		a.noEnds.prepare(p.m)
		p.ends = &a.noEnds
		p.slope = slope{}
		p.expand = a.observe
		a.survey.start(p)
		a.nearest = a.goals.measure(box{p.from, p.from})
		a.isSurveying = true
	}
	return a.survey.advance(ctx)
}

func (a *approach) surveyFrom(w *walker, slot int32) {
	p := w.m.point(w.marks.indexOf(slot))
	if cell := a.goals.measure(box{p, p}); cell.isBefore(a.nearest) {
		a.nearest = cell
	}
	w.step(slot)
}

func (a *approach) release() { a.survey.plan = plan{} }
